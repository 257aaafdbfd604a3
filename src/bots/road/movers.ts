// The things that move by the clock alone: platforms and hazards.
import type { Ground } from '../../rules/road/ground';
import { TILE, type Level } from '../../rules/road/level';
import { CELL, SUB, type Point } from '../../rules/road/space';
import { hazardsNear, hazardSpan, type Hazard } from '../../rules/road/things/hazard-paths';
import { CYCLE_TICKS, type Span } from '../../rules/road/things/paths';
import { platformClock, platformSpan, platformsNear, type Platform } from '../../rules/road/things/platform';
import type { Moment } from '../../rules/road/things/worked';

/** Platforms this near to each other can be crossed between, so their trips are timed together. */
const NEIGHBOUR_PIXELS = 7 * TILE;
const cycles = new WeakMap<Platform, number>();

/** The fewest ticks after which all of these are back where they were. */
export function cycleOf(movers: readonly (Platform | Hazard)[]): number {
  const periods = movers.map(({ properties }) => properties.periodTicks);
  const longest = Math.max(...periods);
  let cycle = longest;
  while (cycle < CYCLE_TICKS && periods.some((period) => cycle % period !== 0)) cycle += longest;
  return cycle;
}

export function cycleAbout(level: Level, platform: Platform): number {
  const known = cycles.get(platform);
  if (known) return known;
  const { left, right } = platformSpan(platform);
  const neighbours = level.placed.filter((other): other is Platform => {
    if (other.kind !== 'Platform') return false;
    const span = platformSpan(other as Platform);
    return span.left < right + NEIGHBOUR_PIXELS && left < span.right + NEIGHBOUR_PIXELS;
  });
  cycles.set(platform, cycleOf(neighbours));
  return cycleOf(neighbours);
}

/** It stands at home, for want of its switch. */
export function isWaiting(platform: Platform, moment: Moment): boolean {
  return platform.switched === true && platformClock(platform, moment, moment.tick + 1) === 0;
}

function isAbout({ x, y }: Point, { left, right, top, bottom }: Span): boolean {
  const margin = CELL / 2;
  return x > left * SUB - margin && x < right * SUB + margin && y > top * SUB - margin && y < bottom * SUB + margin;
}

/** Adds to `met` the platforms that at some moment of their trip are about these feet. */
export function meetPlatforms(ground: Ground, feet: Point, met: Platform[]): void {
  for (const platform of platformsNear(ground.level, feet.x)) {
    if (!met.includes(platform) && isAbout(feet, platformSpan(platform)) && !isWaiting(platform, ground))
      met.push(platform);
  }
}

/** Adds to `met` the hazards that at some moment of their trip are about these feet. */
export function meetHazards({ level }: Ground, feet: Point, met: Hazard[]): void {
  for (const hazard of hazardsNear(level, feet.x)) {
    if (!met.includes(hazard) && isAbout(feet, hazardSpan(hazard))) met.push(hazard);
  }
}
