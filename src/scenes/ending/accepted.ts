import Phaser from 'phaser';
import { mixer } from '../../platform/mixer';
import { view } from '../../platform/screen';
import { addBurst, addIcon, show } from '../../ui/art';
import { poseArt } from '../../views/battle/assets';
import { furnishThroneRoom } from '../../views/court/throne-room';
import type { Story, Theatre } from './theatre';

const WALL = 223;
/** A seated knight's legs hang over the edge. */
const SEAT = { x: 306, y: WALL + 10 };
const WINDOW = { x: 488, y: 170 };
const MOONLIGHT = 0xa9b9e0;
const BUN = 'food:food/cheeseBread/high';

async function royalPurse(theatre: Theatre): Promise<void> {
  const { scene, pace } = theatre;
  const { king, hero } = furnishThroneRoom(scene);
  await theatre.speak('king', 'kingdom.acceptedPurse', [king, 'throne:king/talk']);
  await theatre.act(async () => {
    show(hero, 'throne:hero/cheer');
    show(king, 'throne:king/point');
    const purse = addIcon(scene, 384, 190, 'throne:purse');
    await theatre.move(purse, 350, 208, 500, { arc: 24 });
    mixer.play('drumRoll');
    await pace.run(1620, (share) => purse.setX(350 + (Math.floor(share * 30) % 2)));
    addBurst(scene, 350, 200, 'effects:fx/poof');
    mixer.play('caw', { rate: 2, volume: 0.5 });
    show(hero, 'throne:hero/stand');
    show(king, 'throne:king/meh');
    const moth = addIcon(scene, 350, 200, 'endings:moth');
    await pace.run(2200, (share) =>
      moth.setPosition(
        Math.round(350 - share * 56 + Math.sin(share * 15.7) * 12),
        Math.round(200 - share * 10 - Math.sin(share * Math.PI) * 50),
      ),
    );
  });
  await theatre.speak('king', 'kingdom.acceptedMoth', [king, 'throne:king/talk']);
  show(king, 'endings:king/asleep');
  theatre.put('things:bubble/sleep', king.x - 22, king.y - 60);
  await theatre.act(() => pace.wait(1300));
}

async function onTheWall(theatre: Theatre): Promise<void> {
  const { scene, pace, companion } = theatre;
  theatre.hang('sunset');
  const beggar = theatre.put('endings:beggar/idle', view.left - 30, WALL);
  const baker = theatre.put('bakery:baker/idle', 420, WALL).setAlpha(0);
  const friend = theatre.put(poseArt(companion, 'idle'), 356, WALL + 1).setFlipX(true);
  const hero = theatre.put('endings:seated/sad', SEAT.x, SEAT.y);
  theatre.hover(theatre.put('endings:moth', SEAT.x - 14, SEAT.y - 56));
  await theatre.act(() => pace.wait(1400));
  await theatre.narrate('kingdom.acceptedAlone');
  await theatre.act(() => theatre.move(beggar, 250, WALL, 2200));
  show(hero, 'endings:seated/open').setFlipX(true);
  const coin = addIcon(scene, 270, WALL - 26, 'things:coin/spin');
  await theatre.speak('beggar', 'kingdom.acceptedCoin');
  await theatre.act(async () => {
    await theatre.move(coin, SEAT.x, WALL - 12, 520, { arc: 36 });
    mixer.play('coin');
    show(beggar, 'endings:beggar/merry');
    await pace.wait(400);
    addBurst(scene, baker.x, WALL - 30, 'effects:fx/poof');
    await pace.tween({ targets: baker, alpha: 1, duration: 300 });
    hero.setFlipX(false);
  });
  const bun = addIcon(scene, 392, WALL - 44, BUN);
  await theatre.speak('baker', 'kingdom.acceptedBun', [baker, 'bakery:baker/talk']);
  await theatre.act(async () => {
    void theatre.move(coin, baker.x, WALL - 30, 700, { arc: 50 }).then(() => coin.destroy());
    await theatre.move(bun, SEAT.x + 16, WALL - 14, 700, { arc: 30 });
    mixer.play('yum');
    show(hero, 'endings:seated/glad');
    show(baker, 'bakery:baker/happy');
    show(friend, poseArt(companion, 'cheer'));
    theatre.put('things:bubble/heart', SEAT.x + 16, SEAT.y - 50);
    await pace.wait(2000);
  });
}

function sleepers(theatre: Theatre): void {
  const { Between } = Phaser.Math;
  theatre.hang('nightfall');
  theatre.put('endings:beggar/merry', 258, WALL).stop().setFrame('beggar/merry/1').setTint(MOONLIGHT);
  theatre.put('bakery:baker/idle', 410, WALL).stop().setFrame('baker/idle/6').setTint(MOONLIGHT);
  theatre
    .put(poseArt(theatre.companion, 'idle'), 352, WALL + 1)
    .setFlipX(true)
    .setTint(MOONLIGHT);
  theatre.put('endings:seated/shut', SEAT.x, SEAT.y).setTint(MOONLIGHT);
  theatre.hover(theatre.put('things:bubble/sleep', SEAT.x + 16, SEAT.y - 48));
  theatre.every(260, () =>
    addBurst(theatre.scene, Between(view.left, 440), Between(view.top, 124), 'effects:fx/twinkle'),
  );
}

async function goodNight(theatre: Theatre): Promise<void> {
  sleepers(theatre);
  await theatre.act(() => theatre.pace.wait(1200));
  await theatre.narrate('kingdom.acceptedNight');
  theatre.put('endings:window', WINDOW.x, WINDOW.y);
  const king = theatre.put('endings:king/window', WINDOW.x, WINDOW.y + 1);
  mixer.play('door');
  theatre.pace.shake(2, 300);
  await theatre.speak('king', 'kingdom.acceptedSupper');
  show(king, 'endings:king/goodNight');
  await theatre.act(() => theatre.pace.wait(1000));
  await theatre.speak('king', 'kingdom.acceptedLast');
}

export const ACCEPTED: Story = {
  atlases: ['ending-sunset', 'ending-nightfall'],
  shots: [royalPurse, onTheWall, goodNight],
  tableau(theatre) {
    sleepers(theatre);
    theatre.put('endings:window', WINDOW.x, WINDOW.y);
    theatre.put('endings:king/goodNight', WINDOW.x, WINDOW.y + 1);
  },
};
