import { bewIdOf, raceOf, type PersonalityCode, type Race } from '../bew';
import { done, refuse } from '../common/outcome';
import type { TavernOutcome } from './actions';
import { gainBew, gainCard, missingCards, missingRaces, withAnyPersonality } from './collection';
import type { TavernContent } from './content';
import { draw } from './draw';
import type { Tavern } from './state';

/** The races that the shop may offer. It goes by the highest exp ever, so a loss takes none away. */
export function stockedRaces({ bestExp }: Tavern, { races, shop }: TavernContent): Race[] {
  return races.slice(0, shop.firstRaces + shop.racesPerRank * Math.floor(bestExp / shop.expPerRank));
}

/** The exp at which more races arrive, or `null` when all have. */
export function expForNextStock(tavern: Tavern, content: TavernContent): number | null {
  if (stockedRaces(tavern, content).length === content.races.length) return null;
  const { expPerRank } = content.shop;
  return (Math.floor(tavern.bestExp / expPerRank) + 1) * expPerRank;
}

export function renewShop(tavern: Tavern, content: TavernContent): void {
  const races = draw(tavern.random, missingRaces(tavern, stockedRaces(tavern, content)), content.shop.bewOffers);
  const cards = draw(tavern.random, missingCards(tavern, content.cards), content.shop.cardOffers);
  tavern.shop = { bews: races.map((race) => withAnyPersonality(tavern, race)), cards: cards.map(({ id }) => id) };
}

export function buyBew(tavern: Tavern, bewId: string, { shop }: TavernContent): TavernOutcome {
  if (!tavern.shop.bews.includes(bewId)) return refuse('notInShop');
  return tavern.rewbs < shop.bewPrice ? refuse('tooFewRewbs') : gainBew(tavern, bewId, shop.bewPrice);
}

export function buyCard(tavern: Tavern, card: string, { shop }: TavernContent): TavernOutcome {
  if (!tavern.shop.cards.includes(card)) return refuse('notInShop');
  return tavern.rewbs < shop.cardPrice ? refuse('tooFewRewbs') : gainCard(tavern, card, shop.cardPrice);
}

export function changePersonality(
  tavern: Tavern,
  from: string,
  personality: PersonalityCode,
  content: TavernContent,
): TavernOutcome {
  if (!tavern.bews.includes(from)) return refuse('notOwned');
  const to = bewIdOf(personality, raceOf(from, content));
  const price = content.shop.personalityPrice;
  if (to === from) return refuse('samePersonality');
  if (tavern.rewbs < price) return refuse('tooFewRewbs');

  tavern.rewbs -= price;
  if (!tavern.parts.includes('temper')) tavern.parts = [...tavern.parts, 'temper'];
  tavern.bews[tavern.bews.indexOf(from)] = to;
  for (const member of tavern.team.bews) if (member.bewId === from) member.bewId = to;
  return done([{ type: 'personalityChanged', from, to, price }]);
}
