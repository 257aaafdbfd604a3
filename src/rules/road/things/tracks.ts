// The way that a Platform or a Hazard goes, as points to draw. The game, the overlay and the checker's picture share it.
import type { Placed } from '../level';
import { SUB, type Point } from '../space';
import { hazardHome, hazardSpan, type Hazard } from './hazard-paths';
import { CYCLE_TICKS, offsetAt, pointOnLine, ropeOf, type Span } from './paths';
import { platformSpan, platformWidth, type Platform } from './platform';

/** In whole pixels: the middle of a platform's top, or of a hazard. */
export interface Track {
  /** From where the trip begins. */
  links: Point[];
  /** Where it turns. */
  pulleys: readonly Point[];
}

export function hasTrack(placed: Placed): placed is Placed & (Platform | Hazard) {
  return placed.kind === 'Platform' || placed.kind === 'Hazard';
}

/** The pixels that it ever covers. */
export function trackSpan(placed: Platform | Hazard): Span {
  return placed.kind === 'Platform' ? platformSpan(placed as Platform) : hazardSpan(placed as Hazard);
}

function homeOf(placed: Platform | Hazard): Point {
  if (placed.kind === 'Platform') return { x: placed.x + (platformWidth(placed as Platform) >> 1), y: placed.y };
  const { x, y } = hazardHome(placed as Hazard);
  return { x: Math.round(x / SUB), y: Math.round(y / SUB) };
}

/** Its links are at least `gap` pixels apart. */
export function trackOf(placed: Platform | Hazard, gap: number): Track {
  const { line, properties } = placed;
  const home = homeOf(placed);
  const pointAt = (step: number): Point => {
    if (line) return pointOnLine(line, step % CYCLE_TICKS);
    const { x, y } = offsetAt(properties, step % CYCLE_TICKS);
    return { x: home.x + x, y: home.y + y };
  };
  const isLoop = line ? line.closed : properties.path === 'circle';
  const first = !line && properties.path === 'swing' ? CYCLE_TICKS / 4 : 0;
  const last = first + (isLoop ? CYCLE_TICKS : CYCLE_TICKS / 2);
  const links: Point[] = [];
  for (let step = first; step <= last; step++) {
    const [point, before] = [pointAt(step), links.at(-1)];
    const [across, down] = before ? [point.x - before.x, point.y - before.y] : [gap, 0];
    if (across * across + down * down >= gap * gap) links.push(point);
  }
  const hasEnds = properties.path === 'line' && links.length > 1;
  return { links, pulleys: line?.points ?? (hasEnds ? [pointAt(first), pointAt(last)] : []) };
}

/** Where a link to something is drawn to, in pixels: its top, or the beginning of its rail. */
export function anchorOf({ x, y, width, line }: Placed): Point {
  return line?.points[0] ?? { x: x + (width >> 1), y };
}

/** What a swinging hazard hangs from, in pixels. */
export function hookOf(placed: Hazard): Point | undefined {
  if (placed.line || placed.properties.path !== 'swing') return undefined;
  const { x, y } = homeOf(placed);
  return { x, y: y - ropeOf(placed.properties) };
}
