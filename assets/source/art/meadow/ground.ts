import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { INK, RAMPS, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { ALL_CORNERS, blobShape, cornerBlend, distanceToAir, joined, onRim, TILE } from '../terrain/blob';
import { rubble } from '../terrain/rubble';

const { earth, leaf, night, steel } = RAMPS;

/** One digit a pixel, and one string a variant. */
function profile(variants: readonly string[], variant: number): (at: number) => number {
  return (at) => parseInt(variants[variant % variants.length]![at]!, 16);
}

const HEMS = ['6787656789876566', '66789a8766787656', '6776567876689876', '6568876556789976', '6789876678765676'];
/** Each reaches the tile's edge in the middle, where ropes, roots and vines hang. */
const UNDERSIDES = ['2100000000123322', '2233210000011122', '2111110000000012', '2343100000121012'];
const FLANKS = ['0000011100000000', '0000000000111000', '0011000001100000'];

function turf(mask: number, variant: number, x: number, y: number): Colour | undefined {
  const [toLeft, toRight] = [x, TILE - 1 - x];
  let hem = profile(HEMS, variant)(x);
  if (joined(mask, 0, -1)) {
    // At the foot of a wall the neighbour's turf tapers into this tile.
    const reach = Math.min(
      ...[-1, 1].map((side) =>
        joined(mask, side, 0) && !joined(mask, side, -1) ? (side < 0 ? toLeft : toRight) : TILE,
      ),
    );
    if (reach > 3 || y < reach) return undefined;
    hem = 6 - (reach >> 1);
  } else {
    hem += Math.max(0, 4 - Math.min(joined(mask, -1, 0) ? TILE : toLeft, joined(mask, 1, 0) ? TILE : toRight));
  }
  if (y > hem + 1) return undefined;
  if (y >= hem) return earth[y === hem ? 0 : 1];
  if (y === hem - 1) return leaf[1];
  const blade = noise(x, variant + 3);
  if (y < (blade > 0.68 ? 3 : 2)) return leaf[4];
  return leaf[y < hem - 3 + (blade < 0.3 ? 1 : 0) && y < 6 ? 3 : 2];
}

export function ground(mask: number, variant: number): Sheet {
  const shape = blobShape(mask, {
    top: () => 0,
    side: profile(FLANKS, variant),
    bottom: profile(UNDERSIDES, variant),
    topRadius: 4,
    bottomRadius: 6,
  });
  const light = (x: number, y: number): number => 1 + Math.max(0, Math.min(1, (16 - distanceToAir(mask, x, y)) / 5));
  return rubble(earth, mask + variant, light).map((colour, x, y) => {
    if (!shape(x, y)) return null;
    if (onRim(shape, x, y)) return INK;
    const shaded = !shape(x, Math.min(TILE, y + 3)) || !shape(Math.min(TILE, x + 2), y);
    const step = shaded ? -1 : shape(Math.max(-1, x - 2), y) ? 0 : 1;
    return (
      turf(mask, variant, x, y) ?? earth[Math.max(0, Math.min(4, earth.findIndex((own) => own === colour) + step))]
    );
  });
}

export function deepGround(corners: number, variant: number): Sheet {
  return rubble(earth, corners * 7 + variant, (x, y) => 1 - cornerBlend(corners, x, y));
}

const BURIED = [
  `.........cC. .........ccc ........ccxx .......ccx.. ......ccx... .....ccx.... ..Ccccx..... ..cccx...... ...xcx...... ....xx......`,
  `.xxxxx..... .EEEEe..... .eEeed..... .eEexd..... .eEeed..... .eEexed.... .eEeeeeEEe. .eeeeeeeeed .dddddddddd .xxx..xxxxx`,
  `....cCcx.... ..cxcccxcx.. .ccxcccxccx. cxcxxcxxcxcx ccxx....xxcx cx........cx cx........xx .x........x.`,
];

export function buriedJokes(): Sheet[] {
  return BURIED.map((text) => deepGround(ALL_CORNERS, 0).fill(1, 1, 14, 14, earth[0]).stamp(grid(text), 2, 3));
}

export function caveWall(mask: number, variant: number): Sheet {
  const ragged = profile(UNDERSIDES, variant + mask);
  const worn = (at: number): number => ragged(at) + 1;
  const shape = blobShape(mask, { top: worn, side: worn, bottom: worn, topRadius: 5, bottomRadius: 5 });
  const wall = rubble([night[1], night[2], night[2], night[3]], mask + variant * 3, () => 1);
  return wall.map((colour, x, y) => (shape(x, y) ? (onRim(shape, x, y) ? night[2] : colour) : null));
}

/** Courses of dressed stone, eight pixels high, under a pale coping. */
export function masonry(mask: number, variant: number): Sheet {
  const straight = (): number => 0;
  const shape = blobShape(mask, { top: straight, side: straight, bottom: straight, topRadius: 0, bottomRadius: 0 });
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
