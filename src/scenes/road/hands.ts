import type { Button } from '../../platform/input/bindings';
import { input } from '../../platform/input/input';
import type { RoadInput } from '../../rules/road/knight/body';
import type { Offer } from '../../rules/road/world';

/** The player's hands for one tick. A press counts as held for that tick, however short it was. */
export function readHands(offer: Offer | null): RoadInput {
  const presses = input.takePresses();
  const down = (button: Button): boolean => presses.has(button) || input.isHeld(button);
  const axis = (less: Button, more: Button): -1 | 0 | 1 => (down(less) === down(more) ? 0 : down(less) ? -1 : 1);
  return {
    x: axis('left', 'right'),
    y: axis('up', 'down'),
    jumpHeld: down('jump'),
    jump: presses.has('jump'),
    attack: presses.has('attack'),
    // Many players push up at a door.
    use: presses.has('use') || (presses.has('up') && offer?.verb === 'enter' && !down('left') && !down('right')),
  };
}

export function areIdle(hands: RoadInput): boolean {
  return Object.values(hands).every((button) => !button);
}
