import { times } from '../../lib/pack';
import type { Ramp } from '../../lib/palette';
import { Sheet, type Bead, type Point } from '../../lib/sheet';

/** Points with white space between them: `x,y,radius` for a limb, `x,y` for a shape, `x,y!` for a sharp corner. */
export type Path = string;
export interface Node {
  x: number;
  y: number;
  radius: number;
  sharp: boolean;
}

export function parsePath(path: Path): Node[] {
  return path
    .trim()
    .split(/\s+/)
    .map((word) => {
      const [x = NaN, y = NaN, radius = 0] = word.replace('!', '').split(',').map(Number);
      if (Number.isNaN(x + y + radius)) throw new Error(`"${word}" is not a point, in the path ${path}`);
      return { x, y, radius, sharp: word.endsWith('!') };
    });
}

const LONGEST_STRETCH = 5;

/** Adds beads along a long limb, whose shading would otherwise show each of its balls as a speckle. */
export function closeBeads(nodes: readonly Node[]): Bead[] {
  return nodes.flatMap((from, i) => {
    const to = nodes[i + 1] ?? from;
    const count = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / LONGEST_STRETCH));
    return times(count, (step): Bead => {
      const along = (k: 'x' | 'y' | 'radius'): number => from[k] + ((to[k] - from[k]) * step) / count;
      return [along('x'), along('y'), along('radius')];
    });
  });
}

const CURVE_STEPS = [0, 0.25, 0.5, 0.75];

/** A closed curve through the nodes, which turns abruptly at the sharp ones. */
export function curveThrough(nodes: readonly Node[]): Point[] {
  const node = (i: number): Node => nodes.at(i % nodes.length)!;
  const slope = (i: number, k: 'x' | 'y'): number => (node(i).sharp ? 0 : (node(i + 1)[k] - node(i - 1)[k]) / 2);
  return nodes.flatMap((from, i) =>
    CURVE_STEPS.map((t): Point => {
      const along = (k: 'x' | 'y'): number =>
        from[k] +
        (node(i + 1)[k] - from[k]) * t * t * (3 - 2 * t) +
        t * (1 - t) * (slope(i, k) * (1 - t) - slope(i + 1, k) * t);
      return [along('x'), along('y')];
    }),
  );
}

/** Fills an outline, shading each pixel by how far across the shape it lies along a ray from the top left. */
export function shaded(w: number, h: number, outline: readonly Point[], ramp: Ramp): Sheet {
  const [xs, ys] = [outline.map(([x]) => x), outline.map(([, y]) => y)];
  const [left, top] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
  const mask = new Sheet(Math.ceil(Math.max(...xs)) - left, Math.ceil(Math.max(...ys)) - top).polygon(
    outline.map(([x, y]) => [x - left, y - top]),
    ramp[2],
  );
  const lit = mask.map((_, x, y) => {
    const depth = (sign: number): number => {
      let steps = 1;
      while (mask.get(x + 0.5 + sign * steps * 0.7, y + 0.5 + sign * steps)) steps++;
      return steps - 0.5;
    };
    const across = depth(-1) / (depth(-1) + depth(1));
    return ramp[across < 0.33 ? 3 : across < 0.76 ? 2 : 1];
  });
  return new Sheet(w, h).stamp(lit, left, top);
}
