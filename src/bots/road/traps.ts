import { at } from '../../rules/common/lists';
import { isSafeGround } from '../../rules/road/knight/hazards';
import { CELL } from '../../rules/road/space';
import type { State } from './orders';
import type { Edge, Spot } from './spots';
import type { Survey } from './survey';

/** A place that the knight can enter and never leave for a bakery. */
export interface Trap {
  /** From left to right. */
  spots: Spot[];
  /** The soonest in which it holds him. */
  state: State;
}

function flood(from: Iterable<Spot>, next: (spot: Spot) => Spot[]): Set<Spot> {
  const found = new Set(from);
  for (const spot of found) for (const other of next(spot)) found.add(other);
  return found;
}

/** Each place is told once, for the first order of events that makes a trap of it. */
export function findTraps(survey: Survey, bakeries: readonly number[]): Trap[] {
  const { orders } = survey;
  const lost = new Map<bigint, State[]>();
  for (const state of orders.reached) {
    if (orders.costOf(state, bakeries) === Infinity && !lost.get(state.done)?.push(state))
      lost.set(state.done, [state]);
  }
  const examined = new Set<number>();
  const traps = [...lost.values()].flatMap((states) => {
    if (states.every(({ part }) => examined.has(part))) return [];
    for (const { part } of states) examined.add(part);
    return trapsAmong(survey, states);
  });
  return traps.sort((a, b) => a.state.index - b.state.index);
}

/**
 * Of states with the same things done. A hazard is a way out only for one who has stood on no safe ground since he came
 * in, for that is where it returns him.
 */
function trapsAmong({ orders, ground }: Survey, states: readonly State[]): Trap[] {
  const { done } = at(states, 0);
  const cutOff = new Map(states.flatMap((state) => at(orders.members, state.part).map((spot) => [spot, state])));
  const isWithin = (edge: Edge): boolean =>
    cutOff.has(edge.from) && cutOff.has(edge.to) && orders.levers.allows(edge, done);
  const before = ({ entries }: Spot): Spot[] => entries.filter(isWithin).map(({ from }) => from);
  const after = ({ exits }: Spot): Spot[] => exits.filter(isWithin).map(({ to }) => to);
  const isSafe = ({ kind, body: { x, y } }: Spot): boolean =>
    kind === 'ground' && [0, -CELL / 2, CELL / 2].some((aside) => isSafeGround(ground, { x: x + aside, y }));
  const doomed = flood(
    [...cutOff.keys()].filter((spot) => spot.falls || isSafe(spot)),
    before,
  );
  const stuck = new Set(
    [...cutOff.keys()].filter((spot) => spot.kind === 'ground' && (isSafe(spot) || !doomed.has(spot))),
  );

  const traps: Trap[] = [];
  for (const first of stuck) {
    const joined = flood([first], (spot) => [...after(spot), ...before(spot)]);
    const spots = [...joined].filter((spot) => stuck.delete(spot)).sort((a, b) => a.column - b.column);
    traps.push({ spots, state: cutOff.get(first) ?? at(states, 0) });
  }
  return traps;
}
