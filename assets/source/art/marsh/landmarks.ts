import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import type { Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { beam, CROWN, signboard } from '../terrain/materials';
import { animate, beads, points, scatter, smoke, turned } from '../terrain/sketch';
import { MOSS, mossStrands, WOOD } from './growth';
import { FROG } from './wild';
import { lantern } from './witchery';

const { cream, earth, gold, haze, leaf, night, red, steel } = RAMPS;

export function hangingLantern(): Animation {
  const chain = new Sheet(8, 20).fill(3, 0, 1, 12, (_, y) => cream[y % 2]);
  return animate(chain, 3, 2, (sheet, frame) => sheet.stamp(lantern(frame), 0, 11));
}

/** Where the marsh's fog is cooked. */
export function greatCauldron(): Animation {
  const iron = [night[0], night[1], night[2], night[3], night[4]];
  const pot = new Sheet(128, 144);
  for (const leg of ['34,120,6 24,142,4', '94,120,6 104,142,4']) pot.limb(iron, beads(leg));
  for (const x of [10, 118])
    pot.fill(x - 9, 79, 18, 18, (u, v) => (Math.abs(Math.hypot(u - x, v - 88) - 6.5) < 1.6 ? steel[2] : null));
  pot
    .limb(iron, beads('64,96,52'), { squash: 0.72 })
    .erase(0, 0, 128, 68)
    .ellipse(64, 70, 50, 9, steel[1])
    .ellipse(64, 68, 50, 8, (x) => steel[x < 84 ? 3 : 2])
    .ellipse(64, 67, 45, 5.5, (x, y) => leaf[noise(x >> 2, y) > 0.75 ? 4 : 3])
    .limb(WOOD, beads('84,66,2.5 104,28,2.5 108,25,3.5'));
  for (const [x, y, drip] of beads('26,71,12 33,72,6 92,72,9')) pot.fill(x, y, 3, drip, (u) => leaf[u > x ? 3 : 4]);
  const label = signboard(['Neblina', 'caseira'], gold[4], red[0], gold);
  scatter(pot, grid('32 21'), '22,86 28,104 100,86 96,104')
    .stamp(label, 64 - label.w / 2, 86)
    .stamp(FROG, 42, 63)
    .limb(WOOD, beads('34,141,3 94,141,3'));
  return animate(pot, 6, 6, (sheet, frame) => {
    for (let x = 38; x < 91; x++) {
      const tall = 4 + Math.round(noise(x >> 1, frame) * 10 * Math.sin((x - 37) / 17.5));
      sheet.fill(x, 139 - tall, 1, tall, (_, y) => (y < 142 - tall ? red[3] : gold[y > 135 ? 4 : 3]));
    }
    for (const [i, x] of [32, 54, 62, 76].entries())
      smoke(sheet, [x, 63], 38 + (i % 3) * 10, ((frame + i * 2) % 6) / 6, haze.slice(2));
    return sheet;
  });
}

/** The king's statue, up to its moustache in the bog and still waving. */
export function sunkenKing(): Sheet {
  const sheet = new Sheet(64, 56)
    .limb(steel, beads('52,56,4.5 55,36,3.5 54,28,5'))
    .limb(steel, beads('24,42,17'), { squash: 1.1 });
  for (const finger of ['50,26,1.5 48,19,1.5', '54,24,1.5 54,16,1.5', '58,26,1.5 60,19,1.5'])
    sheet.limb(steel, beads(finger));
  const crown = new Sheet(64, 56).polygon(points('9,31 5,12 15,20 23,8 31,19 41,11 39,30'), (_, y) =>
    y > 25 ? gold[1] : gold[2],
  );
  scatter(sheet.stamp(turned(crown), 0, 0), grid('00000 .404. .444.'), '14,35 29,35');
  for (const part of ['23,47,3 15,50,3 7,45,1.3', '25,47,3 33,50,3 41,45,1.3', '24,43,3.5'])
    sheet.limb(steel, beads(part));
  return mossStrands(mossStrands(sheet, [28, 28], 12, 8, MOSS), [50, 34], 9, 14, MOSS).stamp(FROG, 20, 3);
}

export function heron(): Animation {
  const body = grid(`
    .........4ww4...... ........4wwww44.... ........4ww33344... .........4w433334.. ..........44433223. ...........G.g..... ...........G.g.....
    ...........Gg...... ...........G....... ...........G....... ...........G....... ...........G....... ...........G....... ...........G.......`);
  const head = grid('.....ww22. GGGGw#w..2 ....4ww... ......w4.. ......w4.. .....w4... .....w4... .....ww4..');
  return animate(new Sheet(20, 22).stamp(body, 0, 8), 2, 6, (sheet, frame) =>
    sheet.stamp(head, frame === 5 ? 2 : 3, frame === 5 ? 3 : 1),
  );
}

export function rowboat(): Sheet {
  const hull = new Sheet(56, 28).polygon(points('0,13 12,18 44,18 55,14 48,28 9,28'), (_, y) => earth[y % 4 ? 3 : 1]);
  return new Sheet(56, 28)
    .line([30, 19], [48, 1], cream[2])
    .line([48, 1], [53, 22], steel[3])
    .stamp(FROG, 26, 13)
    .stamp(grid('..GGG.. GGGGGgg'), 26, 11)
    .stamp(turned(hull), 0, 0);
}

/** It hangs from a yard: the level's ladder is its mast. */
export function royalSail(): Animation {
  const crown = Sheet.of(CROWN.w * 3, CROWN.h * 3, (x, y) => CROWN.get(Math.floor(x / 3), Math.floor(y / 3)));
  return animate(new Sheet(96, 64), 3, 4, (sheet, frame) => {
    const cloth = Sheet.of(84, 58, (x, y) => {
      const torn = y > 44 + noise(x >> 2, 3) * 12 - Math.sin((x / 84) * Math.PI) * 6 || Math.hypot(x - 70, y - 30) < 4;
      return torn ? null : Math.floor(x / 12) % 2 ? cream[y < 5 ? 2 : 3] : red[y < 5 ? 0 : 1];
    });
    scatter(cloth, crown, '4,16');
    sheet.fill(0, 3, 96, 58, (x, y) =>
      cloth.get(x - 4 - Math.round(Math.sin(y / 18) * 4 + (Math.sin(y / 9 - (frame * Math.PI) / 2) * y) / 50), y - 3),
    );
    return mossStrands(beam(sheet, 0, 0, 96, 4), [72, 3], 16, 14, MOSS);
  });
}
