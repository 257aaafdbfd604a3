import { noise } from '../../lib/noise';
import { dim, flame, INK, matte, pale, RAMPS, type Figure, type Ramp } from '../rig';
import { bigEye, bright, flat, SNOW } from './features';
import { scaleOf } from './miniature';

const { amber, cream, earth, gold, night, red, steel } = RAMPS;
const BRICK = matte(red);
const MORTAR: Ramp = [red[0], red[0], red[0], red[1], red[1]];
const IRON: Ramp = [INK, night[2], night[3], night[4], steel[3]];
const STONE = bright(cream);

/** Lays courses over the last shape. Bricks keep their size in pixels, so a small oven has fewer. */
function brickwork(f: Figure, bottom: number, top: number): void {
  const pixel = 1 / scaleOf(f);
  const [wide, tall] = pixel > 1 ? [6 * pixel, 4 * pixel] : [11, 6];
  const box = (x: number, y: number, w: number, h: number): string =>
    `${x},${y}! ${x + w},${y}! ${x + w},${y + h}! ${x},${y + h}!`;
  for (let row = 0, y = bottom; y < top; row++, y += tall) {
    for (let x = -38 + (row % 2) * (wide >> 1); x < 30; x += wide) {
      if (noise(x, row) > 0.72) f.mark(matte(amber), box(x, y, wide, tall));
      f.mark(MORTAR, box(x, y, pixel, tall));
    }
    f.mark(MORTAR, box(-40, y, 80, pixel));
  }
}

function chimney(f: Figure): void {
  const { tick, eyes } = f.pose;
  if (eyes === 'fierce') flame(f, -13, 81, -8, 15);
  f.shape(BRICK, '-20,62! -20,79! -6,79! -6,62!');
  brickwork(f, 62, 79);
  if (eyes !== 'fierce') {
    // The smoke gathers into a baker's hat.
    f.limb(SNOW, '-13,83,6');
    [-21, -5, -13].forEach((x, i) =>
      f.limb(SNOW, `${x},${i > 1 ? 90 : 88},${5.4 + ((tick + i) % 2) * 0.7}`, { edge: false }),
    );
  }
  f.shape(STONE, '-22,77! -22,82! -4,82! -4,77!');
}

function face(f: Figure): void {
  const { mouth, sway, eyes } = f.pose;
  const top = 41 + mouth * 4;
  f.shape(STONE, `-12,22! -11,${top - 5} -4,${top + 3} 7,${top + 5} 18,${top + 3} 24,${top - 5} 25,22!`);
  f.stroke(cream[1], '-11,29 -7,29')
    .stroke(cream[1], '-10,37 -6,35')
    .stroke(cream[1], '24,29 20,29')
    .stroke(cream[1], '23,37 19,35');
  f.shape(
    [INK, red[1], red[0], INK, INK],
    `-7,22! -6,${top - 7} -1,${top - 1} 7,${top} 15,${top - 1} 19,${top - 7} 20,22!`,
  );
  if (eyes !== 'out') [-1, 14, 6].forEach((x, i) => flame(f, x, 23, 0, (i > 1 ? 17 : 13) + mouth * 4));
  for (const side of [-1, 1]) {
    const at = (x: number, y: number, radius: number): string => `${7 + side * x},${top + y},${radius}`;
    f.limb(IRON, [at(2, 4, 3), at(9, 2.5, 3.4), at(16, 3, 2), at(19, 7 + sway, 0.9)].join(' '));
  }
  bigEye(f, -1, 58, { radius: 5.4, iris: amber, lid: red[2] });
  bigEye(f, 14, 58, { radius: 4.6, iris: amber, lid: red[2], side: -1 });
  const frown = eyes === 'fierce' ? 2 : 0;
  f.limb(STONE, `-8,${66 + frown},2 4,${64 - frown},2.2`).limb(STONE, `10,${64 - frown},2.1 19,${66 + frown},1.9`);
  f.limb(red, `8,${top + 9},3.8`);
}

function peel(f: Figure): void {
  const { swing } = f.pose;
  f.place(37 - Math.max(0, swing) * 22, 38, 3 + swing * (swing > 0 ? 30 : 14), () => {
    f.limb(pale(earth), '0,-32,1.7 0,32,1.7').mark(red, '-3,8,1.2 3,11,1.2').mark(red, '-3,16,1.2 3,19,1.2');
    f.shape(bright(earth), '-2,27! -9,31! -9,48 -7,52! 7,52! 9,48 9,31! 2,27!').mark(
      bright(steel),
      '-10,52,2.6 10,52,2.6',
    );
    f.limb(amber, '-2,40,4.6 2,40,4.6').stamp('..W..W .W..W. W..W..', '0,40');
    f.shape(bright(steel), '-7,2! 7,2! 2,9! -2,9!').limb(steel, '0,-2,4.6');
  });
}

export function fornalhao(f: Figure): void {
  const { swing } = f.stand(9).pose;
  f.leg(dim(steel), '10,18,6 13,11,5 14,5,7').leg(steel, '-17,18,6.5 -20,11,5.4 -20,5,7.4');
  f.limb(steel, `24,48,5.5 31,38,3.8 ${36 - Math.max(0, swing) * 20},36,3.4`);
  chimney(f);
  f.shape(BRICK, '-33,20! -33,44 -27,62 -14,71 4,72 19,65 27,46 28,20!');
  brickwork(f, 21, 72);
  face(f);
  f.shape(matte(steel), '-35,15! -35,22! 30,22! 30,15!');
  for (const x of [-22, -9, 4, 17]) f.stroke(steel[0], `${x},21 ${x},16`);
  peel(f);
  f.limb(bright(steel), '-29,53,7.5', { squash: 0.8 }).stamp('G', '-33,53 -28,56 -24,53');
  f.place(-33, 35 - swing * 2, swing * 6, () => {
    f.shape(gold, '-13,-13! -13,4 -8,12 0,14 8,12 13,4 13,-13!');
    f.shape(IRON, '-10.5,-10.5! -10.5,4 -6,10 0,11.5 6,10 10.5,4 10.5,-10.5!');
    f.limb(flat(gold[2]), '0,-8,0.8 0,6,0.8', { edge: false }).limb(gold, '0,7,1.6', { edge: false });
    for (const y of [-5, -1, 3]) f.limb(gold, `-4,${y + 3},1.3 0,${y},0.9 4,${y + 3},1.3`, { edge: false });
  });
}
