import { noise } from '../lib/noise';
import { INK, RAMPS, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { blobShape, joined, onRim, TILE } from '../terrain/blob';
import { hemAt, profile, SQUARE, type Soil } from '../terrain/ground';
import { rubble } from '../terrain/rubble';

const { earth, leaf, steel } = RAMPS;

const HEMS = ['6787656789876566', '66789a8766787656', '6776567876689876', '6568876556789976', '6789876678765676'];
function turf(mask: number, variant: number, x: number, y: number): Colour | undefined {
  const hem = hemAt(mask, profile(HEMS, variant)(x), x, y);
  if (hem === undefined || y > hem + 1) return undefined;
  if (y >= hem) return earth[y === hem ? 0 : 1];
  if (y === hem - 1) return leaf[1];
  const blade = noise(x, variant + 3);
  if (y < (blade > 0.68 ? 3 : 2)) return leaf[4];
  return leaf[y < hem - 3 + (blade < 0.3 ? 1 : 0) && y < 6 ? 3 : 2];
}

export const SOIL: Soil = { ramp: earth, texture: rubble, cap: turf };

export const BURIED = [
  `.........cC. .........ccc ........ccxx .......ccx.. ......ccx... .....ccx.... ..Ccccx..... ..cccx...... ...xcx...... ....xx......`,
  `.xxxxx..... .EEEEe..... .eEeed..... .eEexd..... .eEeed..... .eEexed.... .eEeeeeEEe. .eeeeeeeeed .dddddddddd .xxx..xxxxx`,
  `....cCcx.... ..cxcccxcx.. .ccxcccxccx. cxcxxcxxcxcx ccxx....xxcx cx........cx cx........xx .x........x.`,
];

/** Courses of dressed stone, eight pixels high, under a pale coping. */
export function masonry(mask: number, variant: number): Sheet {
  const shape = blobShape(mask, SQUARE);
  return Sheet.of(TILE, TILE, (x, y) => {
    if (onRim(shape, x, y)) return INK;
    const coping = !joined(mask, 0, -1) && y < 8;
    const [u, v] = [(x + (y & 8)) % TILE, y % 8];
    const grain = noise((x >> 1) + variant * 9, y + mask);
    if (coping) {
      if (variant % 3 === 2 && y < Number('0002354674253000'[x]))
        return leaf[y < 2 + (x % 2) ? 3 : grain > 0.5 ? 2 : 1];
      return steel[v === 7 ? 0 : u === 15 || v === 6 ? 2 : v < 3 || u === 0 ? 4 : grain > 0.9 ? 2 : 3];
    }
    const halved = y < 8 && variant % 3 === 1;
    const along = halved ? (u % 8) + (u % 8 ? 8 : 0) : u;
    if (v === 7 || along === 15) return steel[0];
    if (v === 6 || along === 14 || !shape(Math.min(TILE, x + 2), y)) return steel[1];
    const dark = y < 8 && variant % 4 === 3 ? 1 : 0;
    return steel[(v === 0 || along === 0 || !shape(Math.max(-1, x - 2), y) ? 3 : grain > 0.92 ? 1 : 2) - dark];
  });
}
