// Where a Hazard is. That follows from the tick alone, so a route can be searched without stepping it.
import { TILE, type Placed } from '../level';
import { centreOf, feetOf, SUB, type Area, type Point, type Size } from '../space';
import { indexByColumn } from '../strips';
import { CYCLE_TICKS, lineSpan, offsetAt, offsetSpan, pointOnLine, stepAt, type Path, type Span } from './paths';
import { isWorked, type Moment } from './worked';

export const HAZARD_LOOKS = ['ham', 'cheese', 'millstone', 'flame'] as const;
export type Hazard = Placed<Path & { look: (typeof HAZARD_LOOKS)[number] }>;

/** What hurts, which is a little less than is drawn. */
export const HAZARD_SIZES: Readonly<Record<Hazard['properties']['look'], Size>> = {
  ham: { width: 16, height: 16 },
  cheese: { width: 16, height: 16 },
  millstone: { width: 24, height: 24 },
  flame: { width: 10, height: 36 },
};
/** A flame is out for the first half of its trip, and sputters for the end of that. */
const SPUTTER_TICKS = 36;

/** Where its path begins. */
export function hazardHome(placed: Hazard): Point {
  if (placed.properties.look !== 'flame') return centreOf(placed);
  const { x, y } = feetOf(placed);
  return { x, y: y - (HAZARD_SIZES.flame.height * SUB) / 2 };
}

/** Its middle. */
export function hazardAt(placed: Hazard, tick: number): Point {
  const step = stepAt(placed.properties, tick);
  const { x, y } = placed.line ? pointOnLine(placed.line, step) : offsetAt(placed.properties, step);
  const from = placed.line ? { x: 0, y: 0 } : hazardHome(placed);
  return { x: from.x + x * SUB, y: from.y + y * SUB };
}

/** A switch puts it out. */
export function hazardMode(placed: Hazard, moment: Moment): 'harmful' | 'warning' | 'resting' | 'out' {
  const { look, periodTicks } = placed.properties;
  if (isWorked(placed, moment)) return 'out';
  if (look !== 'flame') return 'harmful';
  const ticksToFlare = (periodTicks * (CYCLE_TICKS / 2 - stepAt(placed.properties, moment.tick))) / CYCLE_TICKS;
  return ticksToFlare <= 0 ? 'harmful' : ticksToFlare <= SPUTTER_TICKS ? 'warning' : 'resting';
}

/** Nothing while it is harmless. */
export function hazardArea(placed: Hazard, moment: Moment): Area | undefined {
  if (hazardMode(placed, moment) !== 'harmful') return undefined;
  const { x, y } = hazardAt(placed, moment.tick);
  const { width, height } = HAZARD_SIZES[placed.properties.look];
  const [across, down] = [(width * SUB) / 2, (height * SUB) / 2];
  return { left: x - across, right: x + across, top: y - down, bottom: y + down };
}

/** The pixels that it ever covers. */
export function hazardSpan(placed: Hazard): Span {
  const { left, right, top, bottom } = placed.line ? lineSpan(placed.line) : offsetSpan(placed.properties);
  const { width, height } = HAZARD_SIZES[placed.properties.look];
  const from = placed.line ? { x: 0, y: 0 } : hazardHome(placed);
  const [x, y] = [from.x / SUB, from.y / SUB];
  return {
    left: x + left - width / 2,
    right: x + right + width / 2,
    top: y + top - height / 2,
    bottom: y + bottom + height / 2,
  };
}

/** Every hazard that can come within a tile of `x`. */
export const hazardsNear = indexByColumn((placed) => {
  if (placed.kind !== 'Hazard') return undefined;
  const hazard = placed as unknown as Hazard;
  const { left, right } = hazardSpan(hazard);
  return { entry: hazard, left: left - TILE, right: right + TILE };
});
