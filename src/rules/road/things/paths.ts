// The ways along which platforms and hazards move.
import { at, sum } from '../../common/lists';
import { TILE, type Line } from '../level';
import { count, link } from '../properties';
import type { Point } from '../space';

/** Everything is back where it began after this many ticks, so a search can count ticks modulo it. */
export const CYCLE_TICKS = 2880;
const PERIODS = [120, 144, 180, 240, 360, 720, 1440, CYCLE_TICKS];
const PERIODS_IN_WORDS = `${PERIODS.slice(0, -1).join(', ')} or ${CYCLE_TICKS}`;
/** A trip begins at a whole one of so many parts. */
const PHASES = 720;
const UNIT = 4096;
const HALF_TURN = CYCLE_TICKS / 2;
/** By Bhaskara's ratio, which is within 0.2% and, unlike `Math.sin`, the same in every engine. */
const SINES = Array.from({ length: CYCLE_TICKS }, (_, step) => {
  const arch = (step % HALF_TURN) * (HALF_TURN - (step % HALF_TURN));
  const size = Math.round((16 * UNIT * arch) / (5 * HALF_TURN * HALF_TURN - 4 * arch));
  return step < HALF_TURN ? size : -size;
});
/** In pixels a tick, on average. Any faster, and it could take him through a floor. */
const FASTEST_ON_RAIL = 5;

export const PATH = {
  acrossTiles: count(4, -24, 24, 'How far right it goes; on a circle the radius, and anticlockwise if negative'),
  downTiles: count(0, -24, 24, 'How far down it goes; on a circle the upright radius, 0 for a round one'),
  periodTicks: count(240, 120, CYCLE_TICKS, `The whole trip: ${PERIODS_IN_WORDS}`).refine(
    (ticks) => PERIODS.includes(ticks),
    `periodTicks must be ${PERIODS_IN_WORDS}`,
  ),
  phasePercent: count(0, 0, 99, 'How much of the trip is done when the morning begins'),
  rail: link('Rail', 'A line to follow instead: to and fro along a polyline, or round a polygon'),
};

export interface Path {
  path: 'line' | 'circle' | 'swing';
  acrossTiles: number;
  downTiles: number;
  periodTicks: number;
  phasePercent: number;
}

/** A box in pixels. */
export interface Span {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** How much of its trip is done at a tick, out of `CYCLE_TICKS`. */
export function stepAt({ periodTicks, phasePercent }: Path, tick: number): number {
  const phase = Math.floor((phasePercent * PHASES) / 100) * (CYCLE_TICKS / PHASES);
  return (((tick * (CYCLE_TICKS / periodTicks) + phase) % CYCLE_TICKS) + CYCLE_TICKS) % CYCLE_TICKS;
}

function cosineAt(step: number): number {
  return at(SINES, (step + CYCLE_TICKS / 4) % CYCLE_TICKS);
}

/** The rope of a swing, in pixels. */
export function ropeOf({ acrossTiles, downTiles }: Path): number {
  return Math.max(Math.abs(downTiles), Math.abs(acrossTiles) + 1) * TILE;
}

/** In whole pixels from its own place. On a line it slows into each end, which gives time to step on. */
export function offsetAt(path: Path, step: number): Point {
  const { acrossTiles, downTiles } = path;
  const along = (UNIT - cosineAt(step)) / 2;
  const x = Math.round((acrossTiles * (path.path === 'line' ? along : at(SINES, step)) * TILE) / UNIT);
  if (path.path === 'swing') return { x, y: Math.round(Math.sqrt(ropeOf(path) * ropeOf(path) - x * x)) - ropeOf(path) };
  const down = path.path === 'line' ? downTiles * along : -Math.abs(downTiles || acrossTiles) * cosineAt(step);
  return { x, y: Math.round((down * TILE) / UNIT) };
}

/** All that `offsetAt` ever gives. */
export function offsetSpan({ path, acrossTiles, downTiles }: Path): Span {
  const [across, down] = [acrossTiles * TILE, downTiles * TILE];
  if (path === 'line')
    return { left: Math.min(0, across), right: Math.max(0, across), top: Math.min(0, down), bottom: Math.max(0, down) };
  const [wide, tall] = [Math.abs(across), Math.abs(path === 'swing' ? across : down || across)];
  return { left: -wide, right: wide, top: -tall, bottom: path === 'swing' ? 0 : tall };
}

interface Leg {
  from: Point;
  to: Point;
  length: number;
}
const measured = new WeakMap<Line, { legs: Leg[]; length: number; span: Span }>();

function measure(line: Line): { legs: Leg[]; length: number; span: Span } {
  const known = measured.get(line);
  if (known) return known;
  const { points, closed } = line;
  const legs = points.slice(0, closed ? undefined : -1).map((from, index) => {
    const to = at(points, (index + 1) % points.length);
    return { from, to, length: Math.sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y)) };
  });
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const span = { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
  measured.set(line, { legs, length: sum(legs.map(({ length }) => length)), span });
  return measure(line);
}

export function lineSpan(line: Line): Span {
  return measure(line).span;
}

/** In whole pixels of the level. */
export function pointOnLine(line: Line, step: number): Point {
  const { legs, length } = measure(line);
  let left = length * (line.closed ? step / CYCLE_TICKS : (UNIT - cosineAt(step)) / (2 * UNIT));
  for (const { from, to, length: leg } of legs) {
    const share = left / leg;
    if (left < leg)
      return { x: from.x + Math.round((to.x - from.x) * share), y: from.y + Math.round((to.y - from.y) * share) };
    left -= leg;
  }
  return at(line.points, line.points.length - 1);
}

/** The shortest trip that a rail allows. Nothing if it is too long for any. */
export function leastPeriodFor(line: Line): number | undefined {
  const trip = measure(line).length * (line.closed ? 1 : 2);
  return PERIODS.find((period) => trip / period <= FASTEST_ON_RAIL);
}
