import { grid } from '../lib/grid';
import { type Animation } from '../lib/pack';
import { RAMPS, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { sack } from '../rooms/props';
import { awning, beam, boards, brace, darker, shadow, signboard } from '../terrain/materials';
import { LOAF } from '../terrain/shop';
import { animate, scatter } from '../terrain/sketch';

const { blue, cream, earth, gold, leaf, plum, red, steel, teal } = RAMPS;

function counter(stripe: Ramp, stock: (sheet: Sheet) => unknown): Sheet {
  const sheet = new Sheet(66, 56).fill(6, 12, 54, 28, (x) => earth[x % 9 ? 1 : 0]);
  beam(beam(sheet, 4, 10, 3, 46), 59, 10, 3, 46).fill(7, 42, 52, 14, boards(earth, 6));
  stock(sheet);
  beam(sheet, 2, 39, 62, 3).fill(7, 42, 52, 7, (x, y) =>
    y < 48 - Math.abs((x % 8) - 4) ? stripe[y === 42 ? 1 : 2] : null,
  );
  return sheet.crop(0, 12, 66, 44);
}

/** A counter under its own cloth. Teal is kept for the awnings that bounce, which stand over bare counters. */
function stall(stripe: Ramp, stocked: Sheet): Sheet {
  const cloth = awning(66, stripe);
  return new Sheet(66, 56).stamp(stocked, 0, 12).fill(0, 0, 66, 20, (x, y) => cloth.get(x, y < 14 ? y >> 1 : y - 7));
}

export const fruitStall = (): Sheet => stall(red, fruitCounter());
export const fishStall = (): Sheet => stall(blue, fishCounter());
export const cheeseStall = (): Sheet => stall(gold, cheeseCounter());

export function fruitCounter(): Sheet {
  return counter(red, (sheet) => {
    [red, leaf, RAMPS.amber].forEach((ramp, heap) => {
      const fruit = grid('.bb. bcba bbba .aa.', { a: ramp[1], b: ramp[3 - Number(ramp === red)]!, c: ramp[4] });
      for (let row = 2; row >= 0; row--)
        for (let i = 0; i < 4 - row; i++) sheet.stamp(fruit, 8 + heap * 17 + i * 4 + row * 2, 35 - row * 3);
    });
    scatter(sheet, grid('..e.. .YGg. YGGGg G.G.g G.G.g .h.h.'), '21,21 39,21');
  });
}

export function fishCounter(): Sheet {
  return counter(blue, (sheet) => {
    scatter(sheet, grid('..c.. B.c.B .BBb. ..B.. .IBb. IIBbb IIBbb I#Bb. .IB..'), '11,20 21,21 31,20 41,21');
    scatter(sheet, grid('..3333...3 .4#44333.3 4444444333 .44444...3'), '9,35 21,35 33,35');
    sheet.stamp(grid('..c.... ..c.... .EEed.. .Eeed.. .Eeed.. .Eeed.. .EeeEEd .Eeeeed .DDD.DD'), 49, 20);
  });
}

export function cheeseCounter(): Sheet {
  return counter(gold, (sheet) => {
    scatter(sheet, grid('.YYYYYYYYYY. GGGGGGGGGggg GGGGGGGggggh .gggggghhhh.'), '9,35 22,35 15,31 11,27');
    sheet.stamp(
      grid('........YY.. .....YYYYYG. ..YYYYYYGGG. GGGGGGGGGhG. GhGGGhGGGGG. GGGGGGGGhGG. ggggggggggg.'),
      37,
      32,
    );
    sheet.stamp(grid('.i...i. ..333.. .3#3#3. ..3i3.. .33332. .3CC32i'), 50, 33);
    scatter(sheet, grid('.c. .c. Rrq Rrq .q. Rrq Rrq .q.'), '29,20 35,21 43,20');
  });
}

/** One loaf on a crate, under what is left of a parasol. */
export function thirdBest(): Animation {
  const sign = signboard(['Terceira', 'Melhor'], blue[1], cream[2], earth);
  const sheet = beam(beam(new Sheet(72, 56), 20, 20, 3, 36), 56, 20, 2, 36);
  sheet.fill(0, 4, sign.w, 32, (x, y) => sign.get(x, y - 8 + Math.floor(x / 12)));
  sheet
    .stamp(awning(24, plum).erase(14, 5, 5, 8).stamp(grid('EE EE'), 6, 3), 46, 12)
    .stamp(crate(), 38, 40)
    .stamp(LOAF.map(darker), 40, 35);
  sheet.stamp(grid('r...b .r.b. .EEE. EJJEe EJEEe .Eee.'), 19, 38);
  return animate(sheet, 8, 4, (frame, i) => frame.stamp(grid('w.w .#.'), [30, 35, 48, 33][i]!, [38, 35, 31, 42][i]!));
}

function crate(): Sheet {
  const sheet = shadow(Sheet.of(16, 16, boards(earth, 4)), 0, 0, 16, 16);
  brace(sheet, 1, 13, 12, 2);
  return beam(beam(beam(beam(sheet, 0, 0, 2, 16), 14, 0, 2, 16), 0, 0, 16, 3), 0, 13, 16, 3);
}

export function crates(): Sheet {
  return scatter(new Sheet(36, 36), grid('.LML. LMLll LLllk'), '11,1 16,0 20,1').stamp(
    scatter(new Sheet(36, 32), crate(), '1,16 18,16 10,0'),
    0,
    4,
  );
}

export function sacks(): Sheet {
  return new Sheet(54, 32).stamp(sack(red), 24, 0).stamp(sack(gold), 0, 3);
}

function shopSign(emblem: string, face: Ramp): Animation {
  const iron = new Sheet(28, 30)
    .fill(0, 0, 2, 12, steel[0])
    .fill(0, 4, 27, 1, steel[0])
    .line([1, 0], [12, 3], steel[1])
    .stamp(grid('1 1 1'), 9, 5)
    .stamp(grid('1 1 1'), 21, 5);
  const picture = grid(emblem);
  const board = Sheet.of(20, 20, gold[1])
    .fill(0, 0, 19, 19, gold[3])
    .fill(1, 1, 18, 18, face[1])
    .stamp(picture, (20 - picture.w) >> 1, (20 - picture.h) >> 1);
  return animate(iron, 2, 4, (sheet, i) => sheet.stamp(board, 6 + [0, 1, 0, -1][i]!, 8));
}

/** The cobbler who sells left boots only. */
export const bootSign = (): Animation =>
  shopSign(
    '......WWWWWC ......JJEEEe ......JEEEe. ......JEGEe. ......JEEEe. ......JEGEe. ....JJJEEEe. .JJJEEEEEEe. JEEEEEEEEEe. DDDDDDD.DDD.',
    teal,
  );
export const keySign = (): Animation =>
  shopSign('.YYGG......... YG..Gg........ G....GYYYYYYYG G....gggggggGg Gg..gg...Gg.Gg .gggh....gh.gh', plum);
