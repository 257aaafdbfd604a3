// A newcomer builds with the queue alone. The builder's other parts come in one at a time.
import { byId, cardsOf } from '../bew';
import type { TavernContent } from './content';
import { BuilderPart, type Tavern } from './state';

/** A card that has been bought or found must be usable at once. */
function kindsGained({ cards, team }: Tavern, content: TavernContent): BuilderPart[] {
  const given = cardsOf(content.startingTeam);
  return [...cards.filter((id) => !given.includes(id)), ...cardsOf(team)].map((id) => byId(content.cards, id).kind);
}

/** The parts to build with against a keeper: those already met, and those that he or any before him brings. */
export function partsAgainst(tavern: Tavern, keeper: string, content: TavernContent): BuilderPart[] {
  const reach = content.keepers.findLastIndex(
    ({ id }, rung) => id === keeper || tavern.beaten.includes(content.keepers[rung - 1]?.id ?? ''),
  );
  const brought = content.keepers.slice(0, reach + 1).map(({ brings }) => brings);
  const open = [...tavern.parts, ...brought, ...kindsGained(tavern, content)];
  return BuilderPart.options.filter((part) => open.includes(part));
}
