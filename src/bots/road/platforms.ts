import { TILE, type Level } from '../../rules/road/level';
import { CELL, SUB, type Point } from '../../rules/road/space';
import { CYCLE_TICKS } from '../../rules/road/things/paths';
import { platformSpan, platformsNear, type Platform } from '../../rules/road/things/platform';

/** Platforms this near to each other can be crossed between, so their trips are timed together. */
const NEIGHBOUR_PIXELS = 7 * TILE;
const cycles = new WeakMap<Platform, number>();

/** The fewest ticks after which all of these are back where they were. */
export function cycleOf(platforms: readonly Platform[]): number {
  const periods = platforms.map(({ properties }) => properties.periodTicks);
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

/** Adds to `met` the platforms that at some moment of their trip are about these feet. */
export function meetPlatforms(level: Level, { x, y }: Point, met: Platform[]): void {
  for (const platform of platformsNear(level, x)) {
    if (met.includes(platform)) continue;
    const { path, acrossTiles, downTiles } = platform.properties;
    const { left, right } = platformSpan(platform);
    const far = path === 'line' ? downTiles : Math.abs(downTiles || acrossTiles);
    const near = path === 'line' ? 0 : -far;
    const below = (y - platform.y * SUB) / CELL;
    const isAcross = x > left * SUB - CELL / 2 && x < right * SUB + CELL / 2;
    if (isAcross && below > Math.min(near, far) - 0.5 && below < Math.max(near, far) + 0.5) met.push(platform);
  }
}
