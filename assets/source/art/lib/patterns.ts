import { noise } from './noise';
import type { Colour } from './palette';
import type { Bead, LimbOptions, Sheet } from './sheet';

interface Cluster extends LimbOptions {
  x: number;
  y: number;
  rx: number;
  ry: number;
  count: number;
  /** The radius of one lump. */
  size: number;
}

/** Lumps on a spiral, darker underneath: a crown of leaves, a bush or a cloud. */
export function cluster(
  sheet: Sheet,
  ramp: readonly Colour[],
  { x, y, rx, ry, count, size, ...options }: Cluster,
): Sheet {
  const lumps = Array.from({ length: count }, (_, i): Bead => {
    const [angle, far] = [i * 2.4, Math.sqrt((i + 0.5) / count)];
    return [x + Math.cos(angle) * far * rx, y + Math.sin(angle) * far * ry, size * (0.75 + noise(i, x) * 0.5)];
  });
  const shaded = [ramp[0]!, ramp[0]!, ...ramp.slice(1, -1)];
  for (const lump of lumps.sort((a, b) => b[1] - a[1])) {
    sheet.limb(lump[1] > y + ry * 0.3 ? shaded : ramp, [lump], { edge: false, ...options });
  }
  return sheet;
}

/** Packed stones: the nearest seed owns a pixel, and seams fall where two seeds tie. `shade` darkens by whole steps. */
export function stones(ramp: readonly Colour[], size: number, x: number, y: number, shade = 0): Colour {
  const seeds = [-1, 0, 1].flatMap((j) =>
    [-1, 0, 1].map((i) => {
      const [column, row] = [Math.floor(x / size) + i, Math.floor((y * 1.4) / size) + j];
      const dx = x - (column + 0.2 + noise(column, row) * 0.6) * size;
      const dy = y * 1.4 - (row + 0.2 + noise(row, column + 9) * 0.6) * size;
      return { far: Math.hypot(dx, dy), lit: -(dx * 0.5 + dy) / size, own: noise(column + 5, row) };
    }),
  );
  seeds.sort((a, b) => a.far - b.far);
  const { far, lit, own } = seeds[0]!;
  const seam = seeds[1]!.far - far;
  const level = seam < 1.2 ? 1 : seam < 3.4 && lit > 0.15 ? 4 : own > 0.45 && lit > -0.3 ? 3 : 2;
  return ramp[Math.max(0, level - shade)]!;
}
