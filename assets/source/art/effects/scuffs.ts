import { grid } from '../lib/grid';
import { times, type Animation } from '../lib/pack';
import { RAMPS, WHITE } from '../lib/palette';
import type { Point } from '../lib/sheet';
import { turned } from '../people/figure';
import { around, burst, easeOut, puff, star } from './shapes';

const { gold, blue } = RAMPS;
const LEAVES = ['..MM .MLl MLl. lk..', 'MML. .Llk', 'Ml lk'].map((text) => grid(text));

/** What the knight's sword, boots and shield knock off things. Those that fly one way fly left. */
export const scuffs = (): Record<string, Animation> => ({
  clash: burst(24, 6, [40, 24], (sheet, t, i) => {
    if (i < 2) star(sheet, [20, 16], 4, 9 - i * 3, 2.5, i ? gold[3] : WHITE);
    for (const turns of [0.5, 0.57, 0.66, 0.84, 0.93, 1]) {
      const at = (far: number): Point => around([20, 16 + t * t * 5], turns, far, 0.85);
      const far = 7 + easeOut(t) * 12;
      sheet.line(at(far - 5 * (1 - t)), at(far), gold[i < 3 ? 4 : 3]).set(...at(far), i < 4 ? WHITE : gold[2]);
    }
  }),
  sparks: burst(24, 5, [16, 12], (sheet, t, i) =>
    times(3, (k) => {
      const at = (far: number): Point => around([15, 11 + t * t * 2], 0.53 + k * 0.055, far);
      const far = 4 + easeOut(t) * (10 - k * 2);
      sheet.line(at(far - 3 * (1 - t)), at(far), i < 2 ? WHITE : gold[i < 4 ? 3 : 2]);
    }),
  ),
  spray: burst(20, 6, [20, 16], (sheet, t, i) => {
    if (i < 4) puff(sheet, [blue[4], WHITE], [16 - t * 7, 14 - t * 5], 2.8 - t * 2, t);
    times(4, (k) => {
      const [x, y] = [16 - t * (6 + k * 3), 13 - (40 - k * 7) * t * (1 - t * 0.85)];
      sheet.fill(Math.round(x), Math.round(y), i < 4 ? 2 : 1, i < 3 ? 2 : 1, k % 2 ? blue[4] : WHITE);
    });
  }),
  leaves: burst(14, 8, [28, 32], (sheet, t, i) =>
    times(5, (k) => {
      const [x, y] = around([22, 11], 0.32 + k * 0.09, 3 + easeOut(t) * (10 + ((k * 5) % 9)), 0.6);
      const leaf = LEAVES[i > 5 ? 2 : k % 2]!;
      if (i < 7 || k % 2) sheet.stamp(turned(leaf, (i >> 1) + k), x + Math.sin(t * 7 + k), y + t * t * 9);
    }),
  ),
});
