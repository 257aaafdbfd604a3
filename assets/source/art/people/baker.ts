import { grid } from '../lib/grid';
import { loop, once, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import type { Point, Sheet } from '../lib/sheet';
import { BAGUETTE, LOAF } from '../road-things/bread';
import { leaning } from './figure';
import { BRACED, BREATH } from './gait';
import { acted, dizzy, fleeing, holding, posed, withFaces, type Person } from './person';
import { DROP } from './props';

const { cloud, blue } = RAMPS;

const HEADS = withFaces(
  grid(`
    ...wwww.www...
    ..wwwwwwwww4..
    .wwwwwwwww443.
    .ww4www4ww433.
    ..w4www4w433..
    ...4w4w4w43...
    ...444444332..
    ..DdsSSSSSS...
    ..DzsSSSSSSS..
    ..szsSSSSSFRr.
    ...zsiSSSSRrr.
    ...zsSSSSSSs..
    ....zssssss...`),
  [4, 7],
  {
    grumpy: '.DD..DD... ..#..#.... .......... D........D .DDDDDDDD. ....zz....',
    blink: '.......... .##..##... .......... D........D .DDDDDDDD. ....zz....',
    fierce: '.DDD.DD... ..w#.w#... D........D D........D .DDDDDDDD. ...wwww...',
    shouting: '.DD..DD... ..#..#.... .......... DDDDDDDDDD ...#ww#... ...#rr#... ....ss....',
    dazed: '.#w.ww.... .ww.w#.... .......... .......... .DDDDDDD.. D...m...D. ....m.....',
    scared: '.ww.ww.... .w#.w#.... D........D .DDDDDDDD. ....##.... ....QQ....',
  },
);
const SMOCK = grid(`
  ...wRrrrq4...
  .wwwwrrq4443.
  wwwwwwr444433
  wwwwww4#44#43
  wwwww44444443
  4vvvvvvvvvvV3
  .BwBwBwbwbvv.
  .BwBwBwbwbv..
  ..b4b4b4b3v..`);

const BAKER: Person<keyof typeof HEADS> = {
  canvas: [56, 42],
  heads: HEADS,
  headAt: [-7, -24],
  torso: SMOCK,
  torsoAt: [-6, -11],
  shoulders: [
    [-5, -10],
    [4, -10],
  ],
  sleeve: [cloud[4], cloud[1]],
  hand: grid('SSs Ssz'),
  legwear: {
    near: [blue[1], blue[0]],
    far: [blue[0], blue[0]],
    nearShoe: grid('JE.. EEEe'),
    farShoe: grid('Ee.. eeed'),
  },
};

/** His arm goes round like a mill, so the throw can be seen coming. */
const WHIRL: readonly Point[] = [
  [-13, -10],
  [-14, -15],
  [-12, -20],
  [-9, -21],
  [-11, -15],
  [-10, -8],
];

function throwing(bread: Sheet, name: string): Record<string, Animation> {
  const held = holding(bread, 1 - (bread.w >> 1), 1 - bread.h);
  const tossed = (height: number): ReturnType<typeof holding> => holding(bread, 2 - (bread.w >> 1), -bread.h - height);
  return {
    [`${name}/idle`]: loop(
      9,
      acted(BAKER, [0, 0, 4, 7, 8, 7, 4, 0], (toss, i) => ({
        face: i === 7 ? 'blink' : 'grumpy',
        body: [0, i === 1 || i === 7 ? 1 : 0],
        near: [-8, -6],
        far: [bread.w > 8 ? 13 : 10, i === 2 ? -9 : -7],
        farHolds: tossed(toss),
      })),
    ),
    [`${name}/windUp`]: loop(
      18,
      acted(BAKER, WHIRL, (near, i) => ({
        face: 'fierce',
        feet: [
          [-5, 0],
          [5, -2 - (i % 3 ? 1 : 0)],
        ],
        body: [-2, 0],
        head: [-1, 0],
        torso: leaning(SMOCK, -2),
        near,
        far: [11, -13],
        nearHolds: held,
      })),
    ),
  };
}

export function baker(): Record<string, Animation> {
  const swoosh = grid('wwww..... ....ww... ......w.. .......w. .......w. ........w');
  return {
    ...throwing(LOAF, 'arc'),
    ...throwing(BAGUETTE, 'straight'),
    throw: once(
      14,
      [3, 3, 2, 0, -2].map((lunge, i) => {
        const figure = posed(BAKER, {
          face: i < 3 ? 'shouting' : 'fierce',
          feet: i < 2 ? [[-7, -2], BRACED[1]] : BRACED,
          body: [lunge, i === 1 ? 1 : 0],
          head: [lunge >> 1, i < 3 ? 1 : 0],
          torso: leaning(SMOCK, Math.min(2, lunge)),
          near: (
            [
              [10, -15],
              [10, -8],
              [6, -5],
              [-6, -6],
              [-12, -13],
            ] as const
          )[i],
          far: i < 3 ? undefined : [8, -8],
        });
        return (i < 2 ? figure.glow(swoosh, [8 + i * 2, -24 + i * 5]) : figure).drawn();
      }),
    ),
    rest: loop(
      7,
      BREATH.map((sink, i) =>
        posed(BAKER, {
          face: sink ? 'blink' : 'shouting',
          body: [0, 1],
          head: [1, 1 + sink],
          near: [-2 + i, -17 + sink],
          far: [7, -6],
        })
          .glow(DROP, [-11 - i, -21 + i * 2])
          .drawn(),
      ),
    ),
    dizzy: dizzy(BAKER),
    flee: fleeing(BAKER),
  };
}
