// What stands on the map: paths, stops, and the clouds over those still closed.
import type Phaser from 'phaser';
import { mixer } from '../../platform/mixer';
import { looks } from '../../platform/screen';
import { timesBeaten } from '../../rules/campaign/pack';
import type { MorningRecord } from '../../rules/morning/record';
import { addBurst, addIcon, type Art } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { box } from '../../ui/box';
import { Label } from '../../ui/label';
import type { GameScene } from '../../views/scene/game-scene';
import type { Path } from './chart/paths';
import type { Position } from './chart/places';
import { distance, type Spot } from './chart/spot';

export const DEPTH = { pathEdge: 1, path: 2, stop: 3, knight: 4, cloud: 5 };
const REVEAL_AFTER_MS = 350;

function dab(scene: Phaser.Scene, { points }: Path, art: Art, apart: number, depth: number): void {
  let last: Spot | undefined;
  for (const point of points) {
    if (last && distance(last, point) < apart) continue;
    addIcon(scene, ...(last = point), art).setDepth(depth);
  }
}

/** A road to a morning, and stepping stones to an errand. */
export function addPath(scene: Phaser.Scene, path: Path): void {
  if (path.to.stop.errand) return dab(scene, path, 'kingdom:path/stone', 6, DEPTH.path);
  dab(scene, path, 'kingdom:path/edge', 1, DEPTH.pathEdge);
  dab(scene, path, 'kingdom:path/road', 1, DEPTH.path);
}

export function addMorning(scene: Phaser.Scene, { stop, spot: [x, y] }: Position, { stars }: MorningRecord): void {
  const look = stars === 5 ? 'perfect' : stars > 0 ? 'done' : 'fresh';
  addIcon(scene, x, y - 1, `kingdom:${stop.boss ? 'boss' : 'stop'}/${look}`).setDepth(DEPTH.stop);
  const number = { outlined: true, align: 'centre', valign: 'middle' } as const;
  new Label(scene, box(x - 11, y - 8, 22, 16), String(stop.number), number).setDepth(DEPTH.stop);
  if (stars > 0) addIcon(scene, x, y + 13, artFor(`kingdom:stars/${stars}`)).setDepth(DEPTH.stop);
}

/** With no record, it is yet to be found. A pip under it shows each time, lit once beaten. */
export function addErrand(scene: Phaser.Scene, { stop, spot: [x, y] }: Position, record?: MorningRecord): void {
  const beaten = record ? timesBeaten(stop, record) : 0;
  const look = !record ? 'closed' : record.stars === 0 ? 'fresh' : beaten < stop.times.length ? 'done' : 'perfect';
  addIcon(scene, x, y - 1, `kingdom:errand/${look}`).setDepth(DEPTH.stop);
  if (!record?.stars) return;
  stop.times.forEach((_, index) => {
    const left = x + index * 6 - (stop.times.length - 1) * 3;
    addIcon(scene, left, y + 10, `kingdom:pip/${index < beaten ? 'lit' : 'unlit'}`).setDepth(DEPTH.stop);
  });
}

export function addCloud(scene: Phaser.Scene, { stop, spot: [x, y] }: Position, aside = 0): Phaser.GameObjects.Sprite {
  const index = stop.number - 1;
  const art = artFor(`kingdom:cover${(index + Math.max(0, aside)) % 2}`);
  const cloud = addIcon(scene, x + aside, y - 3, art).setDepth(DEPTH.cloud);
  const sway = { duration: 1700 + (index % 10) * 150, yoyo: true, repeat: -1, ease: 'Stepped', easeParams: [2] };
  if (!looks.reducedMotion) scene.tweens.add({ targets: cloud, y: y - 1, ...sway });
  return cloud;
}

/** It holds nothing up: a morning can be begun while its cloud is still parting. */
export async function reveal(scene: GameScene, opened: readonly Position[]): Promise<void> {
  const halves = opened
    .filter(({ stop }) => !stop.errand)
    .flatMap((position) => [-1, 1].map((side) => ({ side, cloud: addCloud(scene, position, side * 5) })));
  await scene.pace.wait(REVEAL_AFTER_MS);
  mixer.play('mapOpen');
  for (const { side, cloud } of halves) {
    const x = cloud.x + (looks.reducedMotion ? 0 : side * 44);
    void scene.pace.tween({ targets: cloud, x, alpha: 0, duration: 900, ease: 'Quad.Out' }).then(() => cloud.destroy());
  }
  for (let spark = 0; spark < 8; spark++) {
    const [across, down] = [Math.cos(spark * 2.4) * 20, Math.sin(spark * 2.4) * 15 - 4];
    for (const { spot } of opened)
      addBurst(scene, spot[0] + across, spot[1] + down, 'effects:fx/sparkle').setDepth(DEPTH.cloud);
    await scene.pace.wait(90);
  }
}
