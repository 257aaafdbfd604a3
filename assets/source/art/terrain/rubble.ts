import { noise } from '../lib/noise';
import type { Colour } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { TILE } from './blob';

interface Stone {
  x: number;
  y: number;
  rx: number;
  ry: number;
  /** Where its depth is measured. For a stone that two tiles share this is on their border, so that both agree. */
  anchor: Point;
  shared: boolean;
}

const SHARED: readonly Stone[] = [0, TILE].flatMap((end): Stone[] => [
  { x: end, y: 11, rx: 3.2, ry: 2.2, anchor: [end, 11], shared: true },
  { x: 5, y: end, rx: 3.6, ry: 2.2, anchor: [5, end], shared: true },
]);

const SIZES: readonly Point[] = [
  [6, 4.5],
  [5, 4],
  [5, 3],
  [4, 3.5],
  [4, 3],
  [3, 2.5],
  [3, 2],
  [2, 2],
  [2, 1.5],
  [2, 1.5],
];
const THROWS = 40;

function scatter(seed: number): Stone[] {
  const stones = [...SHARED];
  for (const [size, [rx, ry]] of [...SIZES.entries()].slice(seed % 5)) {
    for (let attempt = 0; attempt < THROWS; attempt++) {
      const x = rx + Math.floor(noise(seed * 31 + size, attempt) * (TILE - 2 * rx + 1));
      const y = ry + Math.floor(noise(attempt + 70, seed * 17 + size) * (TILE - 2 * ry));
      if (
        stones.some(
          (other) => Math.hypot((x - other.x) / (rx + other.rx + 0.5), (y - other.y) / (ry + other.ry + 0.5)) < 1,
        )
      )
        continue;
      stones.push({ x, y, rx, ry, anchor: [x, y], shared: false });
      break;
    }
  }
  return stones;
}

function covers({ x, y, rx, ry }: Stone, u: number, v: number): boolean {
  const [dx, dy] = [(u + 0.5 - x) / rx, (v + 0.5 - y) / ry];
  return Math.abs(dx + dy * 0.12) ** 2.5 + Math.abs(dy) ** 2.5 <= 1;
}

/** A slow wave from -1 to 1 that repeats with the tile. */
function ripple(x: number, y: number): number {
  const turn = (2 * Math.PI) / TILE;
  return (Math.sin(x * turn * 2 + Math.sin(y * turn) * 2) + Math.sin(y * turn * 2 + x * turn + 1)) / 2;
}

/**
 * Stones in soil. Every seed joins every other, because only the shared stones cross a border.
 * `light` gives the soil's place in the ramp at a point, with fractions where it changes.
 */
export function rubble(ramp: readonly Colour[], seed: number, light: (x: number, y: number) => number): Sheet {
  const shade = (level: number): Colour => ramp[Math.max(0, Math.min(ramp.length - 1, Math.round(level)))]!;
  const soil = (x: number, y: number): number =>
    light(x + 0.5, y + 0.5) + ripple(x, y) * 0.16 + ((x + y) & 1 ? 0.06 : -0.06);
  const sheet = Sheet.of(TILE, TILE, (x, y) => shade(soil(x, y)));
  for (const stone of scatter(seed)) {
    const level = Math.round(light(...stone.anchor));
    // In the dark most stones sink out of sight, and the shared ones first: nothing is left to repeat.
    if (level <= 0 && (stone.shared || noise(seed, stone.x * 16 + stone.y) < stone.rx * 0.16)) continue;
    const bright = !stone.shared && stone.rx >= 3;
    sheet.fill(0, 0, TILE, TILE, (x, y) => {
      if (!covers(stone, x, y))
        return covers(stone, x, y - 1) || covers(stone, x - 1, y - 1) ? shade(soil(x, y) - 1) : null;
      const lit =
        (!covers(stone, x, y - 1) || !covers(stone, x - 1, y - 1)) && y < stone.y && x < stone.x + stone.rx / 2;
      if (bright && lit) return shade(level + 2);
      const under = !covers(stone, x + 1, y + 1) && (stone.shared || (x + y) & 1);
      return shade(under && stone.rx > 2 && level > 0 ? level : level + 1);
    });
  }
  return sheet;
}
