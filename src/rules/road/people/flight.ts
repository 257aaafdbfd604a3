import { isSolidAt, type Ground } from '../ground';
import { CELL, type Point } from '../space';

/** Goes straight for a point, through anything. Returns true on arriving. */
export function flyTo(self: Point, { x, y }: Point, speed: number): boolean {
  const [across, down] = [x - self.x, y - self.y];
  const share = Math.min(1, speed / Math.max(1, Math.sqrt(across * across + down * down)));
  self.x += Math.round(across * share);
  self.y += Math.round(down * share);
  return share === 1;
}

/** `done` parts of `whole` along an arch that is `height` above the straight line at its middle. */
export function alongArch(from: Point, to: Point, height: number, done: number, whole: number): Point {
  const lift = (4 * height * done * (whole - done)) / (whole * whole);
  return {
    x: from.x + Math.round(((to.x - from.x) * done) / whole),
    y: from.y + Math.round(((to.y - from.y) * done) / whole - lift),
  };
}

export function isInPlainView(ground: Ground, from: Point, to: Point): boolean {
  const steps = Math.ceil((2 * Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y))) / CELL);
  for (let step = 1; step < steps; step++) {
    const { x, y } = alongArch(from, to, 0, step, steps);
    if (isSolidAt(ground, x, y)) return false;
  }
  return true;
}
