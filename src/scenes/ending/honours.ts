import Phaser from 'phaser';
import { mixer } from '../../platform/mixer';
import { looks, view } from '../../platform/screen';
import { ROOM } from '../../platform/view';
import { addBurst, addIcon, flood, show } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { COLOURS } from '../../ui/colours';
import { poseArt } from '../../views/battle/assets';
import { FLOOR, furnishThroneRoom } from '../../views/court/throne-room';
import type { Story, Theatre } from './theatre';

type Sprite = Phaser.GameObjects.Sprite;
const { Between } = Phaser.Math;
const FIREWORK_COLOURS = 4;
const TABLE_FOOT = 238;

async function dubbing(theatre: Theatre): Promise<void> {
  const { scene, pace } = theatre;
  const { king, hero } = furnishThroneRoom(scene);
  hero.setX(306);
  show(king, 'throne:king/content');
  await theatre.speak('king', 'kingdom.honoursFeeling', [king, 'throne:king/talk']);
  await theatre.act(async () => {
    show(king, 'throne:king/point');
    const baguette = theatre.put('endings:baguette', 388, 193).setOrigin(0.94, 0.5).setAngle(60);
    for (let tap = 0; tap < 2; tap++) {
      await pace.tween({ targets: baguette, angle: 0, duration: 320, delay: 200, ease: 'Quad.In' });
      mixer.play('bounce');
      addBurst(scene, hero.x + 8, 196, 'effects:fx/hit');
      await pace.tween({ targets: baguette, angle: 34, duration: 260, ease: 'Quad.Out' });
    }
    baguette.destroy();
    flood(hero, COLOURS.white);
    mixer.play('fanfare');
    await pace.wait(260);
    show(flood(hero, null), 'endings:gilded/stand');
    show(king, 'throne:king/content');
    for (let spark = 0; spark < 8; spark++) {
      addBurst(scene, hero.x + Between(-20, 20), FLOOR - Between(8, 56), 'effects:fx/sparkle');
      await pace.wait(110);
    }
  });
  await theatre.speak('king', 'kingdom.honoursDubbed', [king, 'throne:king/talk']);
  await theatre.act(() => buryInGold(theatre, king, hero));
  await theatre.speak('king', 'kingdom.honoursBuried');
}

async function buryInGold(theatre: Theatre, king: Sprite, hero: Sprite): Promise<void> {
  show(king, 'throne:king/delighted');
  show(hero, 'endings:gilded/cheer');
  mixer.play('coinShower');
  const heap = theatre.put('endings:heap', hero.x, FLOOR + 4).setVisible(false);
  const pouring = theatre.every(24, () => {
    const coin = addIcon(theatre.scene, hero.x + Between(-16, 16), view.top, 'things:coin/spin');
    void theatre
      .move(coin, coin.x, heap.y - heap.height, 420, { ease: 'Quad.In' })
      .then(() => theatre.move(coin, coin.x + Between(-70, 70), FLOOR + Between(-6, 4), 380, { arc: 24 }))
      .then(() => (Between(0, 5) === 0 ? coin.stop() : coin.destroy()));
  });
  await theatre.pace.wait(420);
  await theatre.pace.run(2000, (share) => {
    const risen = Math.round(heap.height * share);
    heap
      .setVisible(true)
      .setCrop(0, 0, heap.width, risen)
      .setY(FLOOR + 4 + heap.height - risen);
  });
  pouring.remove();
  await theatre.pace.wait(800);
}

async function unveiling(theatre: Theatre): Promise<void> {
  const { scene, pace } = theatre;
  theatre.hang('balcony');
  let launched = 0;
  const launch = (): void => {
    const [x, y] =
      launched % 3 === 2
        ? [Between(view.left, 260), view.top + Between(10, 26)]
        : [Between(430, view.right - 20), Between(view.top + 24, 146)];
    addBurst(scene, x, y, artFor(`endings:firework${launched++ % FIREWORK_COLOURS}`));
    if (launched % 3 === 0) mixer.play('firework', { volume: 0.4, vary: 0.2 });
  };
  theatre.every(330, launch);
  if (looks.reducedMotion) theatre.put('endings:firework0', 470, 160).stop().setFrame('firework0/5');
  theatre.put('endings:portrait', 196, 212);
  const veil = theatre.put('endings:veil', 196, 215);
  const hero = theatre.put('endings:gilded/cheer', 292, 203);
  const king = theatre.put('throne:king/content', 346, 203);
  theatre.put('ending-crowd:revellers', ROOM.centreX, ROOM.height);
  theatre.sprinkle('effects:fx/confetti', 40, [COLOURS.gold, COLOURS.salmon, COLOURS.blue, COLOURS.rose]);
  mixer.play('cheer');
  await theatre.act(() => pace.wait(1400));
  await theatre.speak('king', 'kingdom.honoursPortrait', [king, 'throne:king/talk']);
  await theatre.act(async () => {
    show(king, 'throne:king/point');
    show(hero, 'endings:gilded/stand').setFlipX(true);
    mixer.play('drumRoll');
    await pace.wait(1620);
    await theatre.move(veil, veil.x, 340, 450, { ease: 'Quad.In' });
    veil.destroy();
    mixer.play('gasp');
    theatre.put('things:bubble/question', hero.x - 16, hero.y - 50);
    await pace.wait(900);
  });
  show(king, 'throne:king/delighted');
  mixer.play('cheer');
  await theatre.speak('king', 'kingdom.honoursLikeness');
}

function layTheTable(theatre: Theatre): Sprite {
  theatre.hang('orchard');
  theatre.put('endings:executioner', 184, 226);
  theatre.put('endings:witch/merry', 228, 220);
  theatre.put('endings:beggar/merry', 270, 219);
  const hero = theatre.put('endings:gilded/stand', 318, 216);
  theatre.put('endings:vendor/merry', 412, 219).setFlipX(true);
  theatre.put('bakery:baker/happy', 458, 230);
  theatre.put('endings:feast', ROOM.centreX, TABLE_FOOT);
  theatre.put('people:frog/croak', 248, 214);
  theatre.put(poseArt(theatre.companion, 'cheer'), 156, 244);
  theatre.sprinkle('effects:fx/confetti', 26, [COLOURS.rose, COLOURS.white, COLOURS.gold]);
  return hero;
}

async function thirteenthMorning(theatre: Theatre): Promise<void> {
  const hero = layTheTable(theatre);
  const king = theatre.put('endings:king/serve', view.right + 40, 244);
  await theatre.act(() => theatre.pace.wait(1200));
  await theatre.narrate('kingdom.honoursTable');
  await theatre.act(() => theatre.move(king, 368, king.y, 2400));
  await theatre.speak('king', 'kingdom.honoursServed');
  show(hero, 'endings:gilded/cheer');
  theatre.put('things:bubble/heart', hero.x + 18, hero.y - 52);
  mixer.play('cheer');
  await theatre.narrate('kingdom.honoursLast');
}

export const HONOURS: Story = {
  atlases: ['ending-balcony', 'ending-crowd', 'ending-orchard'],
  shots: [dubbing, unveiling, thirteenthMorning],
  tableau(theatre) {
    show(layTheTable(theatre), 'endings:gilded/cheer');
    theatre.put('endings:king/serve', 368, 244);
  },
};
