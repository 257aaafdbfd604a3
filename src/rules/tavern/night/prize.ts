import { cardsOf, rowOf } from '../../bew';
import { done, refuse } from '../../common/outcome';
import type { TavernOutcome } from '../actions';
import { gainBew, gainCard } from '../collection';
import type { TavernContent } from '../content';
import type { Tavern } from '../state';
import type { Night } from './state';

/** The bewIds and cards of the night's team that the collection lacks. */
export function prizesOf(tavern: Tavern, { team }: Night): string[] {
  const owned = tavern.bews.map(rowOf);
  return [
    ...team.bews.map(({ bewId }) => bewId).filter((bewId) => !owned.includes(rowOf(bewId))),
    ...cardsOf(team).filter((card) => !tavern.cards.includes(card)),
  ];
}

/** One piece of the team that finished the night. With `null`, rewbs in its place. */
export function takePrize(tavern: Tavern, night: Night, id: string | null, content: TavernContent): TavernOutcome {
  if (!night.prizeDue) return refuse('noPrize');
  if (id !== null && !prizesOf(tavern, night).includes(id)) return refuse('noPrize');
  night.prizeDue = false;
  night.taken = id;
  if (id !== null) return cardsOf(night.team).includes(id) ? gainCard(tavern, id, 0) : gainBew(tavern, id, 0);
  const rewbs = content.night.prizeRewbs;
  night.rewbs += rewbs;
  tavern.rewbs += rewbs;
  return done([{ type: 'rewbsTaken', rewbs }]);
}
