import { CAMPAIGN } from '../../content/campaign';
import { openMornings } from '../../rules/campaign/campaign';
import { at } from '../../rules/common/lists';
import type { Stage } from '../stage';

/** Sets out on the latest morning that is open. */
export function openGate({ app: { game } }: Stage): void {
  const mornings = openMornings(game.campaign, CAMPAIGN);
  game.dispatch({ type: 'beginMorning', morning: at(mornings, mornings.length - 1) });
}
