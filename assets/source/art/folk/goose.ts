import { grid } from '../lib/grid';
import { loop, once, times, type Animation } from '../lib/pack';
import { RAMPS, WHITE } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { Figure, shifted, turned } from '../people/figure';
import { frog } from '../people/frog';
import { REEL } from '../people/gait';
import { SHOUT } from '../people/props';

const { amber, steel } = RAMPS;
const drawn = (text: string): Sheet => grid(text, { a: amber[3], u: amber[2], f: amber[1] });

const BODY = grid(`
  w..............
  ww....wwwww....
  wwwwwwwwwwwww..
  4wwwwwwwwwwwww.
  .4wwwwwwwwwww4.
  .34wwwwwwwww44.
  ..334444444443.
  ....33333333...`);
const SQUASHED = grid(`
  ww..................
  .www..wwwwwwwww.....
  .4wwwwwwwwwwwwwwww..
  ..44wwwwwwwwwwwww44.
  ...333444444444333..`);
const RAISED = grid('w.w.w.... wwwww.w.. .wwwwww.. .4wwwwww. ..4wwwww. ..44wwwww ...44www4 ....4444.');
const WINGS = {
  folded: { part: grid('..wwwww. wwwwwww4 .4w4ww4. ..4444..'), at: [-5, -9] },
  half: { part: grid('ww.ww...... .wwwwwwww.. 4wwwwwwwww. ..44wwwwww4 .....44444.'), at: [-9, -13] },
  up: { part: RAISED, at: [-7, -17] },
  down: { part: turned(RAISED, 2).flipped(), at: [-8, -9] },
} as const;
const HEADS = {
  prim: drawn('.wwww...... wwww#w..... wwww#waa... wwwwwaaaaa. 4wwwwuuuu.. .444.......'),
  smug: drawn('.wwww...... wwwwww..... ww###waaaa. wwwwwaaaa.. 4wwiwuu.... .444.......'),
  cross: drawn('.w##w...... www##w..... www#rwaa... wwwwwaaaaaa 4wwwwuuuuu. .444.......'),
  honking: drawn('.w##w...aa. www##waaa.. www#raaf... wwwwwaQQ... 4wwwwurri.. .444.uuuuu.'),
  gaping: drawn('..a..u. ..aQQu. .waaru. w#wwww. w#wwww4 wwwww4. .444...'),
  dazed: drawn('.wwww...... ww#w#w..... www#wwaa... ww#w#aaaaa. 4wwwwuumi.. .444...ii..'),
};
/** Her kerchief, which she keeps even as a frog. */
const KERCHIEF = [grid('B.bBbb bbbwbv v..bv.'), grid('bB.Bbb .bbwbv bv.bv.')] as const;
const FOOT = drawn('.u.. aaau');

interface Pose {
  face: keyof typeof HEADS;
  /** From the body to the nape. */
  neck: readonly Point[];
  wing?: keyof typeof WINGS;
  feet?: readonly [Point, Point];
  body?: Point;
  flutter?: number;
}

const UPRIGHT = (sway: number, sink = 0): Point[] => [
  [3, -10],
  [4, -13],
  [3 + sway, -16 + sink],
];
const STRIDES: readonly Point[] = [
  [3, 0],
  [1, 0],
  [-2, 0],
  [-4, -1],
  [-2, -2],
  [2, -2],
];
const stride = (i: number, reach = 1): [Point, Point] => {
  const foot = (step: number): Point => [Math.round(STRIDES[step % 6]![0] * reach) - 1, STRIDES[step % 6]![1]];
  return [foot(i), foot(i + 3)];
};

function posed({ face, neck, wing = 'folded', feet = stride(0, 0.6), body = [0, 0], flutter = 0 }: Pose): Figure {
  const figure = new Figure(56, 36);
  const on = (point: Point): Point => shifted(point, ...body);
  const joints = neck.map(on);
  for (const foot of feet) figure.rod(on([0, -4]), shifted(foot, 1, -1), amber[2]).put(FOOT, shifted(foot, 0, -1));
  return figure
    .put(BODY, on([-8, -11]))
    .limb([WHITE, steel[4]], ...joints.map((joint) => shifted(joint, 1, 1)))
    .limb([WHITE, WHITE], ...joints)
    .put(KERCHIEF[flutter % 2]!, shifted(joints[1]!, -3, 0))
    .put(HEADS[face], shifted(joints.at(-1)!, -1, -4))
    .edged(WINGS[wing].part, on(WINGS[wing].at), steel[3]);
}

const FLAPS = ['up', 'half', 'down', 'half'] as const;
const FEATHER = grid('..ww .ww4 ww4. 3...');

export function goose(): Record<string, Animation> {
  const asFrog = (animation: Animation): Animation => ({
    ...animation,
    frames: animation.frames.map((frame) =>
      frame.stamp(drawn('aaa. uuuu').outline(), 13, 7).stamp(KERCHIEF[0].crop(2, 0, 3, 3), 8, 9),
    ),
  });
  return {
    idle: loop(
      5,
      [0, 0, 1, 1, 0, 0].map((sink, i) => posed({ face: i === 4 ? 'smug' : 'prim', neck: UPRIGHT(0, sink) }).drawn()),
    ),
    waddle: loop(
      10,
      [0, 1, 2, 0, 1, 2].map((beat, i) =>
        posed({
          face: 'prim',
          neck: UPRIGHT([2, 0, -1][beat]!),
          feet: stride(i),
          body: [0, beat === 1 ? 1 : 0],
        }).drawn(),
      ),
    ),
    honk: loop(
      12,
      FLAPS.map((wing, i) => {
        const figure = posed({
          face: i < 2 ? 'honking' : 'cross',
          neck: UPRIGHT(i < 2 ? 3 : -1, i < 2 ? -2 : 0),
          wing,
          body: [0, i < 2 ? -1 : 0],
          flutter: i,
        });
        return (i < 2 ? figure.glow(SHOUT[i]!, [17, -25]) : figure).drawn();
      }),
    ),
    charge: loop(
      22,
      times(6, (i) =>
        posed({
          face: i % 3 ? 'cross' : 'honking',
          neck: [
            [3, -9],
            [7, -9],
            [10, -8 - (i % 2)],
          ],
          wing: i % 3 ? 'half' : 'up',
          feet: stride(i, 1.6),
          body: [-3, i % 3 ? 0 : -1],
          flutter: i,
        }).drawn(),
      ),
    ),
    skid: loop(
      14,
      times(2, (i) =>
        posed({
          face: 'honking',
          neck: UPRIGHT(-4),
          wing: i ? 'up' : 'half',
          feet: [
            [4, 0],
            [7, -i],
          ],
          body: [-1, 2],
          flutter: i,
        }).drawn(),
      ),
    ),
    gape: loop(
      8,
      [0, 1].map((i) => posed({ face: 'gaping', neck: UPRIGHT(-1, 1 - i), wing: 'half', flutter: i }).drawn()),
    ),
    gloat: loop(
      9,
      [0, -2, -1, 0].map((hop, i) =>
        posed({
          face: 'smug',
          neck: UPRIGHT(-2, -1),
          wing: i % 2 ? 'half' : 'folded',
          body: [0, hop],
          feet: stride(i * 3, 0.6),
        }).drawn(),
      ),
    ),
    flat: once(12, [
      ...[0, 1, 0].map((rise) =>
        new Figure(56, 36)
          .put(FOOT.flipped(), [-13, -1])
          .put(SQUASHED, [-10, -4 - rise])
          .put(KERCHIEF[rise]!, [4, -4 - rise])
          .put(HEADS.honking, [9, -7 - rise * 2])
          .drawn(),
      ),
      ...[-3, 1, -1, 0].map((y) =>
        posed({ face: 'dazed', neck: UPRIGHT(-y, y), body: [0, y], wing: y < 0 ? 'up' : 'folded' }).drawn(),
      ),
    ]),
    dizzy: loop(
      7,
      REEL.map(([x, y]) =>
        posed({
          face: 'dazed',
          neck: UPRIGHT(x * 3, 2 + y),
          body: [0, 3],
          feet: [
            [6, -1],
            [8, -2],
          ],
        }).drawn(),
      ),
    ),
    flutter: loop(
      18,
      FLAPS.map((wing, i) =>
        posed({ face: 'honking', neck: UPRIGHT(1, -1), wing, feet: stride(i * 2), flutter: i }).drawn(),
      ),
    ),
    frog: asFrog(frog().idle!),
    frogHop: asFrog(frog().hop!),
    feathers: once(
      14,
      times(8, (age) =>
        [-1, -0.45, 0.3, 1].reduce(
          (sheet, way, i) =>
            age > 5 + (i % 2)
              ? sheet
              : sheet.stamp(
                  ((age + i) % 4 < 2 ? FEATHER : FEATHER.flipped()).outline(steel[2]),
                  21 + way * 7 * Math.sqrt(age + 1),
                  16 - (3 - Math.abs(way) * 2) * 4 * Math.sqrt(Math.min(age, 2)) + Math.max(0, age - 2) * 2,
                ),
          new Sheet(48, 36),
        ),
      ),
    ),
  };
}
