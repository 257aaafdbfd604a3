import { at } from '../../rules/common/lists';
import { isSafeGround } from '../../rules/road/knight/hazards';
import { CELL } from '../../rules/road/space';
import type { Spot } from './spots';
import type { Survey } from './survey';

function flood(from: Iterable<Spot>, next: (spot: Spot) => Spot[]): Set<Spot> {
  const found = new Set(from);
  for (const spot of found) for (const other of next(spot)) found.add(other);
  return found;
}

/**
 * The places that the knight can enter and never leave for the bakery, each as its spots from left to right. A hazard
 * is a way out only for one who has stood on no safe ground since he came in, for that is where it returns him.
 */
export function findTraps(survey: Survey): Spot[][] {
  const isSafe = ({ kind, body: { x, y } }: Spot): boolean =>
    kind === 'ground' && [0, -CELL / 2, CELL / 2].some((aside) => isSafeGround(survey.ground, { x: x + aside, y }));
  const reached = flood([survey.start], ({ exits }) => exits.map(({ to }) => to));
  const cutOff = new Set([...reached].filter((spot) => survey.ticksToBakery(spot) === Infinity));
  const doomed = flood(
    [...cutOff].filter((spot) => spot.falls || isSafe(spot)),
    ({ entries }) => entries.map(({ from }) => from).filter((spot) => cutOff.has(spot)),
  );
  const stuck = new Set([...cutOff].filter((spot) => spot.kind === 'ground' && (isSafe(spot) || !doomed.has(spot))));

  const traps: Spot[][] = [];
  for (const first of stuck) {
    const joined = flood([first], ({ exits, entries }) =>
      [...exits.map(({ to }) => to), ...entries.map(({ from }) => from)].filter((spot) => cutOff.has(spot)),
    );
    traps.push([...joined].filter((spot) => stuck.delete(spot)).sort((a, b) => a.column - b.column));
  }
  return traps.sort((a, b) => at(a, 0).column - at(b, 0).column);
}
