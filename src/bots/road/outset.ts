import type { Talent } from '../../rules/road/knight/knight';
import type { Level } from '../../rules/road/level';
import { startRoad, type Road } from '../../rules/road/road';

const ROUTE_SEED = 1;

/** The road as the bots begin it. They fight no battle, so nobody is cast. */
export function freshRoad(level: Level, talent: Talent | null = null): Road {
  const castFoe = (species: string, foeLevel: number): { species: string; level: number } => ({
    species,
    level: foeLevel,
  });
  return startRoad(level, { seed: ROUTE_SEED, purse: level.morning.allowance, talent, castFoe });
}

/** Thrown by a search whose time is up. */
export class OutOfTime extends Error {}
