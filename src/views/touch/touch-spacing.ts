import type { Point } from '../../rules/road/space';

export interface Disc extends Point {
  radius: number;
}

const STEP = 2;
const WAYS = 24;
const FARTHEST = 320;

/** The nearest place at which a disc covers none of the others. `allowed` moves a point to where a disc may be. */
export function clearOf(others: readonly Disc[], disc: Disc, allowed: (point: Point) => Point): Point {
  const isClear = ({ x, y }: Point): boolean =>
    others.every((other) => Math.hypot(x - other.x, y - other.y) >= disc.radius + other.radius);
  for (let far = 0; far <= FARTHEST; far += STEP) {
    for (let way = 0; way < WAYS; way++) {
      const angle = (2 * Math.PI * way) / WAYS;
      const point = allowed({ x: disc.x + far * Math.cos(angle), y: disc.y + far * Math.sin(angle) });
      if (isClear(point)) return point;
    }
  }
  return allowed(disc);
}
