import { noise } from '../lib/noise';
import { RAMPS } from '../lib/palette';
import type { Sheet } from '../lib/sheet';
import { standWithShadow } from '../rooms/light';
import { paving } from '../rooms/materials';
import { pad, scatter } from '../terrain/sketch';
import { still, vista } from '../terrain/vista';
import { backdrop } from './backdrop';
import { PROPS } from './props';

const { amber, cream } = RAMPS;

const STANDING = [
  ['arcade', 48, 154],
  ['arcade', 592, 154],
  ['clockTower', 128, 160],
  ['fruitStall', 204, 158],
  ['streetLamp', 266, 156],
  ['fishStall', 474, 158],
  ['ipe', 546, 178],
  ['cheeseStall', 60, 196],
  ['crates', 590, 230],
  ['sacks', 40, 290],
  ['catOnBarrel', 574, 300],
  ['pigeons', 130, 200],
] as const;

/** The market square, paved in waves. */
export function field(): Sheet {
  const sheet = vista('town', backdrop(), 640, 360, 108);
  const slabs = paving(70, (column, row, joint) =>
    joint && noise(column, row) > 0.3 ? cream[2] : cream[noise(row, column) > 0.9 ? 4 : 3],
  );
  sheet.fill(0, 150, 640, 210, (x, y) => {
    const far = Math.hypot((x - 320) / 290, (y - 208) / 78);
    if (y < 153) return cream[y === 150 ? 4 : 2];
    if (far < 1) return slabs(x, y);
    if (far < 1.07) return amber[(x + (y >> 2) * 5) % 10 && y % 4 ? 2 : 1];
    const dark = Math.sin(Math.log(y - 70) * 34 + Math.sin(((x - 320) * 14) / (y - 70)) * 1.8) > 0;
    return cream[
      (dark ? 1 : 2) + (y % 3 && (x + Math.floor(y / 3) * 2) % 5 && (!dark || noise(x >> 2, y >> 1) > 0.8) ? 1 : 0)
    ];
  });
  scatter(sheet, still(PROPS.bunting()), '-48,24 48,24 144,24 240,24 336,24 432,24 528,24 624,24');
  for (const [name, x, y] of STANDING) standWithShadow(sheet, still(PROPS[name]()), x, y);
  return sheet;
}

export function fieldPad(): Sheet {
  return pad(
    (far, x, y) =>
      far > 0.78 ? amber[(x + y) % 7 ? (far > 0.92 ? 2 : 3) : 1] : cream[Math.abs(far - 0.45) < 0.05 ? 3 : 4],
    amber[1],
  );
}
