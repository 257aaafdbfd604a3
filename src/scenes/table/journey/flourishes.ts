// Moves that the later stories share.
import type { Art } from '../../../ui/art-name';
import type { Actor, Move } from './story';

/** Where an actor as large as the room has its feet. */
const ROOM_FOOT = { x: 320, y: 360 };

/** A second painting fades in over the first: the same place in a new light. It comes first among the actors. */
export function dawning(painting: Art, afterMs: number, ms: number): Actor {
  return { art: painting, ...ROOM_FOOT, alpha: 0, moves: [{ ms: afterMs }, { alpha: 1, ms }] };
}

/** Little jumps on the spot. */
export function hops(count: number, arc = 8): Move<never>[] {
  return Array.from({ length: count }, () => ({ arc, ms: 300 }));
}
