import { house } from '../../kingdom/miniatures';
import { noise } from '../../lib/noise';
import { RAMPS, tone, type Colour } from '../../lib/palette';
import { stones } from '../../lib/patterns';
import { Sheet } from '../../lib/sheet';
import { picture } from '../../monstrinhos/rig/colours';
import { dither, lobes } from '../../terrain/distance';
import { beads, points, scatter } from '../../terrain/sketch';

const { sky, cloud, red, amber, cream, earth, blue, teal, steel, night, plum, rose } = RAMPS;
const [W, H] = [46, 34];

export const CRYSTALS = picture('...w.... ..wUP... ..UUp..I I.UPp.IB IBUPpIBb .BUPpBb. .bPppbv.');
const CAVE_WALL = [night[0], night[1], night[2], night[2], night[3]];

const graded = (ramp: readonly Colour[]): Sheet => Sheet.of(W, H, (x, y) => tone(ramp, (y + dither(x, y) * 4 - 2) / H));

function roofs(): Sheet {
  const sheet = lobes(graded(sky.slice(1, 4)), beads('5,7,3 10,6,4 15,8,3'), cloud.slice(2));
  for (const [left, top, ramp] of [
    [-4, 20, red],
    [24, 15, amber],
  ] as const) {
    const roof = new Sheet(26, 22)
      .fill(2, 10, 22, 12, (x, y) => (y > 12 && y < 17 && x % 7 > 3 ? blue[1] : cream[y === 10 ? 2 : 4]))
      .polygon(
        points('4,0 22,0 26,10 0,10'),
        (x, y) => ramp[y === 0 ? 4 : y % 3 === 0 ? 1 : (x + Math.floor(y / 3) * 2) % 4 ? 2 : 3],
      );
    sheet.stamp(roof.outline(earth[0]), left, top);
  }
  return sheet
    .stamp(picture('4433 .32. .32. .32. .32.').outline(earth[0]), 39, 9)
    .line([15, 19], [30, 14], earth[4])
    .line([15, 20], [30, 15], earth[3])
    .line([15, 21], [30, 16], earth[0])
    .stamp(picture('...j..j ...jjjj j..#j#j j..jjja .jjjja. .jjjaa. .a.a.a.').outline(earth[0]), 3, 12);
}

function canal(): Sheet {
  const sheet = graded(sky.slice(2, 4));
  [rose, teal, amber, red].forEach((ramp, i) => sheet.stamp(house(ramp, 12, 1), i * 12 - 2, (i & 1) - 2));
  sheet
    .fill(0, 14, W, 4, (x, y) => steel[y === 14 ? 4 : y === 17 || (x + y * 3) % 6 === 0 ? 2 : 3])
    .fill(0, 18, W, 16, (x, y) => blue[y < 20 ? 1 : noise(x >> 2, y) > 0.84 ? 3 : 2]);
  const boat = picture(`
    ............Err.......... ............Errr......... ............Ew........... ...........wEww.......... ..........wwEwww.........
    .........wwwEwwww........ ........wwwwEwwww4....... .......wwwwwEwwww44...... JJ....444444E4444444...JJ .JJ.........E.........JJE
    .EJJJJJJJJJJJJJJJJJJJJJE. ..RRRRRRRRRRRRRRRRRRrrr.. ...EEEEEEEEEEEEEEEEeee... .....eeeeeeeeeeeeeed.....`);
  return scatter(sheet.stamp(boat.outline(), 10, 15), picture('.ww.. w..ww'), '8,29 33,29 20,31');
}

function bridge(): Sheet {
  const sheet = graded([plum[2], plum[1], plum[0], night[0]]);
  for (const cliff of ['0,19 9,19 8,26 11,34 0,34', '46,19 37,19 38,27 35,34 46,34'])
    sheet.polygon(points(cliff), (x, y) => (y === 19 ? steel[4] : stones(steel, 6, x, y, 1)));
  for (let x = 7; x < 39; x++) {
    const sag = Math.round(Math.sin(((x - 7) / 31) * Math.PI) * 5);
    if (x % 4 === 0) sheet.fill(x, 10 + sag, 1, 9, cream[2]);
    sheet.set(x, 9 + sag, cream[4]).set(x, 21 + sag, earth[1]);
    sheet.fill(x, 18 + sag, 1, 3, (_, y) => earth[x % 4 === 2 ? 1 : y === 18 + sag ? 4 : 3]);
  }
  scatter(sheet, picture('JE JE WC JE JE JE JE JE JE JE JE JE').outline(earth[0]), '4,6 38,6');
  return scatter(sheet, picture('3322 .32. .32. .2..'), '12,0 27,0 33,-1').stamp(CRYSTALS, 19, 28);
}

function cart(): Sheet {
  const sheet = Sheet.of(W, H, (x, y) => stones(CAVE_WALL, 9, x, y))
    .fill(0, 29, W, 5, (x, y) => (y < 32 && x % 6 < 3 ? earth[3] : earth[1]))
    .fill(0, 27, W, 2, (_, y) => steel[y === 27 ? 4 : 2]);
  const tub = new Sheet(24, 14)
    .polygon(points('1,2 23,2 20,13 4,13'), (x, y) => (y % 4 === 1 ? red[1] : red[x < 7 ? 3 : 2]))
    .fill(0, 0, 24, 3, (x, y) => steel[y === 1 && x % 4 === 2 ? 1 : 4 - y]);
  sheet.stamp(CRYSTALS.outline(), 15, 2).stamp(CRYSTALS.flipped().outline(), 24, 3).stamp(tub.outline(), 12, 9);
  scatter(sheet, picture('.443. 42223 42G22 32222 .322.').outline(), '16,21 27,21');
  return scatter(sheet, picture('IIwww'), '5,12 2,16 6,20');
}

/** The two ways through the town and the two through the cave, 48 × 36. */
export function ways(): Record<string, Sheet> {
  return Object.fromEntries(
    Object.entries({ roofs, canal, bridge, cart }).map(([id, draw]) => [`way/${id}`, draw().outline()]),
  );
}
