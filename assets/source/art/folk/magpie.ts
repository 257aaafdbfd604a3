import { grid } from '../lib/grid';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { Figure, shifted } from '../people/figure';
import { REEL } from '../people/gait';
import { GLINT, HELD_COIN, SHOUT } from '../people/props';

const { gold, teal, blue } = RAMPS;

const BODY = grid(`
  .....11110.
  ..111110000
  .1100000000
  1000wwww000
  000wwwwww0.
  .04wwwww4..
  ...44444...`);
const HEADS = {
  sly: grid('1.111..... .11110.... 110w#0gG.. 100ww0gGGG .00000hh.. .YwYwY....'),
  blink: grid('1.111..... .11110.... 110000gG.. 100220gGGG .00000hh.. .YwYwY....'),
  greedy: grid('1.111...G. .11110.GG. 11www0gG.. 10ww#0q... .0www0hgg. .00000..g.'),
  dazed: grid('1.1.1..... .1w1w0.... 110w00gG.. 10w0w0gGGG .00000hm.. .YwYwY.i..'),
};
const WINGS = {
  folded: { part: grid('...Bbww. .BBbbww0 8bbvv00. .vv.....'), at: [-6, -8] },
  up: { part: grid('w.w.w... wwwww.w. 0wwwwww. .00Bww0. .BBbbb0. ..bbbvv. ..8bvv0. ...vv00.'), at: [-6, -16] },
  level: { part: grid('ww.wwBBb... .wwwwBbbbb0 ww.w0bbvv00 .....vv....'), at: [-10, -10] },
  down: { part: grid('...Bbb00 ..BBbbv0 .8bbvv0. .0www0.. wwwww... w.w.w...'), at: [-6, -7] },
} as const;
const FLAPS = ['up', 'level', 'down', 'level'] as const;
const LOOT = grid('..Ee.. .EJEe. EJGGEe EJGgee .Eeed.');

interface Pose {
  face: keyof typeof HEADS;
  wing?: keyof typeof WINGS;
  head?: Point;
  /** How far the tail's tip is below its root. */
  tail?: number;
  rise?: number;
  flies?: boolean;
}

function posed({ face, wing = 'folded', head = [0, 0], tail = 2, rise = 0, flies }: Pose): Figure {
  const figure = new Figure(48, 28);
  const on = (point: Point): Point => shifted(point, 0, -rise);
  if (flies) figure.put(grid('hg.hg'), on([-3, -2]));
  else for (const x of [-1, 2]) figure.rod(on([x, -3]), [x, 0], gold[1]).rod([x, 0], [x + 1, 0], gold[2]);
  return figure
    .limb([blue[2], blue[1]], on([-5, -6]), on([-10, -6 + Math.round(tail / 2)]))
    .limb([teal[3], teal[1]], on([-10, -6 + Math.round(tail / 2)]), on([-14, -6 + tail]))
    .put(BODY, on([-5, -9]))
    .put(HEADS[face], on(shifted([1, -13], ...head)))
    .put(WINGS[wing].part, on(WINGS[wing].at));
}

const flying = (face: Pose['face'], i: number): Figure =>
  posed({ face, wing: FLAPS[i], head: [1, 2], tail: [-1, 0, 2, 0][i], rise: i >> 1, flies: true });

export function magpie(): Record<string, Animation> {
  return {
    perch: loop(
      6,
      [0, 0, -5, 2, 2, 2, 2, 2].map((tail, i) =>
        posed({ face: i === 6 ? 'blink' : 'sly', tail, head: i > 3 ? [1, 1] : [0, 0] }).drawn(),
      ),
    ),
    fly: loop(
      14,
      times(4, (i) => flying('sly', i).drawn()),
    ),
    chatter: loop(
      20,
      FLAPS.map((wing, i) =>
        posed({ face: i % 2 ? 'sly' : 'greedy', wing, head: [0, -(i % 2)], tail: 5, flies: true })
          .glow(SHOUT[i % 2]!, [13, -16])
          .drawn(),
      ),
    ),
    swoop: loop(
      16,
      times(2, (i) =>
        posed({ face: 'greedy', wing: 'level', head: [3, 4], tail: -4 - i, flies: true })
          .glow(grid(i ? 'wwww..... ......... ..wwww...' : '...wwww.. ......... wwww.....'), [-22, -6])
          .drawn(),
      ),
    ),
    carry: loop(
      18,
      times(4, (i) => {
        const figure = flying('sly', i).edged(LOOT, [8, -7 - (i >> 1)]);
        return (i === 1 ? figure.glow(GLINT, [12, -8]) : figure).drawn();
      }),
    ),
    gloat: loop(
      9,
      [0, 2, 1, 0].map((rise, i) =>
        posed({ face: i % 2 ? 'greedy' : 'blink', wing: i % 2 ? 'up' : 'folded', tail: -rise * 2, rise })
          .edged(HELD_COIN, [8, -19 - rise * 2])
          .drawn(),
      ),
    ),
    dizzy: loop(
      7,
      REEL.map(([x, y]) =>
        posed({ face: 'dazed', wing: 'level', head: [x, y + 1], tail: 3, rise: -2, flies: true }).drawn(),
      ),
    ),
    flee: loop(
      26,
      times(4, (i) => flying('dazed', i).drawn()),
    ),
  };
}

const TWIGS = grid(`
  J....................E
  .JE.J..JE...J..EJ..Ee.
  EEJJEEJJEEJJEEJEEEEEee
  .eEEJJeEEJJEeEEJEeeed.
  E.eeEEEJeeEEEEeeeEed.e
  ...deeeEEEeeeeEeedd...
  ..e..ddeeeddeeddd..d..
  ........dddddd........`);
const HOARD = grid(`
  ..........44....
  ..mi..YG..43....
  .nmmYGGwYG.3.YG.
  .YGGYGgGGGg3GGGg
  YGgGGGgYGGgGYGgg`);

export function nest(): Record<string, Sheet | Animation> {
  const holding = (inside: Sheet): Sheet => new Sheet(26, 18).stamp(inside, 5, 7).stamp(TWIGS, 2, 10).outline();
  const glints: readonly (Point | undefined)[] = [[6, 4], undefined, undefined, [18, 5], undefined, [11, 3], undefined];
  return {
    empty: holding(new Sheet(16, 5).fill(0, 4, 16, 1, RAMPS.earth[0])),
    full: loop(
      7,
      glints.map((at) => (at ? holding(HOARD).stamp(GLINT, ...at) : holding(HOARD))),
    ),
  };
}
