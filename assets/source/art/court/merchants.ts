import { grid } from '../lib/grid';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { FLESH, LINEN } from '../rooms/materials';

const { leaf, rose, blue, amber, gold, skin, red, night, teal } = RAMPS;
const SHOES = grid('eEEe...eEEe. ddddd..ddddd');
const BROWN = [skin[0], skin[1], skin[2], skin[2], skin[3]];

/** A grandmother in spectacles, who flips a coin. */
function shopkeeper(frame: number): Sheet {
  const sink = (frame >> 1) & 1;
  const toss = [0, 6, 10, 11, 9, 4, 0, 0][frame]!;
  const eyes =
    frame === 7
      ? '.ggg...ggg. gIIIgggIIIg g###g.g###g gIIIg.gIIIg .ggg...ggg.'
      : '.ggg...ggg. gww#gggww#g gww#g.gww#g gIIIg.gIIIg .ggg...ggg.';
  return new Sheet(34, 48)
    .stamp(SHOES, 11, 46)
    .limb(rose, [
      [22, 29 + sink, 2.6],
      [27, 33, 2.2],
    ])
    .limb(FLESH, [[29, toss > 5 ? 30 : 32, 2.2]])
    .limb(
      leaf,
      [
        [16, 31 + sink, 7],
        [16, 38, 9],
      ],
      { squash: 0.9 },
    )
    .limb(LINEN, [[18, 38, 6]], { edge: false })
    .limb(rose, [
      [9, 28 + sink, 3],
      [17, 30 + sink, 2.6],
      [22, 27 + sink, 2.4],
    ])
    .limb(rose, [
      [9, 29 + sink, 2.6],
      [8, 35, 2.2],
    ])
    .limb(FLESH, [[11, 37, 2.2]])
    .limb(LINEN, [[12, 6 + sink, 4.4]])
    .limb(LINEN, [[15, 15 + sink, 9]])
    .limb(FLESH, [[18, 19 + sink, 7.6]])
    .stamp(grid(eyes, { g: gold[0] }), 14, 14 + sink)
    .stamp(grid('ii...z....i ...q...q... ....qqq....'), 14, 20 + sink)
    .stamp(grid(toss && frame & 1 ? '.... YGGg' : '.YG. YGGg GGgg .gg.'), 28, 25 - toss)
    .outline();
}

/** A traveller with a feathered hat, and an egg that stirs. */
function trader(frame: number): Sheet {
  const sink = (frame >> 1) & 1;
  const stir = [0, 0, 0, 0, 1, -1, 1, 0][frame]!;
  return new Sheet(34, 52)
    .limb(night, [
      [13, 43, 2.4],
      [13, 49, 2],
    ])
    .limb(night, [
      [20, 43, 2.4],
      [20, 49, 2],
    ])
    .stamp(SHOES, 11, 50)
    .limb(LINEN, [
      [16, 33 + sink, 7],
      [15, 39, 8],
    ])
    .limb(blue, [
      [11, 33 + sink, 3.6],
      [10, 42, 4],
    ])
    .fill(8, 39, 15, 2, red[2])
    .limb(red, [
      [11, 29 + sink, 2],
      [21, 29 + sink, 2],
    ])
    .limb(BROWN, [[17, 21 + sink, 7.6]])
    .stamp(grid(frame === 2 ? 'ZZ..ZZ. ....... ....... ##..##.' : 'ZZ..ZZ. ....... w#..w#. w#..w#.'), 16, 17 + sink)
    .stamp(grid('.....y..... ........... ...Z...Z... ....ZZZ....'), 14, 22 + sink)
    .stamp(grid('.G. G.g .g.'), 9, 23 + sink)
    .limb(teal, [
      [12, 10 + sink, 1.4],
      [7, 5 + sink, 2.6],
      [2, 5 + sink * 2, 1.2],
    ])
    .limb(amber, [[17, 14 + sink, 13]], { squash: 0.24 })
    .limb(amber, [[17, 10 + sink, 6.4]], { squash: 0.75 })
    .fill(11, 12 + sink, 12, 1, red[1])
    .limb(rose.slice(1), [[27 + stir, 34, 4.4]], { squash: 1.25 })
    .stamp(grid('..ww. ..ww. w.... w..ww'), 25 + stir, 31)
    .limb(blue, [
      [10, 33 + sink, 2.8],
      [14, 39, 2.4],
      [21, 40, 2.2],
    ])
    .limb(BROWN, [[25, 40, 2.3]])
    .outline();
}

export function merchantSprites(): Record<string, Animation> {
  return { 'shopkeeper/idle': loop(7, times(8, shopkeeper)), 'trader/idle': loop(5, times(8, trader)) };
}
