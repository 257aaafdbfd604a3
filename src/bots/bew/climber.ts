import { byId, raceOf, RESPONSE_SLOTS, type CardKind, type Team } from '../../rules/bew';
import { nextSeed, type Random } from '../../rules/common/random';
import {
  draw,
  newTavern,
  partsAgainst,
  stepTavern,
  type Keeper,
  type Match,
  type Tavern,
  type TavernContent,
} from '../../rules/tavern';
import { pickByType } from './by-type';

/** After this many losses to one keeper, the climb ends. */
const PATIENCE = 25;

/** Spends what it can, on a card and a bew in turn. */
function shop(tavern: Tavern, content: TavernContent): void {
  const { bews, cards } = tavern.shop;
  for (let place = 0; place < Math.max(bews.length, cards.length); place++) {
    const [card, bewId] = [cards[place], bews[place]];
    if (card && tavern.cards.length < tavern.bews.length) stepTavern(tavern, { type: 'buyCard', card }, content);
    if (bewId) stepTavern(tavern, { type: 'buyBew', bewId }, content);
  }
}

/** The bews whose types suit the rival, in any order, with any of the cards that the builder offers. */
function teamAgainst(
  random: Random,
  tavern: Tavern,
  { id: keeper, team: rival }: Keeper,
  content: TavernContent,
): Team {
  const parts = partsAgainst(tavern, keeper, content);
  const races = pickByType(
    tavern.bews.map((bewId) => raceOf(bewId, content)),
    rival,
    content,
  );
  const bewIds = tavern.bews.filter((bewId) => races.includes(raceOf(bewId, content)));
  const anyOf = (kind: CardKind, count: number): string[] =>
    draw(
      random,
      tavern.cards.filter((id) => byId(content.cards, id).kind === kind),
      parts.includes(kind) ? count : 0,
    );
  const items = anyOf('item', bewIds.length);
  return {
    bews: draw(random, bewIds, bewIds.length).map((bewId, slot) => ({ bewId, item: items[slot] ?? null })),
    map: anyOf('map', 1)[0] ?? null,
    responses: anyOf('response', RESPONSE_SLOTS),
  };
}

/** A new collection goes up the ladder by the Tavern's own rules. Gives every match, in order. */
export function climb(random: Random, content: TavernContent): Match[] {
  const tavern = newTavern(nextSeed(random), content);
  const matches: Match[] = [];
  for (const keeper of content.keepers) {
    const { id } = keeper;
    for (let tries = 0; !tavern.beaten.includes(id); tries++) {
      if (tries === PATIENCE) return matches;
      shop(tavern, content);
      stepTavern(tavern, { type: 'setTeam', team: teamAgainst(random, tavern, keeper, content) }, content);
      stepTavern(tavern, { type: 'challenge', keeper: id, fromRoad: false }, content);
      if (tavern.match) matches.push(tavern.match);
      stepTavern(tavern, { type: 'dismissMatch' }, content);
    }
  }
  return matches;
}
