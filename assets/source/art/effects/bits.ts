import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS, WHITE } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { turned } from '../people/figure';
import { around, burst, easeOut, puff } from './shapes';

const { blue, cream } = RAMPS;
const STONES = ['.443. 44332 43322 .221.', '443 332 .21', '43 21'].map((text) => grid(text));
const NOTE = grid('...YG. ...YGG ...Y.G ...Y.. .YYG.. YwGg.. .Gg...');
const BEADS = ['..I .wI IIB .B.', 'wI IB', 'I'].map((text) => grid(text));

function tumbling(fps: number, size: number, pictures: readonly string[]): Animation {
  const half = pictures
    .map((text) => grid(text))
    .map((piece) => new Sheet(size, size).stamp(piece, (size - piece.w) >> 1, (size - piece.h) >> 1));
  return loop(fps, [...half, ...half.map((piece) => turned(piece, 2).flipped())]);
}

function splash(sheet: Sheet, t: number, i: number): void {
  const [height, spread] = [[7, 14, 12, 7, 3, 0, 0][i]!, 3 + easeOut(t) * 7];
  const water = (_: number, y: number): string => (y < 24 - height * 0.55 ? WHITE : blue[y < 22 ? 4 : 3]);
  sheet.polygon(
    [
      [14 - spread * 0.6, 24],
      [13 - spread, 24 - height * 0.8],
      [15 - spread * 0.5, 24 - height * 0.4],
      [14, 24 - height * 1.2],
      [14, 24],
    ],
    water,
  );
  for (const [reach, rise, bead] of [
    [12, 52, 1],
    [7, 76, 1],
    [3, 62, 2],
    [10, 34, 2],
  ] as const) {
    if (i > 0) sheet.stamp(BEADS[i > 4 ? 2 : bead]!, 12 - reach * t, 20 - rise * t * (1 - t * 0.95));
  }
  sheet
    .fill(Math.round(12 - spread), 23, i < 5 ? Math.round(spread) + 2 : 8 - i, 1, WHITE)
    .stamp(sheet.flipped(), 0, 0);
}

function rubble(sheet: Sheet, t: number, i: number): void {
  times(
    5,
    (k) =>
      t < 0.8 &&
      puff(
        sheet,
        [cream[2], cream[3]],
        around([20, 20], k / 5, 4 + easeOut(t) * 6),
        6 - t * 5,
        Math.max(0, t * 2 - 0.5),
      ),
  );
  times(10, (k) => {
    const [x, y] = around([18, 18], k / 10 + 0.03, 5 + easeOut(t) * (5 + noise(k, 3) * 8));
    sheet.stamp(turned(STONES[Math.min(2, (k % 3) + (i > 5 ? 1 : 0))]!, i + k), x, y - t * 14 + t * t * 18);
  });
}

export const bits = (): Record<string, Animation> => ({
  splash: burst(16, 7, [28, 24], splash),
  rubble: burst(16, 8, [40, 40], rubble),
  note: burst(9, 7, [12, 20], (sheet, t, i) =>
    sheet.stamp(i < 6 ? NOTE : grid('..Y ..Y GG.'), 3 + Math.sin(t * 6) * 2.4, 13 - t * 12),
  ),
  sweat: burst(14, 5, [20, 12], (sheet, t, i) => {
    sheet.stamp(BEADS[i < 3 ? 0 : i - 2]!, 5 - t * 5, 5 - t * 16 + t * t * 19).stamp(sheet.flipped(), 0, 0);
  }),
  confetti: tumbling(12, 6, ['wwww wwww wwww', '..ww .www www. ww..', '...w ..w. .w.. w...', 'ww ww ww ww']),
  leaf: tumbling(7, 8, [
    '...MML .MMLLl MLLLl. lLll.. k.....',
    '.MMML. MLLLLl .lll..',
    'MMLLL. .llllk',
    'ML... LML.. .LLl. ..llk',
  ]),
});
