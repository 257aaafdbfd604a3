import { grid } from '../lib/grid';
import { loop, once, times, type Animation } from '../lib/pack';
import { RAMPS, WHITE } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { leaning, shifted } from './figure';
import { BRACED, BREATH } from './gait';
import { acted, dizzy, holding, posed, withFaces, type Held, type Person } from './person';
import { SHOUT } from './props';

const { plum, earth, leaf } = RAMPS;

const HEADS = withFaces(
  grid(`
    ...PPp...........
    .PPpPPp..........
    Gp..PPpp.........
    ....PPppo........
    ....PPpppo.......
    ...PPppppo.......
    ...gGGYYgho......
    PPPPPPppppppooo..
    .ooooooooooooo...
    ..34lLLLLLLl.....
    .344LMLLLLLL.....
    .343LLLLLLLMML...
    3432lLLLLLlLLLL..
    3.32lLLLLLL..ll..
    ..2..llLLLLl.....
    .........ll......`),
  [5, 9],
  {
    leering: '.kk..kk .w#..w# ....... #...... .#w##..',
    blink: '....... .##..## ....... #...... .#w##..',
    glaring: '####### #YY##YY ....... #wwww.. .####..',
    cackling: '.##..## #...... #...... #w#w#.. #QQQ... .#rr#.. ..LLLl.',
    dazed: '.#w..ww .ww..w# ....... ..##... ...m... ...m...',
  },
);
const ROBE = grid(`
  ...oPppoo...
  ..PPppGpoo..
  ..Pppppppo..
  ..PpddGddo..
  .PPppppppoo.
  .Pppoppppoo.
  PPpoopp87ooo
  Pp.oppp77o.o`);
const ORB = grid('.MML. MwMLl MMLLl LLLll .lll.');
const BROOM = grid(`
  GYG......................... .GYGGG...................... YGGGGGGr..................JE GgGGgGgrJJJJJJJJJJEEEEEEEEe. .ggGgggq.................... ghgghh...................... h.h.........................`);

const WITCH: Person<keyof typeof HEADS> = {
  canvas: [56, 44],
  heads: HEADS,
  headAt: [-7, -24],
  torso: ROBE,
  torsoAt: [-6, -9],
  shoulders: [
    [-3, -8],
    [2, -8],
  ],
  sleeve: [plum[3], plum[1]],
  hand: grid('ML Ll'),
  legwear: {
    near: [plum[1], plum[0]],
    far: [plum[1], plum[0]],
    nearShoe: grid('...r qrrr'),
    farShoe: grid('...q Qqqq'),
  },
};

/** A ring of light with rays that turn. */
function halo(radius: number, turn: number): Sheet {
  return Sheet.of(21, 21, (x, y) => {
    const far = Math.hypot(x - 10, y - 10);
    const onRay = turn % 2 ? Math.abs(x - 10) === Math.abs(y - 10) : x === 10 || y === 10;
    if (far < radius * 0.6) return WHITE;
    if (far < radius) return far < radius - 1 ? leaf[4] : plum[3];
    return onRay && far < radius + 4 ? plum[4] : null;
  });
}

/** `tip` is where the orb is, from the hand. */
function staff(tip: Point, glow = 0, turn = 0): Held {
  return (figure, hand) => {
    const orb = shifted(hand, tip[0] + 1, tip[1]);
    figure.rod(shifted(hand, 1 - tip[0], -tip[1]), orb, earth[3]).put(ORB, shifted(orb, -2, -2));
    if (glow) figure.glow(halo(glow, turn), shifted(orb, -10, -10));
  };
}

export function witch(): Record<string, Animation> {
  const upright = staff([0, -8]);
  const growing = [3, 3.5, 4.2, 4.8, 5.5, 6.2];
  return {
    idle: loop(
      5,
      acted(WITCH, [...BREATH, ...BREATH], (sink, i) => ({
        face: i === 6 ? 'blink' : 'leering',
        head: [0, sink],
        near: [-4, -5],
        far: [10, -8],
        farHolds: upright,
      })),
    ),
    warn: once(
      12,
      acted(WITCH, growing, (glow, i) => ({
        face: 'glaring',
        feet: BRACED,
        body: [-1, -1],
        head: [-1, 0],
        torso: leaning(ROBE, -1),
        near: [-10, -12 - (i % 2)],
        far: [10, -13 - Math.min(i * 2, 5)],
        farHolds: staff([0, -9], glow, i),
      })),
    ),
    cast: once(
      14,
      acted(WITCH, [6.2, 4.2, 3, 0], (glow, i) => ({
        face: i < 3 ? 'cackling' : 'leering',
        feet: BRACED,
        body: [i < 3 ? 2 : 0, 0],
        head: [1, i < 2 ? 1 : 0],
        torso: leaning(ROBE, 2),
        near: [-9, -9],
        far: [i < 3 ? 7 : 9, -7],
        farHolds: staff(i < 3 ? [6, -3] : [4, -6], glow, i),
      })),
    ),
    cackle: loop(
      11,
      times(4, (i) =>
        posed(WITCH, {
          face: i % 2 ? 'blink' : 'cackling',
          body: [0, (i % 2) - 1],
          head: [(i % 2) - 2, 0],
          near: [-9, -10 - (i >> 1)],
          far: [10, -8],
          farHolds: upright,
        })
          .glow(SHOUT[i % 2]!.flipped(), [-16, -22])
          .drawn(),
      ),
    ),
    dizzy: dizzy(WITCH),
    flee: loop(
      12,
      acted(WITCH, [0, -1, -2, -1], (rise, i) => ({
        face: 'leering',
        body: [1, rise - 2],
        head: [2, 1],
        torso: leaning(ROBE, 2 + (i % 2)),
        feet: [
          [-6, rise],
          [-1, rise],
        ],
        near: [5, -3],
        nearHolds: holding(BROOM, -21 - (i % 2), -2),
      })),
    ),
  };
}
