import { grid } from '../lib/grid';
import { once, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { leaning } from '../people/figure';
import { FLARE, GLINT } from '../people/props';

const { earth, red, cream } = RAMPS;

export const SIGN = grid(`
  ........JE........
  .JJJJJJJJJJJJJJJJE
  J3JJJJJJJJJJJJJJ3e
  JJJddJdddJdddJdJEe
  .EJJJJJJJJJJJJJJEe
  eeEEEEEEEEEEEEeeed
  JJJdddJddJddddJJE.
  JJJJJJJJJJJJJJJEEe
  JJJddJddddJJJJEEEe
  E2EEEEEEEEEEEEEE2e
  .eeeeeeeeeeeeeeedd
  ........dd........
  ........Ee........
  ........Ee........
  ........Ed........
  ........Ee........
  ........Ee........
  ......L.Ee........
  ......LlEe.L......
  .....lLlEelLl.....`).outline();

export const GUARD = grid('w44443 4BbGb2 4GGGg2 3bbGv2 .3bg2. ..32..').outline();

export const CHEST_BOX = grid(
  'YGGGGGYYYGgggggh GgEEEEGHHgEEeegh GgEEEEGHHgEeeegh Ggeeeeeggeedddgh GgEEEEEEEEEeeegh Ggeeeeeeeeedddgh ggggggggggghhhhh',
);
export const CHEST_LID = grid(
  '..YGJJJJJJJJGg.. .YGJJJJJJJEEEgg. YGEEEEEEEEEEEegh GgEEEEEEEEEEeegh Ggeeeeeeeeeeedgh HHHHHHHGGHHHHHHH',
);
const OPEN_LID = grid(
  '.YGGGGGGGGGGGgg. YGddddddddddddgh GgdQqqqqqqqqQdgh GgdqrrrrrrrqQdgh .gdqqqqqqqqqQdh. .gddddddddddddh. DDDDDDDDDDDDDDDD',
);
const HOARD = grid('....YG..Y... .YGGwYGGGgG. YGgGGGgYGGgg');
const PADLOCK = grid('..443.. .4###2. .3###2. 4w44432 444#332 433#332 3333221').outline();

const chestWith = (lid: Sheet, rise = 0): Sheet =>
  new Sheet(22, 22).stamp(CHEST_BOX, 3, 15).stamp(lid, 3, 15 - lid.h - rise);

export function chest(): Record<string, Sheet | Animation> {
  const chain = (x: number): string => RAMPS.steel[x % 3 ? 3 : 1];
  return {
    closed: chestWith(CHEST_LID).outline(),
    locked: chestWith(CHEST_LID)
      .line([3, 11], [18, 19], chain)
      .line([3, 19], [18, 11], chain)
      .stamp(PADLOCK, 7, 12)
      .outline(),
    opening: once(14, [
      chestWith(CHEST_LID, -1).outline(),
      chestWith(CHEST_LID, 2).fill(4, 13, 14, 2, RAMPS.gold[4]).outline(),
      chestWith(OPEN_LID, 3).fill(4, 12, 14, 3, RAMPS.gold[4]).stamp(HOARD, 5, 12).outline().stamp(FLARE, 8, 4),
      chestWith(OPEN_LID, 1)
        .fill(4, 14, 14, 1, earth[0])
        .stamp(HOARD, 5, 12)
        .outline()
        .stamp(GLINT, 3, 1)
        .stamp(GLINT, 16, 3),
      chestWith(OPEN_LID).outline().stamp(GLINT, 13, 0),
      chestWith(OPEN_LID).outline(),
    ]),
  };
}

export const ARROW = grid('BI.....4.. bBJJJJJ4w4 vbddddd221 vv.....1..');

const STUCK_ARROW = grid('B....... bB...... vbdddddD vv......');

export function target(): Record<string, Sheet | Animation> {
  const board = new Sheet(14, 20)
    .line([5, 12], [2, 19], earth[3])
    .line([8, 12], [11, 19], earth[2])
    .fill(4, 16, 6, 1, earth[2]);
  const rings = [
    [7, RAMPS.gold],
    [6, red],
    [4.4, cream],
    [2.9, red],
    [1.2, RAMPS.gold],
  ] as const;
  for (const [radius, ramp] of rings)
    board.ellipse(
      7,
      7,
      radius,
      radius,
      (x, y) => ramp[(ramp === red ? 1 : ramp === cream ? 3 : 2) + (x + y < 16 ? 1 : 0)],
    );
  const struck = (lean: number): Sheet =>
    leaning(board, lean)
      .padded(22, 20)
      .stamp(STUCK_ARROW, 3 + Math.round(lean * 0.7), 5)
      .outline();
  return { idle: board.padded(22, 20).outline(), hit: once(16, [4, -3, 2, -1, 0].map(struck)) };
}

export function bridge(): Record<string, Sheet> {
  const plank = grid('######## JJJJJJE# ECCEEEe# ECcEEee# eCceedd# #Cc##### CccCcCcC ########');
  const span = new Sheet(16, 8).stamp(plank, 0, 0).stamp(plank, 8, 0);
  const ghost = Sheet.of(16, 8, (x, y) =>
    (y === 0 || y === 5 ? x % 4 === 1 || x % 4 === 2 : y > 1 && y < 4 && x % 8 === 0) ? `${cream[4]}a0` : null,
  );
  return { plank: span, ghost };
}
