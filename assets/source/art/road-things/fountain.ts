import { grid } from '../lib/grid';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS, WHITE } from '../lib/palette';
import { Sheet } from '../lib/sheet';

const { blue } = RAMPS;

/** The king, chin up and hands on hips, with the one part of him that is real gold. */
const STATUE = grid(`
  ...G.GG.G...
  ...GYGGGg...
  ...gGrggh...
  ...444443...
  ..34144132..
  ..34444332..
  ...w4114w...
  ....4ww3....
  .4433443332.
  43.44w4332.2
  4.34444432.2
  .34444443322
  ..11GGg111..
  ..34444332..
  ...43..32...
  ..443..332..`);
const BOWL = grid(`
  w44444444444443332
  .2333333333332221.
  ...122222222111...
  .......1221.......
  .......4432.......
  .......4332.......
  ......443322......`);
const BASIN = grid(`
  ..22222222222222222222222222..
  441111111111111111111111111132
  w44444444444444444444444433332
  333333333333333333333333222221
  .1111111111111111111111111111.
  .443314433314YG31443331332221.
  .433314333314Gg3143333132221.
  .222212l2221222212222212l1111.
  .4314433314433331443331l32121.
  3lL3333333333333333332lLl22221`);

function stonework(): Sheet {
  return new Sheet(30, 34)
    .stamp(BASIN, 0, 24)
    .stamp(BOWL, 6, 19)
    .fill(10, 18, 10, 1, RAMPS.steel[2])
    .stamp(STATUE, 9, 2);
}

function flowing(phase: number): Sheet {
  const sheet = stonework()
    .fill(2, 24, 26, 2, (x, y) => (x > 11 && x < 18 ? null : (x + phase * 2 + y * 3) % 8 < 2 ? blue[4] : blue[y - 22]))
    .fill(7, 18, 16, 1, (x) => ((x + phase) % 4 ? blue[3] : WHITE))
    .outline();
  const jet = new Sheet(16, 36);
  times(30, (step) => {
    const t = step / 29;
    const [x, y] = [11.5 - t * 9, 3 - t * 16 + t * t * 38];
    const glint = (Math.floor(step / 2) - phase + 4) % 4 === 0;
    jet.set(x + 1, y + 0.5, blue[2]).set(x, y, glint ? WHITE : blue[3]);
  });
  jet
    .set(1, 24 - (phase % 2), WHITE)
    .set(5 + (phase >> 1), 24 - ((phase + 1) % 3), blue[4])
    .fill(2, 25, 3, 1, WHITE);
  return sheet.stamp(jet, 0, 0).stamp(jet.flipped(), 16, 0);
}

export const fountain = (): Record<string, Sheet | Animation> => ({
  dry: stonework().outline(),
  flowing: loop(10, times(4, flowing)),
});
