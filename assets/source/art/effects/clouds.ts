import { times, type Animation } from '../lib/pack';
import { RAMPS, WHITE, type Colour } from '../lib/palette';
import type { Sheet } from '../lib/sheet';
import { around, burst, easeOut, glint, puff } from './shapes';

const { cream, cloud, plum, leaf } = RAMPS;
const DUST = [cream[3], cream[4]] as const;
const STEAM = [cloud[1], WHITE] as const;

/** Lumps that fly out from the middle of a 24 px square and thin away. */
function billow(sheet: Sheet, t: number, colours: (lump: number) => readonly [Colour, Colour]): void {
  times(7, (lump) => {
    const radius = (lump % 2 ? 3.6 : 4.6) * (t === 0 ? 0.7 : 1.15 - t * 0.8);
    puff(
      sheet,
      colours(lump),
      around([12, 12], lump / 7 + 0.1 + t * 0.05, 3 + easeOut(t) * 6.6),
      radius,
      Math.max(0, t * 1.9 - 0.9),
    );
  });
  if (t < 0.4) puff(sheet, colours(0), [12, 12], 5.5 - t * 5);
}

function mirrored(sheet: Sheet): Sheet {
  return sheet.stamp(sheet.flipped(), 0, 0);
}

export const clouds = (): Record<string, Animation> => ({
  dustRun: burst(18, 5, [12, 10], (sheet, t, i) => {
    puff(sheet, DUST, [8 - easeOut(t) * 4, 8 - t * 4], [2, 3, 3.2, 2.6, 1.6][i]!, t * t);
    if (i > 0 && i < 4) puff(sheet, DUST, [10 - t * 2, 9], 1.8 - t);
  }),
  dustJump: burst(20, 5, [20, 14], (sheet, t, i) => {
    if (i < 3) sheet.line([8, 11 - i * 3], [9, 6 - i * 3], DUST[1]);
    mirrored(puff(sheet, DUST, [7 - easeOut(t) * 4, 12 - t * 3], [2.4, 3.2, 2.8, 2.3, 1.4][i]!, t * t));
  }),
  dustLand: burst(20, 6, [32, 10], (sheet, t, i) => {
    if (i < 4) puff(sheet, DUST, [13 - easeOut(t) * 5, 9], 2.4 - t * 2);
    if (i < 2) sheet.fill(6 - i * 3, 9, 9, 1, DUST[1]);
    mirrored(puff(sheet, DUST, [10 - easeOut(t) * 7.5, 8 - t * 3], [2.4, 3.6, 3.4, 2.8, 2.2, 1.4][i]!, t * t));
  }),
  poof: burst(18, 7, [24, 24], (sheet, t) => billow(sheet, t, () => STEAM)),
  hex: burst(16, 7, [24, 24], (sheet, t, i) => {
    billow(sheet, t, (lump) => (lump % 3 === 1 ? [leaf[3], leaf[4]] : [plum[2], plum[3]]));
    if (i < 2) sheet.ellipse(12, 12, 3.5 - i, 3.5 - i, i ? leaf[4] : RAMPS.gold[3]);
    else times(3, (k) => glint(sheet, around([12, 12], k / 3 + t * 0.5, 2 + t * 7), i < 5 ? 2 : 1, leaf[4], WHITE));
  }),
  smoke: burst(6, 9, [16, 28], (sheet, t) => {
    const [x, y, radius, spent] = [
      7 + Math.sin(t * 5) * 1.5 + t * 2,
      25 - t * 20,
      2 + Math.sin(t * 2.5) * 2.6,
      Math.max(0, t * 2.2 - 1.1),
    ];
    const colours = [cloud[2], cloud[3]] as const;
    puff(
      puff(sheet, colours, [x - radius * 0.7, y + radius * 0.5], radius * 0.65, spent),
      colours,
      [x, y],
      radius,
      spent,
    );
  }),
});
