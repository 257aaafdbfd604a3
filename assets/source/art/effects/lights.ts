import { grid } from '../lib/grid';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS, WHITE } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { around, burst, easeOut, glint, star } from './shapes';

const { gold, blue, amber } = RAMPS;
const NEAR_STAR = grid('..Y.. .YwG. YYYGG .GGG. .G.g.');
const FAR_STAR = grid('.G. GYg .g.');

function hit(sheet: Sheet, t: number, i: number): void {
  const centre = [12, 12] as const;
  if (i === 0) star(star(sheet, centre, 4, 9, 4, gold[3], 0.125), centre, 4, 13, 4, WHITE);
  else if (i === 1)
    star(star(star(sheet, centre, 8, 12.5, 5.5, amber[2]), centre, 8, 10.5, 4.2, gold[3]), centre, 8, 7, 3, WHITE);
  else
    times(8, (ray) => {
      const reach = ray % 2 ? 9.5 : 11.4;
      sheet.line(
        around([11.5, 11.5], ray / 8, reach * (t * 1.1 - 0.1)),
        around([11.5, 11.5], ray / 8, reach),
        [WHITE, gold[3], amber[3]][i - 2],
      );
    });
}

function shield(frame: number): Sheet {
  const sheet = Sheet.of(28, 32, (x, y) => {
    const [u, v] = [(x - 13.5) / 14, (y - 15.5) / 16];
    const far = Math.hypot(u, v);
    const chase = Math.cos(Math.atan2(v, u) * 2 - (frame / 8) * Math.PI * 2);
    if (far > 1) return null;
    if (far > 0.925) return chase > 0.6 ? WHITE : blue[chase > -0.4 ? 4 : 3];
    if (far > 0.72 && far < 0.82 && u < -0.25 && v < -0.35) return WHITE;
    return `${blue[3]}${far > 0.82 ? '80' : '28'}`;
  });
  return glint(sheet, [21, 24], [0, 1, 2, 1][frame % 4]!, blue[4], WHITE);
}

export const lights = (): Record<string, Animation> => ({
  hit: burst(24, 5, [24, 24], hit),
  sparkle: burst(20, 6, [18, 18], (sheet, t, i) => {
    if (i < 4) glint(sheet, [9, 9], [4, 7, 4, 1][i]!, gold[3], WHITE);
    if (i > 0)
      times(4, (k) =>
        glint(sheet, around([9.5, 9.5], k / 4 + 0.125, 3 + easeOut(t) * 7), i < 5 ? 1 : 0, gold[i < 4 ? 4 : 3], WHITE),
      );
  }),
  twinkle: burst(14, 5, [8, 8], (sheet, _, i) => glint(sheet, [4, 4], [1, 2, 3, 1, 0][i]!, gold[4], WHITE)),
  stars: loop(
    12,
    times(8, (frame) => {
      const sheet = new Sheet(22, 12);
      times(3, (k) => {
        const turns = (k + frame / 8) / 3;
        const [x, y] = around([11, 6], turns, 8, 0.36);
        const shape = y > 5 ? NEAR_STAR : FAR_STAR;
        sheet.set(...around([11, 6], turns - 0.12, 8, 0.36), gold[4]).stamp(shape, x - shape.w / 2, y - shape.h / 2);
      });
      return sheet;
    }),
  ),
  ring: burst(22, 5, [28, 12], (sheet, t) => {
    const [rx, thickness] = [6 + easeOut(t) * 8, 0.5 - t * 0.33];
    sheet.ellipse(14, 6, rx, rx * 0.36, (x, y) => {
      const hollow = Math.hypot((x - 13.5) / rx, (y - 5.3) / (rx * 0.36)) < 1 - thickness;
      return hollow || (t === 1 && x % 4 < 2) ? null : t < 0.6 && y > 4 ? WHITE : blue[4];
    });
  }),
  shield: loop(12, times(8, shield)),
});
