import { duelSite, type Arena } from '../../../rules/road/duels/arena';
import type { Duel } from '../../../rules/road/duels/duel';
import type { Sight } from '../../../views/road/sight';

export interface Venue {
  id: number;
  duel: Duel;
  arena: Arena;
}

export function duelsOn({ level, road }: Pick<Sight, 'level' | 'road'>): Venue[] {
  return level.placed.flatMap((placed, place) => {
    const actor = road.actors[place];
    if (actor?.kind !== 'Boss' || !actor.duel) return [];
    const { arena } = duelSite(level, placed);
    return arena ? [{ id: placed.id, duel: actor.duel, arena }] : [];
  });
}
