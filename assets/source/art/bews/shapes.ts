import { around } from '../effects/shapes';
import { times } from '../lib/pack';
import type { Point } from '../lib/sheet';

/** Whether a point is inside. Shapes have no pixels, so a pose can squash and turn them before they are drawn. */
export type Shape = (x: number, y: number) => boolean;

/** Reads `x,y x,y …`. */
export const points = (path: string): Point[] =>
  path.split(' ').map((pair) => [parseFloat(pair), parseFloat(pair.split(',')[1]!)]);

function enclosed(corners: readonly Point[]): Shape {
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, right, low, high] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return (x, y) => {
    if (x < left || x > right || y < low || y > high) return false;
    const crossed = corners.filter(([ax, ay], i) => {
      const [bx, by] = corners[(i + 1) % corners.length]!;
      return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
    });
    return crossed.length % 2 === 1;
  };
}

export const poly = (path: string): Shape => enclosed(points(path));

/** A polygon with its corners rounded off, except those marked `x,y!`. */
export function blob(path: string): Shape {
  const corners = points(path);
  const sharp = path.split(' ').map((pair) => pair.endsWith('!'));
  return enclosed(
    corners.flatMap((corner, i) => {
      if (sharp[i]) return [corner];
      const [before, after] = [corners.at(i - 1)!, corners[(i + 1) % corners.length]!];
      return times(6, (step): Point => {
        const t = step / 5;
        const along = (k: 0 | 1): number =>
          corner[k] + ((before[k] - corner[k]) * (1 - t) ** 2 + (after[k] - corner[k]) * t ** 2) / 2;
        return [along(0), along(1)];
      });
    }),
  );
}

export function oval(cx: number, cy: number, rx: number, ry = rx): Shape {
  return (x, y) => ((x - cx) / rx) ** 2 + ((y - cy) / ry) ** 2 <= 1;
}

/** Discs of one size. */
export const dots = (path: string, radius: number): Shape => all(...points(path).map(([x, y]) => oval(x, y, radius)));

export function box(left: number, low: number, w: number, h: number, round = 0): Shape {
  const beyond = (at: number, from: number, size: number): number =>
    Math.max(0, from + round - at, at - (from + size - round));
  return (x, y) => beyond(x, left, w) ** 2 + beyond(y, low, h) ** 2 <= round ** 2;
}

/** A thick line through the path, tapering from one radius to the other. */
export function rod(path: string, from: number, to = from): Shape {
  const joints = points(path);
  return (x, y) =>
    joints.some(([ax, ay], i) => {
      const next = joints[i + 1];
      if (!next) return false;
      const [dx, dy] = [next[0] - ax, next[1] - ay];
      const t = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)));
      const radius = from + ((to - from) * (i + t)) / (joints.length - 1);
      return (x - ax - dx * t) ** 2 + (y - ay - dy * t) ** 2 <= radius ** 2;
    });
}

export function spikes(x: number, y: number, count: number, outer: number, inner: number, turn = 0.25): Shape {
  return enclosed(times(count * 2, (i) => around([x, y], turn + i / count / 2, i % 2 ? inner : outer)));
}

export function cog(cx: number, cy: number, teeth: number, outer: number, inner: number, turn = 0): Shape {
  return (x, y) =>
    Math.hypot(x - cx, y - cy) <= (Math.cos(Math.atan2(y - cy, x - cx) * teeth + turn) > 0 ? outer : inner);
}

/** A negative `size` points it the other way. */
export function heart(cx: number, cy: number, size: number): Shape {
  const unit = all(dots('-0.48,-0.35 0.48,-0.35', 0.56), poly('-0.95,-0.05 0,-0.3 0.95,-0.05 0,1.05'));
  return (x, y) => unit((x - cx) / size, (y - cy) / size);
}

export function all(...shapes: Shape[]): Shape {
  return (x, y) => shapes.some((shape) => shape(x, y));
}

export function without(shape: Shape, hole: Shape): Shape {
  return (x, y) => shape(x, y) && !hole(x, y);
}

export const ring = (x: number, y: number, outer: number, inner: number): Shape =>
  without(oval(x, y, outer), oval(x, y, inner));

/** The shape and its reflection in the upright line at `axis`. */
export function paired(shape: Shape, axis = 0): Shape {
  return (x, y) => shape(x, y) || shape(2 * axis - x, y);
}
