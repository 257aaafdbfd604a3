import type Phaser from 'phaser';
import { looks } from '../../platform/screen';
import { addSprite } from '../../ui/art';
import { artFor } from '../../ui/art-name';

/** A drawing, where it stands and, if it roams, how far each way and how long a round takes. */
type Life = readonly [name: string, x: number, y: number, across?: number, down?: number, roundMs?: number];

const LIFE: readonly Life[] = [
  ['mill', 194, 178],
  ['mill', 240, 206],
  ['flag', 161, 81],
  ['flag', 136, 109],
  ['flag', 186, 109],
  ['smoke', 470, 78],
  ['smoke', 322, 94],
  ['smoke', 266, 96],
  ['cauldron', 450, 203],
  ['sheep', 180, 156, 5, 0, 21_000],
  ['sheep', 196, 148],
  ['sheep', 166, 194, 4, 0, 17_000],
  ['sheep', 222, 232],
  ['fog', 340, 204, 12, 0, 9000],
  ['fog', 352, 238, 16, 0, 13_000],
  ['fog', 440, 246, 14, 0, 11_000],
  ['witch', 404, 190, 34, 6, 8000],
  ['ship', 78, 200, 0, 26, 50_000],
  ['ship', 420, 300, 50, 3, 70_000],
  ['serpent', 190, 304, 34, 0, 40_000],
  ['gull', 112, 120, 16, 8, 9000],
  ['gull', 120, 240, 22, 7, 12_000],
  ['gull', 400, 88, 26, 5, 14_000],
];
const WAVES = [
  40, 110, 70, 150, 26, 200, 86, 256, 140, 288, 260, 292, 330, 312, 370, 284, 480, 322, 220, 336, 100, 330,
];

/** What stirs on the map. Returns the function that moves it. */
export function addMapLife(scene: Phaser.Scene): (timeMs: number) => void {
  for (let index = 0; index < WAVES.length; index += 2) {
    const wave = addSprite(scene, WAVES[index] ?? 0, WAVES[index + 1] ?? 0, 'kingdom:wave');
    wave.anims.setProgress((index % 5) / 5);
  }
  const sprites = LIFE.map(([name, x, y]) => addSprite(scene, x, y, artFor(`kingdom:${name}`)));
  return (timeMs) => {
    if (looks.reducedMotion) return;
    LIFE.forEach(([name, x, y, across = 0, down = 0, roundMs], index) => {
      if (!roundMs) return;
      const turn = (timeMs / roundMs) * Math.PI * 2 + index;
      sprites[index]
        ?.setPosition(Math.round(x + Math.sin(turn) * across), Math.round(y + Math.cos(turn) * down))
        .setFlipX(name !== 'fog' && across > 0 && Math.cos(turn) < 0);
    });
  };
}
