import type { Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { flipbook } from '../terrain/life';

const { night, teal } = RAMPS;
const GLOWING = '..a.. .a8a. a8T8a .a8a. ..a..';
const DIM = '..... ..a.. .a8a. ..a.. .....';
const SPREAD = '....a.a.... aaaaaaaaaaa a.a.aaa.a.a .....a.....';

function mist(): Sheet {
  return new Sheet(150, 18)
    .ellipse(75, 11, 75, 6, `${teal[4]}1c`)
    .ellipse(56, 5, 36, 4, `${teal[4]}1c`)
    .ellipse(80, 11, 50, 3, `${teal[4]}34`);
}

export const life = (): Record<string, Animation | Sheet> => ({
  firefly: flipbook(4, [DIM, GLOWING, GLOWING, GLOWING, DIM, '..... ..... ..7.. ..... .....'], { a: `${teal[3]}55` }),
  bat: flipbook(
    11,
    [
      'aa.......aa .aaaa.aaaa. ..a.aaa.a.. .....a.....',
      SPREAD,
      '....a.a.... ..aaaaaaa.. .aa.aaa.aa. .a.......a.',
      SPREAD,
    ],
    { a: night[1] },
  ),
  bubble: flipbook(4, ['.TT. T..8 T..8 .88.', '.TTT. T...8 .888.']),
  mist: mist(),
});
