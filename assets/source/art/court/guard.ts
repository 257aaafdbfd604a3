import { grid } from '../lib/grid';
import { loop, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { FLESH } from '../rooms/materials';

const { steel, red, gold, earth, blue } = RAMPS;
const AXE = grid('..4..... ..4..... .w43.... .w43..w. ..3..44w 23344444 .233334w ..2.233w ..2...4.');
const HAT = grid(
  '.......3443....... .....334w4432..... ....33444443322... ....33444433322... ....gGGGGGgggghh.. 233344444333332221 .1122222222221111.',
);
const SNORE = grid('wwww ..w. .w.. wwww');

function guard(nod: number, awake: boolean): Sheet {
  const [dark, pale] = [red, gold].map((ramp) => new Sheet(34, 62).limb(ramp, [[15, 43, 9]], { squash: 1.15 }));
  const striped = dark!.map((colour, x, y) => (x % 6 < 3 ? pale!.get(x, y) : colour));
  const sheet = new Sheet(34, 62)
    .limb(blue, [
      [12, 50, 2.6],
      [12, 59, 2],
    ])
    .limb(blue, [
      [19, 50, 2.6],
      [19, 59, 2],
    ])
    .stamp(grid('eEEe...eEEe.. eeeEEe.eeeEEe dddddd.dddddd'), 10, 59)
    .stamp(striped, 0, 0)
    .fill(7, 46, 17, 2, earth[1])
    .fill(16, 46, 3, 2, gold[4])
    .fill(27, 9, 1, 53, earth[3])
    .fill(28, 9, 1, 53, earth[2])
    .stamp(AXE, 25, 1)
    .limb(steel, [
      [8, 37, 3.4],
      [6, 45, 2.2],
    ])
    .limb(FLESH, [[7, 47, 2.2]])
    .limb(steel, [
      [22, 37, 3],
      [26, 41, 2.2],
    ])
    .limb(FLESH, [[28, 40, 2.6]])
    .limb(FLESH, [[16 + nod / 2, 28 + nod, 7]])
    .stamp(grid(awake ? 'ww..ww w#..w# ww..ww' : '....... ....... ###.###'), 14 + nod / 2, 25 + nod)
    .stamp(grid('....RR... ..eeRree. .eeeddeee .ed....de'), 13 + nod / 2, 28 + nod)
    .stamp(HAT, 7 + nod / 2, 18 + nod - (awake ? 2 : 0))
    .outline();
  return awake ? sheet : sheet.stamp(SNORE, 8 - nod * 2, 14 - nod * 3);
}

export function sleepyGuard(): Animation {
  return loop(3, [...[0, 1, 2, 3, 0, 1, 2, 3, 3].map((nod) => guard(nod, false)), guard(0, true)]);
}
