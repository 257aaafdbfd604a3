import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import type { Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { bottle } from '../rooms/props';
import { ashlar, beam, CROWN, signboard } from '../terrain/materials';
import { animate, beads, notice, points, scatter, smoke, turned } from '../terrain/sketch';
import { MOSS, mossStrands, WOOD } from './growth';
import { FROG } from './wild';

const { blue, cream, gold, leaf, night, plum, rose, steel } = RAMPS;
export const FUMES = leaf.slice(2);
export const RUIN = ashlar(steel.slice(1), 10, 6);

export function lantern(frame = 0): Sheet {
  return grid('...x... ...x... ..XXX.. .XXXXX. XgaaagX XaabaaX XabwbaX XgabagX .XXXXX.', {
    a: gold[frame % 2 ? 2 : 3],
    b: gold[4],
  });
}

export function lanternPost(): Animation {
  const post = new Sheet(32, 52).limb(WOOD, beads('12,52,3 9,34,2 12,14,2 16,4,1.8 24,4,1.4 26,8,1'), { edge: false });
  return animate(mossStrands(post, [12, 5], 6, 14, MOSS), 4, 4, (sheet, frame) =>
    sheet.stamp(lantern(frame), 22, 8).set([20, 24, 30, 27][frame]!, [14, 20, 16, 19][frame]!, cream[4]),
  );
}

export function cauldron(): Animation {
  const pot = new Sheet(40, 56)
    .limb(WOOD, beads('26,34,1.3 33,18,1.5'))
    .limb([night[0], night[0], night[1], night[2], night[4]], beads('20,41,15'), { squash: 0.72 });
  pot
    .ellipse(20, 32, 15, 4, steel[2])
    .ellipse(20, 31.5, 13, 2.6, (x, y) => leaf[(x + y * 3) % 7 ? 3 : 4])
    .stamp(grid('LLL LL. .L. .L. .M.'), 11, 34);
  pot.stamp(grid('EEe.. EEe.. EEe.. EEEEe'), 13, 27).limb(WOOD, beads('6,54,2 34,54,2'));
  return animate(pot, 6, 6, (sheet, frame) => {
    for (let x = 9; x < 32; x++) {
      const tall = 2 + Math.round(noise(x >> 1, frame) * 5);
      sheet.fill(x, 53 - tall, 1, tall, (_, y) => (y < 55 - tall ? RAMPS.red[3] : gold[3]));
    }
    return smoke(sheet, [20, 28], 25, frame / 6, FUMES);
  });
}

export function broomRack(): Sheet {
  const sheet = beam(beam(beam(new Sheet(64, 48), 2, 14, 3, 34), 59, 0, 2, 48), 2, 26, 58, 3);
  const head = grid('..rrr.. ..qqq.. .GGggh. .GgGgh. GGgGghh GgGgghh GgGghgh G.g.g.h');
  for (const x of [11, 22, 33])
    sheet
      .line([x + 3, 12 + (x % 5)], [x, 40], cream[2])
      .line([x + 4, 12 + (x % 5)], [x + 1, 40], cream[1])
      .stamp(head, x - 3, 40);
  // One witch came by mop, and got a ticket.
  sheet
    .fill(46, 20, 2, 22, blue[3])
    .stamp(grid('..444.. .44343. 4434343 43.4.33 4..3..3 3..3...'), 44, 42)
    .stamp(grid('YYYY YrrY YYYY YrrY YYYY'), 47, 30);
  return sheet.stamp(
    Sheet.of(12, 13, cream[4])
      .fill(1, 1, 10, 11, blue[1])
      .stamp(grid('.......C ......C. .....C.. ....C... ..Gr.... .GGg.... GGg..... .g......'), 2, 2),
    52,
    0,
  );
}

export function frogKing(): Sheet {
  const stone = [steel[0], steel[1], steel[2], steel[3], steel[4]];
  const sheet = new Sheet(48, 64)
    .stamp(turned(Sheet.of(36, 18, RUIN), 0.8), 6, 46)
    .fill(3, 43, 42, 4, (_, y) => steel[y === 43 ? 3 : 2]);
  for (const part of [
    '9,36,7',
    '39,36,7',
    '24,30,13',
    '17,20,8 31,20,8',
    '15,12,5',
    '33,12,5',
    '17,32,2.5 16,41,2.5 12,42,1.6',
    '31,32,2.5 32,41,2.5 36,42,1.6',
  ])
    sheet.limb(stone, beads(part));
  scatter(sheet, grid('11111 40004 .444.'), '13,11 31,11').stamp(
    grid('0..................0 .000............000. ....000000000000....'),
    14,
    20,
  );
  sheet
    .stamp(CROWN, 20, 6)
    .stamp(grid('.i.i. iimii .iii.'), 31, 23)
    .stamp(grid('GGGGGGGGGGGg Ghh.hhh.hhGg gggggggggggh'), 18, 52);
  return mossStrands(mossStrands(sheet, [3, 43], 12, 14, MOSS), [36, 43], 9, 10, MOSS);
}

export function potionShelf(): Sheet {
  const sheet = beam(beam(new Sheet(44, 40), 2, 4, 3, 36), 39, 4, 3, 36);
  [rose, leaf, blue, gold, plum].forEach((glass, i) =>
    sheet.stamp(bottle(glass, 10 + (i % 2) * 2), 6 + (i % 3) * 11, (i < 3 ? 7 : 23) - (i % 2) * 2),
  );
  return beam(beam(sheet.stamp(FROG, 29, 29), 0, 18, 44, 3), 0, 34, 44, 3);
}

export function ruinedArch(): Sheet {
  const sheet = Sheet.of(72, 68, (x, y) => {
    const far = Math.hypot(x - 35.5, Math.min(0, y - 34));
    const fallen = x > 44 + (Math.floor(y / 6) % 2) * 4 && y < 42 - (x > 62 ? 6 : 0);
    return far > 21 && far < 34 && !fallen ? RUIN(x, y) : null;
  });
  for (const [x, y] of points('6,18 16,7 30,1 57,42 2,50')) mossStrands(sheet, [x, y], 11, 22, MOSS, y);
  return sheet.limb(steel.slice(0, 4), beads('48,65,5'), { squash: 0.7, rough: 0.3 });
}

export function pumpkins(): Animation {
  const sheet = new Sheet(40, 22);
  for (const [x, y, r] of beads('31,16,6 14,13,9')) {
    for (const dx of [-0.5, 0.5, 0]) sheet.limb(RAMPS.amber.slice(0, 4), [[x + dx * r, y, r * 0.7]], { squash: 1.4 });
    sheet.stamp(grid('.ll lk. lk.'), x - 1, y - r - 2);
  }
  return animate(sheet, 3, 2, (frame, i) =>
    frame.stamp(
      grid('..a.....a.. .aaa...aaa. ........... a....a....a aa.aaaaa.aa .aaaa.aaaa.', { a: gold[3 + i]! }),
      9,
      11,
    ),
  );
}

export const kissSign = (): Sheet => mossStrands(notice(['Não beije', 'os sapos']), [-2, 12], 7, 14, MOSS);

export function crookedGate(): Animation {
  const sheet = new Sheet(128, 104);
  for (let x = 24; x < 104; x += 6) {
    if (x > 44 && x < 84) continue;
    const top = 56 + Math.abs(x - 64) * 0.3 + noise(x) * 4;
    sheet
      .line([x, 103], [x + (x < 64 ? 4 : -2), top], night[0])
      .stamp(grid('.3. 321 .1.'), x + (x < 64 ? 3 : -3), top - 2);
  }
  for (const y of [74, 94]) sheet.line([20, y], [47, y + 3], night[0]).line([82, y - 2], [108, y], night[0]);
  for (const limb of [
    '4,104,3 16,92,5',
    '124,104,3 110,92,5',
    '16,104,9 20,74,6 13,48,6 26,24,5 56,12,4 84,16,2.5 92,6,1',
    '110,104,9 106,78,6 114,50,6 102,28,4.5 72,18,3.5 46,20,2',
    '14,44,3 4,30,2 6,20,1',
    '112,42,3 122,30,2 120,16,1',
  ])
    sheet.limb(WOOD, beads(limb), { rough: 0.35 });
  for (const [x, y] of points('22,22 40,12 92,20 106,34 8,50')) mossStrands(sheet, [x, y], 10, 22, MOSS, x);
  const sign = signboard(['Brejo das', 'Bruxas'], leaf[4], plum[0], cream);
  sheet
    .fill(46, 20, 1, 10, cream[2])
    .fill(82, 20, 1, 14, cream[2])
    .fill(64 - sign.w / 2, 27, sign.w, 32, (x, y) => sign.get(x - 64 + sign.w / 2, y - 28 - Math.floor((x - 38) / 12)));
  return animate(sheet, 4, 2, (frame, i) => frame.stamp(lantern(i), 0, 31).stamp(lantern(i + 1), 120, 31));
}
