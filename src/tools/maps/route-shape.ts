// What a route is like to run, as against how long it takes.
import { at } from '../../rules/common/lists';
import { CELL, TICKS_A_SECOND, type Point } from '../../rules/road/space';

/** Speeds are taken over a quarter of a second, so that a turn or the top of a jump is no wait. */
const SPAN_TICKS = 15;
const TILES_A_SECOND = { running: 6, moving: 1 };

export interface Shape {
  /** Ticks. */
  all: number;
  runningRight: number;
  goingLeft: number;
  waiting: number;
  /** In tiles, from its lowest point to its highest. */
  height: number;
}

export function shapeOf(trail: readonly Point[]): Shape {
  const shape = { all: 0, runningRight: 0, goingLeft: 0, waiting: 0, height: 0 };
  const speed = (subPixels: number): number => ((subPixels / CELL) * TICKS_A_SECOND) / SPAN_TICKS;
  for (let tick = SPAN_TICKS; tick < trail.length; tick++) {
    const span = trail.slice(tick - SPAN_TICKS, tick + 1);
    const [from, to] = [at(span, 0), at(span, SPAN_TICKS)];
    const farthest = Math.max(...span.map(({ x, y }) => Math.hypot(x - from.x, y - from.y)));
    shape.all++;
    if (speed(to.x - from.x) >= TILES_A_SECOND.running) shape.runningRight++;
    if (speed(from.x - to.x) >= TILES_A_SECOND.moving) shape.goingLeft++;
    if (speed(farthest) < TILES_A_SECOND.moving) shape.waiting++;
  }
  const heights = trail.map(({ y }) => y).sort((a, b) => a - b);
  return { ...shape, height: Math.round(((heights.at(-1) ?? 0) - (heights[0] ?? 0)) / CELL) };
}

export function percentOf(ticks: number, all: number): number {
  return Math.round((100 * ticks) / Math.max(1, all));
}
