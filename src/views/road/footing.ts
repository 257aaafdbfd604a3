// Where a figure's feet are drawn. The rules rest a whole box on a slope, by its uphill corner.
import { at, clamp } from '../../rules/common/lists';
import { floorBetween, type Ground } from '../../rules/road/ground';
import { HALF_WIDTH } from '../../rules/road/knight/body';
import { isNearSlope } from '../../rules/road/knight/collide';
import { pointOf, SUB, type Point } from '../../rules/road/space';
import type { Sight } from './sight';

const TILTS = ['steepUp', 'up', 'level', 'down', 'steepDown'] as const;
export type Tilt = (typeof TILTS)[number];

const STRIDE = 3 * SUB;

/** The ground under the middle of someone who stands at a point. */
export function footingAt(ground: Ground, { x, y }: Point): Point {
  return { x, y: (isNearSlope(ground, { x, y }) ? floorBetween(ground, x, y, y + HALF_WIDTH + SUB) : y) ?? y };
}

export function knightsFeet({ road, ground }: Pick<Sight, 'road' | 'ground'>): Point {
  const { body } = road.knight;
  return body.grounded ? footingAt(ground, body) : pointOf(body);
}

/** Of a line that falls this much with each pixel ahead. */
export function tiltOf(fall: number): Tilt {
  return at(TILTS, clamp(Math.round(fall * 2), -2, 2) + 2);
}

export function tiltAt(ground: Ground, feet: Point, facing: number): Tilt {
  if (!isNearSlope(ground, feet)) return 'level';
  const floorAt = (way: number): number =>
    floorBetween(ground, feet.x + way * STRIDE, feet.y - 2 * STRIDE, feet.y + 2 * STRIDE) ?? feet.y;
  return tiltOf((floorAt(facing) - floorAt(-facing)) / (2 * STRIDE));
}
