import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { RAMPS, tone, type Colour } from '../lib/palette';
import type { Bead, Sheet } from '../lib/sheet';

const SPRIGS = ['.ww. wwww www. .w..', '.www wwww .ww. ..w.', 'www. wwww .w.w'].map((text) => grid(text));

/** Boughs of leaves, back to front. Each sprig takes one tone from its place on the bough and in the crown. */
export function foliage(sheet: Sheet, boughs: readonly Bead[], ramp: readonly Colour[] = RAMPS.leaf): Sheet {
  const [top, bottom] = [Math.min(...boughs.map(([, y, r]) => y - r)), Math.max(...boughs.map(([, y, r]) => y + r))];
  for (const [cx, cy, radius] of boughs) {
    sheet.ellipse(cx, cy + 1, radius - 1, radius * 0.82 - 1, ramp[1]);
    for (let y = cy + radius; y >= cy - radius; y -= 2) {
      for (let x = cx - radius + (y & 2); x <= cx + radius; x += 3) {
        const [nx, ny] = [(x - cx) / radius, (y - cy) / (radius * 0.82)];
        if (Math.hypot(nx, ny) > 0.95) continue;
        const place = 0.5 - (y - top) / (bottom - top) + (0.5 - x / sheet.w) * 0.4;
        const colour = tone(ramp, 0.5 - nx * 0.13 - ny * 0.27 + place * 0.34 + (noise(x, y) - 0.5) * 0.14);
        sheet.stamp(
          SPRIGS[Math.floor(noise(y, x) * 3)]!.map(() => colour),
          x - 2 + Math.round(noise(x + 9, y) - 0.5),
          y - 2,
        );
      }
    }
  }
  return sheet;
}
