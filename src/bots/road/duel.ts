import type { RoadInput } from '../../rules/road/knight/body';
import type { Road, RoadContext } from '../../rules/road/road';

/** What a good player presses on this tick of a duel. Nothing while no duel is on. */
export function duelInput(_road: Road, _context: RoadContext): RoadInput | undefined {
  return undefined;
}
