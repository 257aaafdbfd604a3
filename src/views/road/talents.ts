import type { RoadEvent } from '../../rules/road/events';
import type { Talent } from '../../rules/road/knight/knight';
import { TILE } from '../../rules/road/level';
import { actorWithId } from '../../rules/road/returns';
import type { Point } from '../../rules/road/space';
import { pixels } from '../glide';
import type { Sight } from './sight';

/** The talent that an event is the work of, and where the companion goes to do it, in pixels. */
export function deedOf(event: RoadEvent, { road, level }: Sight): { talent: Talent; at: Point } | undefined {
  const { body, potionTicks } = road.knight;
  const knight = pixels(body);
  const actor = 'id' in event ? actorWithId(road, level, event.id) : undefined;
  const ahead = { x: knight.x + body.facing * 12, y: knight.y };
  switch (event.type) {
    case 'theftBlocked':
      return potionTicks.shieldPotion > 0 ? undefined : { talent: 'guard', at: ahead };
    case 'spellReturned':
      return { talent: 'mirror', at: { x: pixels(event.at).x, y: knight.y } };
    case 'frogMended':
      return { talent: 'mend', at: pixels(event.at) };
    case 'wallBroken':
      return { talent: 'smash', at: { x: (event.column + 0.5) * TILE, y: (event.row + 1) * TILE } };
    case 'chestOpened': {
      const isLocked = level.placed.find(({ id }) => id === event.id)?.properties.locked;
      return isLocked && actor?.kind === 'Chest' ? { talent: 'lockpick', at: pixels(actor) } : undefined;
    }
    case 'warned':
      return actor?.kind === 'Vendor' && actor.mode === 'dance' ? { talent: 'dance', at: ahead } : undefined;
    case 'arrowShot':
      return { talent: 'aim', at: { x: knight.x, y: knight.y - 20 } };
    case 'jumped':
      return event.second ? { talent: 'secondJump', at: { x: knight.x, y: knight.y + 14 } } : undefined;
    default:
      return undefined;
  }
}
