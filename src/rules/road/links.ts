import type { Placed } from './level';

/** Gives each object what its rules need of those that it is linked with, so that no tick has to search for them. */
export function linked(placed: readonly Placed[]): Placed[] {
  const lines = new Map(placed.map(({ id, line }) => [id, line]));
  const switched = new Set(placed.flatMap(({ kind, properties }) => (kind === 'Switch' ? [properties.target] : [])));
  const nests = new Map(placed.flatMap(({ kind, id, x }, place) => (kind === 'Nest' ? [[id, { place, x }]] : [])));
  return placed.map((one) => {
    const nest = nests.get(one.properties.nest as number);
    const line = lines.get(one.properties.rail as number);
    return {
      ...one,
      ...(line && { line }),
      ...(nest && { nest }),
      ...(switched.has(one.id) && { switched: true as const }),
    };
  });
}

/** Where the object with an id is in `level.placed`; −1 for none. */
export function placeOfId(placed: readonly Placed[], id: number): number {
  return placed.findIndex((one) => one.id === id);
}

/** Each Switch and Target with what it works, and each Door with the one that it leads to. */
export function linksOf(placed: readonly Placed[]): { from: Placed; to: Placed }[] {
  const byId = new Map(placed.map((one) => [one.id, one]));
  return placed.flatMap((from) => {
    const { target, bridge, to: door } = from.properties;
    const to = byId.get((target ?? bridge ?? door) as number);
    return to ? { from, to } : [];
  });
}
