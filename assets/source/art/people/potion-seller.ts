import { grid } from '../lib/grid';
import { loop, once, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { leaning, shifted } from './figure';
import { BREATH } from './gait';
import { acted, withFaces, type Held, type Person } from './person';
import { GLINT, HELD_COIN } from './props';

const { rose, plum } = RAMPS;

const HEADS = withFaces(
  grid(`
    ....4ww4......
    ....w443......
    ..w.4433.4....
    ..4www44443...
    .w44ww444433..
    4ww4zsssss43..
    w44zsssssss...
    44yzsssssssS..
    .3yzsssssssz..
    ..3yzssssss...
    ....yzzzzy....`),
  [4, 5],
  {
    peering: '.DD..DD.. DIw#DIw#. .II..II.. ......... ...QQQ...',
    blink: '.DD..DD.. DI##DI##. .II..II.. ......... ...QQQ...',
    beaming: '.DD..DD.. Dww#Dww#. .wI..wI.. ..Qwww... ...Qrr...',
  },
);
const COAT = grid(`
  ...AimGmnn..
  ..Aiim8mmnn.
  ..iimm7mmnn.
  .AiRm8mBmGnn
  .iirm7mbmgnn
  .ideeeGeeedn
  Aiimmm6mmmnn
  iimmm766mmnn
  GGGGg776ggg.`);
const FLASK = grid('..J.. ..I.. .I8B. I8T87 I8877 .777.');

const SELLER: Person<keyof typeof HEADS> = {
  canvas: [40, 36],
  heads: HEADS,
  headAt: [-7, -21],
  torso: COAT,
  torsoAt: [-6, -10],
  shoulders: [
    [-4, -9],
    [3, -9],
  ],
  sleeve: [rose[3], rose[1]],
  hand: grid('ss sz'),
  legwear: {
    near: [plum[1], plum[0]],
    far: [plum[1], plum[0]],
    nearShoe: grid('...G gGGg'),
    farShoe: grid('...g hggh'),
  },
};

const fizzing =
  (frame: number): Held =>
  (figure, hand) =>
    figure
      .edged(FLASK, shifted(hand, -1, -6))
      .glow(grid(frame % 2 ? 'T' : '.T. T.8 .8.'), shifted(hand, frame % 3, -9 - (frame % 4) * 2));

export function potionSeller(): Record<string, Animation> {
  return {
    idle: loop(
      5,
      acted(SELLER, [...BREATH, ...BREATH], (sink, i) => ({
        face: i === 5 ? 'blink' : 'peering',
        head: [0, sink],
        near: [-6, -5],
        far: [9, -7],
        farHolds: fizzing(i),
      })),
    ),
    pitch: loop(
      8,
      acted(SELLER, [0, 1, 2, 1], (sway, i) => ({
        face: sway ? 'beaming' : 'peering',
        body: [0, sway === 1 ? -1 : 0],
        torso: leaning(COAT, sway - 1),
        head: [sway - 1, 0],
        near: [-10, -9 - sway * 2],
        far: [10, -12 - sway],
        farHolds: fizzing(i),
      })),
    ),
    sell: once(
      12,
      acted(SELLER, [0, 5, 9, 11, 9, 5, 0], (toss, i) => ({
        face: 'beaming',
        body: [0, toss > 5 ? -1 : 0],
        near: [-7, -6],
        far: [9, -9],
        farHolds: (figure, hand) => {
          figure.edged(HELD_COIN, shifted(hand, -1, -5 - toss));
          if (i === 3) figure.glow(GLINT, shifted(hand, 2, -19));
        },
      })),
    ),
    refuse: loop(
      9,
      acted(SELLER, [-1, 0, 1, 0], (shake) => ({
        face: 'blink',
        head: [shake, 0],
        near: [-7, -6],
        far: [10 + shake * 2, -14],
      })),
    ),
  };
}
