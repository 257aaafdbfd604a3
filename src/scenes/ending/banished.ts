import Phaser from 'phaser';
import { mixer } from '../../platform/mixer';
import { looks, view } from '../../platform/screen';
import { ROOM } from '../../platform/view';
import { addBurst, addIcon, show } from '../../ui/art';
import { COLOURS } from '../../ui/colours';
import { poseArt } from '../../views/battle/assets';
import { furnishThroneRoom } from '../../views/court/throne-room';
import type { Story, Theatre } from './theatre';

type Sprite = Phaser.GameObjects.Sprite;
const { Between } = Phaser.Math;
const GATE = { x: 200, y: 226 };
const ROAD = 238;
const RAIN = { width: 160, height: 120 };
const HAUNT = { x: 392, y: 226 };

async function pique(theatre: Theatre): Promise<void> {
  const { scene, pace } = theatre;
  const { king, hero } = furnishThroneRoom(scene);
  theatre.put('endings:plate', 350, 218);
  show(hero, 'throne:hero/tremble');
  show(king, 'throne:king/furious');
  await theatre.speak('king', 'kingdom.banishedPique');
  const ghost = theatre.put('endings:ghost/idle', king.x, king.y).setAlpha(0);
  await theatre.act(async () => {
    king.stop();
    for (const [puff, tint] of [COLOURS.rose, COLOURS.salmon, COLOURS.plum].entries()) {
      mixer.play('gulp', { rate: 1 + puff / 3 });
      king.setTint(tint);
      await pace.tween({ targets: king, scale: 1.2 + puff * 0.2, duration: 260, ease: 'Back.Out' });
      await pace.wait(480);
    }
    for (let cloud = 0; cloud < 9; cloud++)
      addBurst(scene, king.x + ((cloud % 3) - 1) * 20, king.y - 16 - Math.floor(cloud / 3) * 22, 'effects:fx/poof');
    show(king, 'endings:slippers').setScale(1).clearTint();
    mixer.play('bounce');
    pace.shake(3, 240);
    const crown = theatre.put('endings:crown', king.x, king.y - 90);
    await theatre.move(crown, 350, 216, 900, { arc: 50 });
    mixer.play('coin');
    await pace.wait(500);
    mixer.play('knell');
    void pace.tween({ targets: ghost, alpha: 0.92, duration: 900 });
    await theatre.move(ghost, ghost.x, 196, 1600, { ease: 'Sine.Out' });
  });
  theatre.hover(ghost);
  await theatre.speak('ghost', 'kingdom.banishedDied', [ghost, 'endings:ghost/point']);
}

async function shutOut(theatre: Theatre): Promise<void> {
  const { scene, pace } = theatre;
  theatre.hang('gate');
  const portcullis = theatre.put('endings:portcullis', GATE.x, GATE.y).stop();
  theatre.put('guillotine:crow', 470, 175).setFlipX(true);
  theatre.hover(
    theatre
      .put('endings:ghost/point', GATE.x - 44, 140)
      .setFlipX(true)
      .setAlpha(0.9),
  );
  const executioner = theatre.put('endings:executioner', 266, ROAD - 4);
  const friend = theatre.put(poseArt(theatre.companion, 'idle'), GATE.x - 10, GATE.y + 4);
  const hero = theatre.put('endings:exile', GATE.x + 10, GATE.y + 4);
  for (let x = RAIN.width / 2; x < (looks.reducedMotion ? 0 : ROOM.width); x += RAIN.width)
    for (let y = RAIN.height; y <= ROOM.height; y += RAIN.height) theatre.put('endings:rain', x, y).setDepth(1);
  await theatre.act(async () => {
    await Promise.all([theatre.move(hero, 330, ROAD, 2600), theatre.move(friend, 386, ROAD, 2600)]);
    show(portcullis, 'endings:portcullis', true);
    await pace.wait(170);
    mixer.play('gateSlam');
    pace.shake(4, 300);
    for (const side of [-1, 1]) addBurst(scene, GATE.x + side * 26, GATE.y - 8, 'effects:fx/splash');
    hero.stop().setFlipX(true);
    friend.setFlipX(true);
    await pace.wait(700);
  });
  await theatre.speak('executioner', 'kingdom.banishedGate');
  await theatre.act(async () => {
    const half = addIcon(scene, executioner.x + 16, ROAD - 34, 'food:food/baguette/icon');
    await theatre.move(half, hero.x, ROAD - 22, 520, { arc: 22 });
    half.destroy();
    mixer.play('alms');
    show(hero, 'endings:exile', true).setFlipX(false);
    friend.setFlipX(false);
    await Promise.all([theatre.move(hero, 470, ROAD, 2800), theatre.move(friend, 526, ROAD, 2800)]);
  });
}

function pitchCamp(theatre: Theatre): Sprite {
  const { scene } = theatre;
  theatre.hang('camp');
  theatre.put(poseArt(theatre.companion, 'idle'), 224, 240);
  const hero = theatre.put('endings:seated/sad', 274, 238);
  theatre.put('endings:fire', 326, 236);
  theatre.put('endings:toast', 308, 224).setAngle(-16);
  theatre.every(220, () => {
    const ember = scene.add.rectangle(326 + Between(-8, 8), 212, 1, 1, COLOURS.gold).setOrigin(0);
    const rise = { x: ember.x + Between(-14, 22), y: Between(140, 180), alpha: 0, duration: 1800 };
    void theatre.pace.tween({ targets: ember, ...rise }).then(() => ember.destroy());
  });
  theatre.every(380, () => addBurst(scene, Between(150, 490), Between(view.top, 120), 'effects:fx/twinkle'));
  return hero;
}

async function toastForTwo(theatre: Theatre): Promise<void> {
  const { scene, pace } = theatre;
  const hero = pitchCamp(theatre);
  const ghost = theatre.put('endings:ghost/idle', 450, 120).setAlpha(0);
  await theatre.act(() => pace.wait(1400));
  await theatre.narrate('kingdom.banishedCamp');
  await theatre.act(async () => {
    void pace.tween({ targets: ghost, alpha: 0.9, duration: 1200 });
    await theatre.move(ghost, HAUNT.x, HAUNT.y, 2200, { ease: 'Sine.Out' });
  });
  theatre.hover(ghost);
  show(hero, 'endings:seated/open');
  await theatre.speak('ghost', 'kingdom.banishedHaunt', [ghost, 'endings:ghost/talk']);
  await theatre.act(async () => {
    const slice = addIcon(scene, 322, 212, 'food:food/cornBread/icon');
    await theatre.move(slice, HAUNT.x - 6, HAUNT.y - 48, 600, { arc: 30 });
    scene.children.moveBelow(slice, ghost);
    mixer.play('munch');
    await pace.wait(600);
    await theatre.move(slice, slice.x, 234, 600, { ease: 'Bounce.Out' });
    await pace.wait(500);
  });
  mixer.play('verdictGreat');
  show(ghost, 'endings:ghost/delighted');
  show(hero, 'endings:seated/glad');
  for (let star = 0; star < 5; star++)
    addIcon(scene, HAUNT.x - 32 + star * 16, 126 + (star - 2) ** 2 * 2, 'ui:star/full');
  await theatre.speak('ghost', 'kingdom.banishedToast');
}

export const BANISHED: Story = {
  atlases: ['ending-gate', 'ending-camp', 'guillotine'],
  shots: [pique, shutOut, toastForTwo],
  tableau(theatre) {
    show(pitchCamp(theatre), 'endings:seated/glad');
    theatre.hover(theatre.put('endings:ghost/idle', HAUNT.x, HAUNT.y).setAlpha(0.9));
  },
};
