import { isFloor, isHazard, isSpring, isWall, Block, terrainAt } from '../../rules/road/ground';
import { TILE } from '../../rules/road/level';
import { platformSpan, type Platform } from '../../rules/road/things/platform';
import type { Spot } from './spots';
import type { Survey } from './survey';

/** Two jumps carry no farther than this, in tiles, unless they start high or from a spring. */
const REACH = { across: 14, up: 10 };
const NEVER_SOUGHT: readonly string[] = [
  'Fog',
  'Camera',
  'Chase',
  'Bridge',
  'Target',
  'Spring',
  'Crumble',
  'Gate',
  'Room',
  'Rail',
  'Hazard',
];

function isThrowing(terrain: number): boolean {
  return terrain === Block.crate || isSpring(terrain);
}

/** Tells whether a spot is near a floor or an object that a survey never got to. Elsewhere a second jump adds nothing. */
export function nearUnvisited(survey: Survey): (spot: Spot) => boolean {
  const { ground, spots } = survey;
  const { width, height, placed } = ground.level;
  const lowest = new Array<number>(width).fill(-Infinity);
  const mark = (left: number, right: number, row: number): void => {
    const last = Math.min(width - 1, Math.ceil(right) + REACH.across);
    for (let column = Math.max(0, Math.floor(left) - REACH.across); column <= last; column++) {
      lowest[column] = Math.max(lowest[column] ?? row, row);
    }
  };

  for (let column = 0; column < width; column++) {
    for (let row = -1; row < height - 1; row++) {
      const canStand = isFloor(ground, column, row + 1) && !isThrowing(terrainAt(ground, column, row + 1));
      if (!canStand || isWall(ground, column, row) || isWall(ground, column, row - 1)) continue;
      const spot = spots.get(`ground ${column} ${row}`);
      if (!isHazard(ground, column, row) && !(spot && survey.orders.canStand(spot))) mark(column, column, row);
    }
  }
  const boarded = new Set([...spots.values()].map(({ platform }) => platform));
  placed.forEach((object, place) => {
    if (object.kind === 'Platform') {
      const { left, right } = platformSpan(object as Platform);
      if (!boarded.has(object as Platform)) mark(left / TILE, right / TILE, height);
    } else if (!NEVER_SOUGHT.includes(object.kind) && !survey.orders.reaches(place)) {
      mark(object.x / TILE, (object.x + object.width) / TILE, (object.y + object.height) / TILE);
    }
  });
  return ({ kind, column, row }) => (lowest[column] ?? -Infinity) >= (kind === 'air' ? -1 : row - REACH.up);
}
