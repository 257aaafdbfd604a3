import { bewIdOf, cardsOf, PersonalityCode, rowOf, teamProblems, type Card, type Race, type Team } from '../bew';
import { done, refuse } from '../common/outcome';
import { pick } from '../common/random';
import type { TavernAction, TavernOutcome } from './actions';
import type { TavernContent } from './content';
import type { Tavern } from './state';

export function missingRaces(tavern: Tavern, races: readonly Race[]): Race[] {
  return races.filter(({ number }) => !tavern.bews.some((bewId) => rowOf(bewId) === number));
}

export function missingCards(tavern: Tavern, cards: readonly Card[]): Card[] {
  return cards.filter(({ id }) => !tavern.cards.includes(id));
}

export function withAnyPersonality(tavern: Tavern, race: Race): string {
  return bewIdOf(pick(tavern.random, PersonalityCode.options), race);
}

export function gainBew(tavern: Tavern, bewId: string, price: number): TavernOutcome {
  tavern.rewbs -= price;
  tavern.bews.push(bewId);
  tavern.shop.bews = tavern.shop.bews.filter((offer) => rowOf(offer) !== rowOf(bewId));
  return done([{ type: 'bewGained', bewId, price }]);
}

export function gainCard(tavern: Tavern, card: string, price: number): TavernOutcome {
  tavern.rewbs -= price;
  tavern.cards.push(card);
  tavern.shop.cards = tavern.shop.cards.filter((offer) => offer !== card);
  return done([{ type: 'cardGained', card, price }]);
}

export function findPrize(
  tavern: Tavern,
  { prize, id }: Extract<TavernAction, { type: 'findPrize' }>,
  content: TavernContent,
): TavernOutcome {
  const fits = (row: { id: string }): boolean => id === undefined || row.id === id;
  if (prize === 'bew') {
    if (!content.races.some(fits)) return refuse('unknownRace');
    const races = missingRaces(tavern, content.races).filter(fits);
    if (races.length === 0) return refuse('alreadyOwned');
    return gainBew(tavern, withAnyPersonality(tavern, pick(tavern.random, races)), 0);
  }
  if (!content.cards.some(fits)) return refuse('unknownCard');
  const cards = missingCards(tavern, content.cards).filter(fits);
  return cards.length === 0 ? refuse('alreadyOwned') : gainCard(tavern, pick(tavern.random, cards).id, 0);
}

export function setTeam(tavern: Tavern, team: Team, content: TavernContent): TavernOutcome {
  const [problem] = teamProblems(team, content);
  if (problem) return refuse(problem.reason);
  if (!team.bews.every(({ bewId }) => tavern.bews.includes(bewId))) return refuse('notOwned');
  if (!cardsOf(team).every((card) => tavern.cards.includes(card))) return refuse('notOwned');

  tavern.team = structuredClone(team);
  return done([{ type: 'teamChanged' }]);
}
