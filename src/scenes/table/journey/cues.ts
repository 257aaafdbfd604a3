// Short ways to write what many of the stories' pictures have in them.
import type { Sound } from '../../../platform/mixer';
import type { Art } from '../../../ui/art-name';
import type { Actor, Move } from './story';

type Party = Extract<Actor, { party: unknown }>;
type Place = readonly [x: number, y: number];

/** Where an actor as large as the room has its feet. */
const ROOM_FOOT = { x: 320, y: 360 };
const FADE_MS = 200;
const FLIGHT_MS = 900;
/** How far the shine reaches beyond the prize. */
const SHINE_MARGIN = 12;
/** Beside a child who is alone, and in front of a row of six. */
const EGG_OFFSET = { x: 22, y: 14 };

/** The children, and the egg in its basket, which goes wherever they go. */
export function withEgg(children: Party): Actor[] {
  const moves = (children.moves ?? []).map(({ x, y, ms, arc = 0 }) => ({
    ms,
    arc,
    ...(x !== undefined && { x: x + EGG_OFFSET.x }),
    ...(y !== undefined && { y: y + EGG_OFFSET.y }),
  }));
  return [children, { art: 'journey:egg/basket', x: children.x + EGG_OFFSET.x, y: children.y + EGG_OFFSET.y, moves }];
}

/** The children walk in from beyond the left of the smallest view. */
export function walkingIn([x, y]: Place, ms: number): Party {
  return {
    party: 'walk',
    x: 60,
    y,
    moves: [
      { x, ms },
      { look: 'idle', ms: FADE_MS },
    ],
  };
}

/** Fades in and stays, bobbing: a bubble, mostly. */
export function appearing(art: Art, [x, y]: Place, afterMs: number, sound?: Sound): Actor {
  return {
    art,
    x,
    y,
    alpha: 0,
    hovers: true,
    moves: [{ ms: afterMs }, { alpha: 1, ms: FADE_MS, ...(sound && { sound }) }],
  };
}

/** Shows for a while, and is gone. */
export function passing(art: Art, [x, y]: Place, afterMs: number, forMs: number): Actor {
  const moves = [{ ms: afterMs }, { look: art, alpha: 1, ms: FADE_MS / 2 }, { ms: forMs }, { alpha: 0, ms: FADE_MS }];
  return { art, x, y, alpha: 0, moves };
}

/** The stop's prize is given, and `shine` lights up behind it. */
export function awarded(prize: Art, shine: Art, from: Place, [x, y]: Place, afterMs: number): Actor[] {
  return [
    appearing(shine, [x, y + SHINE_MARGIN], afterMs + FLIGHT_MS),
    given(prize, from, [x, y], afterMs, 'keepsake'),
  ];
}

/** Sails from the giver to the children, and hangs over them. */
export function given(art: Art, [fromX, fromY]: Place, [x, y]: Place, afterMs: number, sound: Sound): Actor {
  const moves = [{ ms: afterMs }, { alpha: 1, ms: FADE_MS, sound }, { x, y, arc: 30, ms: FLIGHT_MS }];
  return { art, x: fromX, y: fromY, alpha: 0, hovers: true, moves };
}

/** A second painting fades in over the first: the same place in a new light. It comes first among the actors. */
export function dawning(painting: Art, afterMs: number, ms: number): Actor {
  return { art: painting, ...ROOM_FOOT, alpha: 0, moves: [{ ms: afterMs }, { alpha: 1, ms }] };
}

/** Little jumps on the spot. */
export function hops(count: number, arc = 8): Move<never>[] {
  return Array.from({ length: count }, () => ({ arc, ms: 300 }));
}
