import { grid } from '../lib/grid';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS, WHITE, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';

export function balloon(inside: Sheet, paper: Colour = WHITE): Sheet {
  return new Sheet(12, 14)
    .fill(1, 11, 10, 1, paper === WHITE ? RAMPS.cloud[1] : RAMPS.gold[2])
    .fill(1, 0, 10, 11, paper)
    .fill(0, 1, 12, 10, paper)
    .fill(4, 11, 3, 2, paper)
    .set(4, 13, paper)
    .stamp(inside, Math.floor((12 - inside.w) / 2), Math.floor((12 - inside.h) / 2))
    .outline();
}

const QUAVER = grid('..pp ..p. ..p. ppp. pp..');
const SNORES = [grid('bbb ..b .b. bbb'), grid('vvvvv ...v. ..v.. .v... vvvvv')] as const;

export const bubble = (): Record<string, Sheet | Animation> => ({
  alert: balloon(grid('.rq. rrrq rrrq rrrq .rq. .rq. .... .rq. .qq.'), RAMPS.gold[4]),
  question: balloon(grid('.bbbb. bb..bv ....bv ...bv. ..bv.. ..bv.. ...... ..bv.. ..vv..')),
  heart: balloon(grid('.rr..rr. rFRrrrrq rRrrrrrq rrrrrrrq .rrrrrq. ..rrrq.. ...qq...')),
  notes: loop(
    6,
    [0, 1, 3, 2].map((y) =>
      balloon(
        new Sheet(10, 9).stamp(QUAVER, 0, y).stamp(
          QUAVER.map(() => RAMPS.red[2]),
          5,
          4 - y,
        ),
      ),
    ),
  ),
  sleep: loop(
    2.5,
    times(3, (i) => {
      const inside = new Sheet(10, 9).stamp(SNORES[0], 0, 5 - (i >> 1));
      return balloon(i ? inside.stamp(SNORES[1], 4 + (i >> 1), 1 - (i >> 1)) : inside);
    }),
  ),
});
