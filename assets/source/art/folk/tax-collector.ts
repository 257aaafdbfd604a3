import { grid } from '../lib/grid';
import { loop, once, times, type Animation } from '../lib/pack';
import { RAMPS, WHITE } from '../lib/palette';
import { leaning } from '../people/figure';
import { BRACED, BREATH, WALK } from '../people/gait';
import { acted, dizzy, fleeing, holding, posed, withFaces, type Person, type Pose } from '../people/person';
import { FLARE, HELD_COIN, SHOUT } from '../people/props';
import { flyingApart } from './flying-apart';

const { teal, steel } = RAMPS;

const HEADS = withFaces(
  grid(`
    w...222110.....
    ww..211110.....
    4ww.211100.....
    .4w.211100.....
    ..4wrrGYqq.....
    .222211111100..
    ..00000000000..
    ..43sSSSSSS....
    .443sSSSSSSS...
    .43ssSSSSSSSSF.
    .33zsSSSSSssRRr
    ..3.zSSSSS.....
    ..wwwzssssww...
    .w4w4w4w4w4w4..`),
  [5, 7],
  {
    sour: '.333.3. 1w#1w#. .II.I.. ....... ..yyy..',
    blink: '....... 1##1##. .II.I.. ....... ..yyy..',
    stern: '.##..#. 1w#1w#. .II.I.. ....... .#www..',
    calling: '.33..3. 1w#1w#. .II.I.. ..##... ..Qr...',
    smug: '....... 1##1##. .II.I.. #...... .####..',
    dazed: '#w.ww.. ww.w#.. ....... ...#... ...m...',
    scared: 'ww.ww.. w#.w#.. ....... ..##... ..QQ...',
  },
);
type Face = keyof typeof HEADS;
const GOWN = grid(`
  ..877766..
  .87G77G65.
  .877GG665.
  .877Yg665.
  .87776655.
  .87776655.
  8777676655
  8777676655
  CWCWCCcCcc`);
const LEDGER = grid(`
  YGrrrGgW
  GRRRrrgC
  RRrrrrqW
  RrrGGrqC
  RrGrrrqW
  RrrGGrqC
  RrrrrGqW
  RrrGGrqC
  RrrrrrqW
  RrrrrrqC
  RrGGGGqW
  RrrrrrqC
  RrrrrqqW
  GrqqqqgC
  Ggqqqhhc`);
const OPEN_LEDGER = grid('.WWWWc.WWWW. WW11WWcW11WW WWWWWWcWWWWW rrrrrqqrrrrq');
const BELL = grid('..E.. ..E.. .YGg. .YGg. YGGgh ..H..');
const STAMP = grid('..JEE.. ..EEe.. ...e... ...e... JJEEEee rrrrrqq');
const QUILL = grid('ww. www .w4 ..3');
const PAGE = grid('WWWW W11W WWWW W1WC WWCC');
const SPLAT = grid('r.......r ..r...r.. .rrRRRrr.');

const COLLECTOR: Person<Face> = {
  canvas: [64, 44],
  heads: HEADS,
  headAt: [-7, -26],
  torso: GOWN,
  torsoAt: [-5, -12],
  shoulders: [
    [-3, -11],
    [2, -11],
  ],
  sleeve: [teal[3], teal[1]],
  hand: grid('SS sz'),
  legwear: {
    near: [WHITE, steel[3]],
    far: [steel[3], steel[2]],
    nearShoe: grid('1G..1 11110'),
    farShoe: grid('0g..0 00000'),
  },
};

/** The ledger is always between him and whoever he faces. */
const guarded = (pose: Pose<Face>, push = 0, lift = 0): Pose<Face> => ({
  far: [4 + push, -9 - lift],
  farHolds: holding(LEDGER, 1, -6),
  near: [-5, -6],
  ...pose,
});

export function taxCollector(): Record<string, Animation> {
  const stamp = holding(STAMP, -2, -1);
  const overhead = holding(STAMP.flipped(), -2, -2);
  const peering = (face: Face, i: number): Pose<Face> => guarded({ face, head: [0, i % 2], body: [0, i % 2] });
  const lookingBack: Person<Face> = {
    ...COLLECTOR,
    heads: { ...HEADS, sour: HEADS.sour.flipped(), stern: HEADS.stern.flipped() },
    headAt: [-8, -26],
  };
  return {
    idle: loop(
      5,
      acted(COLLECTOR, [...BREATH, ...BREATH], (sink, i) =>
        guarded({ face: i === 5 ? 'blink' : 'sour', head: [0, sink] }),
      ),
    ),
    walk: loop(
      7,
      acted(COLLECTOR, WALK, ({ feet, bob, swing }) =>
        guarded({
          face: 'sour',
          feet,
          body: [0, bob - 1],
          head: [-1, 0],
          near: [-6 - Math.round(swing), -7],
          nearHolds: holding(QUILL, -2, -4),
        }),
      ),
    ),
    ring: loop(
      14,
      [0, 2, 3, 1].map((swing, i) =>
        posed(
          COLLECTOR,
          guarded({
            face: 'calling',
            body: [0, -1],
            near: [-13 + swing, -21],
            nearHolds: holding(leaning(BELL, swing > 1 ? 1 : -1), -3, 0),
          }),
        )
          .glow(SHOUT[i % 2]!.flipped(), [-22, -23])
          .drawn(),
      ),
    ),
    advance: loop(
      11,
      acted(COLLECTOR, WALK, ({ feet, bob }) =>
        guarded(
          {
            face: 'stern',
            feet,
            body: [0, bob],
            head: [1, 1],
            torso: leaning(GOWN, 1),
            near: [-9, -9],
            nearHolds: stamp,
          },
          1,
        ),
      ),
    ),
    raise: once(
      14,
      acted(COLLECTOR, [-13, -20, -25, -27, -26], (height, i) =>
        guarded({
          face: 'stern',
          feet: BRACED,
          body: [-1, i > 1 ? -1 : 0],
          head: [-1, 0],
          torso: leaning(GOWN, -1),
          near: [-11, height],
          nearHolds: overhead,
        }),
      ),
    ),
    stamp: once(
      14,
      [4, 4, 3, 1].map((lunge, i) => {
        const figure = posed(
          COLLECTOR,
          guarded({
            face: i < 2 ? 'calling' : 'sour',
            feet: BRACED,
            body: [lunge, 1],
            head: [1, 1],
            torso: leaning(GOWN, 2),
            near: [14 - i, -5 - (i >> 1) * 2],
            nearHolds: stamp,
          }),
        );
        return (
          i < 2
            ? figure
                .glow(SPLAT, [15, -3 - i])
                .glow(grid('www..... ...ww... .....w.. ......w. .......w .......w'), [10, -24 + i * 8])
            : figure
        ).drawn();
      }),
    ),
    block: once(
      16,
      [-2, -1, 0].map((recoil, i) => {
        const figure = posed(
          COLLECTOR,
          guarded({ face: 'blink', feet: BRACED, body: [recoil, 1], head: [-1, 2] }, 2, 4),
        );
        return (i === 0 ? figure.glow(FLARE, [8, -18]) : figure).drawn();
      }),
    ),
    // He misses the knight, looks high and low, and only then over his shoulder.
    turn: once(6.6, [
      ...acted(COLLECTOR, ['blink', 'scared', 'scared'] as const, peering),
      ...acted(lookingBack, ['sour', 'sour', 'stern'] as const, (face, i) => ({
        ...peering(face, i),
        feet: WALK[i * 2]!.feet,
      })),
    ]),
    count: loop(
      9,
      times(6, (i) =>
        posed(COLLECTOR, {
          face: 'smug',
          head: [1, 1],
          far: [6, -8],
          farHolds: holding(OPEN_LEDGER, -3, -4),
          near: [4 + (i % 3), -13 + (i % 2)],
          nearHolds: holding(QUILL, -2, -3),
        })
          .edged(HELD_COIN, [11, -19 - [0, 4, 6, 6, 4, 0][i]!])
          .drawn(),
      ),
    ),
    wave: loop(
      8,
      acted(COLLECTOR, [0, 2, 3, 1], (flick) =>
        guarded({ face: 'blink', head: [-1, 0], near: [-9 - flick, -15 + flick] }, 0, -3),
      ),
    ),
    papers: flyingApart([PAGE, PAGE, LEDGER.crop(0, 0, 8, 9), PAGE, BELL, PAGE]),
    dizzy: dizzy(COLLECTOR),
    flee: fleeing(COLLECTOR),
  };
}
