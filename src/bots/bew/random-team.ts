import { bewIdOf, PersonalityCode, RESPONSE_SLOTS, TEAM_SIZE } from '../../rules/bew';
import type { BewContent, CardKind, Race, Team } from '../../rules/bew';
import { at } from '../../rules/common/lists';
import { pick, type Random } from '../../rules/common/random';
import { draw } from '../../rules/tavern';

export function cardIds(kind: CardKind, content: BewContent): string[] {
  return content.cards.filter((card) => card.kind === kind).map(({ id }) => id);
}

/** These races in this order, with any personalities and a card in every slot. */
export function dressedTeam(random: Random, races: readonly Race[], content: BewContent): Team {
  const items = draw(random, cardIds('item', content), races.length);
  return {
    bews: races.map((race, slot) => ({
      bewId: bewIdOf(pick(random, PersonalityCode.options), race),
      item: at(items, slot),
    })),
    map: pick(random, cardIds('map', content)),
    responses: draw(random, cardIds('response', content), RESPONSE_SLOTS),
  };
}

export function randomTeam(random: Random, content: BewContent): Team {
  return dressedTeam(random, draw(random, content.races, TEAM_SIZE), content);
}
