import { INK, RAMPS, WHITE } from '../lib/palette';
import { Sheet, type Bead } from '../lib/sheet';
import { FLESH, LINEN } from '../rooms/materials';

const { red, earth, gold, rose } = RAMPS;

/** The king as his painter sees him, at any width. The larger the canvas, the larger the crown. */
export function portrait(w: number, ground: readonly string[]): Sheet {
  const k = w / 40;
  const sheet = Sheet.of(
    w,
    Math.round(w * 1.2),
    (x, y) => ground[Math.floor(Math.atan2(y - 22 * k, x - 20 * k) * 3.82 + 24) & 1],
  );
  const limb = (ramp: readonly string[], ...beads: Bead[]): Sheet =>
    sheet.limb(
      ramp,
      beads.map(([x, y, r]) => [x * k, y * k, Math.max(0.8, r * k)]),
      { edge: w > 60 },
    );
  const spot = (x: number, y: number, rx: number, ry: number, colour: string): Sheet =>
    sheet.ellipse(x * k, y * k, Math.max(0.72, rx * k), Math.max(0.72, ry * k), colour);
  limb(red, [20, 52, 19]);
  limb(LINEN, [6, 38, 4], [20, 41, 4.5], [34, 38, 4]);
  for (const y of [20, 24, 28]) for (const x of [9, 31]) limb(earth, [x, y, 3.2]);
  limb(FLESH, [20, 22, 9.5], [20, 27, 10.5]);
  const top = 8 - k * 2;
  const points = [
    [13, 15],
    [11, top],
    [16, top + 4],
    [20, top - 1],
    [24, top + 4],
    [29, top],
    [27, 15],
  ] as const;
  sheet.polygon(
    points.map(([x, y]) => [x * k, y * k]),
    (x, y) => gold[y > 13.6 * k ? 1 : x > 23 * k ? 2 : x < 15 * k ? 4 : 3],
  );
  for (const side of [-1, 1]) {
    spot(20 + side * 4.5, 22, 1.1, 1.1, INK);
    if (w < 20) continue;
    spot(20 + side * 4.5, 22, 2.4, 1.7, WHITE);
    spot(19.2 + side * 4.5, 22.2, 1.1, 1.3, INK);
    spot(20 + side * 4.5, 20.8, 2.7, 0.5, earth[0]);
    limb(
      earth.slice(0, 3),
      [20 + side * 2.5, 18.4, 0.5],
      [20 + side * 5, 17.8 - side * 0.7, 0.6],
      [20 + side * 7, 18.6, 0.4],
    );
    spot(20 + side * 7, 25.5, 1.8, 1.1, rose[3]);
    for (const [x, y] of [
      [4, 42],
      [9, 40],
      [14, 38],
    ] as const)
      spot(20 + side * x, y, 0.5, 1, INK);
  }
  spot(20, 31, 3.6, 2.2, red[0]);
  spot(20, 30.6, 3, 1.3, WHITE);
  for (const side of [-1, 1])
    limb(
      earth,
      [20 + side, 27.5, 1.6],
      [20 + side * 6, 28.6, 1.7],
      [20 + side * 10, 27, 1],
      [20 + side * 10.5, 24.5, 0.5],
    );
  limb([red[1], red[2], red[3], red[3], red[4]], [20, 25.3, 2.2]);
  limb(red, [20, 11.5, 1.6]);
  return sheet;
}
