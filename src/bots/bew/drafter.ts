import { arrowsAgainst, arrowsByPlace, byId, ordersOf, RESPONSE_SLOTS, TEAM_SIZE } from '../../rules/bew';
import type { Order, Team, TeamEdit } from '../../rules/bew';
import { at, sum } from '../../rules/common/lists';
import { pick, roll, type Random } from '../../rules/common/random';
import { coinsLeft, isNightOver, newTavern, priceOf, roundOf, scoreOf, stepTavern } from '../../rules/tavern';
import type { Night, NightRecord, TavernContent } from '../../rules/tavern';

/** The next purchase or move, or `null` to fight. */
export type Drafter = (night: Night, content: TavernContent, random: Random) => TeamEdit | null;

function affordable(night: Night, ids: readonly string[], content: TavernContent): string[] {
  return ids.filter((id) => !night.bought.includes(id) && priceOf(night, id, content) <= coinsLeft(night, content));
}

/** Puts a card in an empty place, if there is one. */
function placing({ bews, map, responses }: Team, card: string, content: TavernContent): TeamEdit[] {
  const { kind } = byId(content.cards, card);
  if (kind === 'map') return map === null ? [{ type: 'setMap', card }] : [];
  if (kind === 'response')
    return responses.length < RESPONSE_SLOTS ? [{ type: 'setResponse', slot: responses.length, card }] : [];
  const slot = bews.findIndex(({ item }) => item === null);
  return slot < 0 ? [] : [{ type: 'setItem', slot, card }];
}

function cardPurchases(night: Night, content: TavernContent): TeamEdit[] {
  return affordable(night, roundOf(night).cards, content).flatMap((card) => placing(night.team, card, content));
}

/** Fills the queue first, and then buys anything. It never looks at the rival. */
export const randomDrafter: Drafter = (night, content, random) => {
  const { length } = night.team.bews;
  const slot = length < TEAM_SIZE ? length : roll(random, 0, TEAM_SIZE - 1);
  const bews = affordable(night, roundOf(night).bews, content).map((bewId): TeamEdit => ({
    type: 'placeBew',
    slot,
    bewId,
  }));
  const options = length < TEAM_SIZE && bews.length > 0 ? bews : [...bews, ...cardPurchases(night, content)];
  return options.length > 0 ? pick(random, options) : null;
};

/** An empty place comes first, then two cards that both fit, then a bew with better arrows than the worst. */
function purchaseByArrows(night: Night, content: TavernContent): TeamEdit | undefined {
  const { rival, bews, cards } = roundOf(night);
  const arrows = (bewId: string): number => arrowsAgainst(bewId, rival, content);
  const [bewId] = affordable(night, bews, content).sort((a, b) => arrows(b) - arrows(a));
  const ours = night.team.bews.map((member) => arrows(member.bewId));
  if (bewId && ours.length < TEAM_SIZE) return { type: 'placeBew', slot: ours.length, bewId };

  const fitting = cardPurchases(night, content);
  const allFit = fitting.length > 0 && fitting.length === affordable(night, cards, content).length;
  const worst = Math.min(...ours);
  if (bewId && !allFit && arrows(bewId) > worst) return { type: 'placeBew', slot: ours.indexOf(worst), bewId };
  return fitting[0];
}

/** One swap towards the order that shows the most green along the queue. */
function swapByArrows(night: Night, content: TavernContent): TeamEdit | null {
  const green = ({ team }: Order): number => sum(arrowsByPlace(team, roundOf(night).rival, content));
  const { slots, team } = ordersOf(night.team).reduce((best, order) => (green(order) > green(best) ? order : best));
  const slot = slots.findIndex((from, place) => from !== place);
  return slot < 0 ? null : { type: 'placeBew', slot, bewId: at(team.bews, slot).bewId };
}

/** Knows only the arrows that the screen shows: those on the shelf, and those at its own bews. */
export const arrowDrafter: Drafter = (night, content) =>
  purchaseByArrows(night, content) ?? swapByArrows(night, content);

/** A whole night by the Tavern's own rules. */
export function playNight(number: number, drafter: Drafter, random: Random, content: TavernContent): NightRecord {
  const tavern = newTavern(number, content);
  const must = (action: Parameters<typeof stepTavern>[1]): void => {
    const outcome = stepTavern(tavern, action, content);
    if (!outcome.ok) throw new Error(`Night ${number} refused ${action.type}: ${outcome.reason}`);
  };
  must({ type: 'beginNight', number });
  const { night } = tavern;
  if (!night) throw new Error(`Night ${number} did not begin`);
  while (!isNightOver(night, content)) {
    for (let edit; (edit = drafter(night, content, random));) must({ type: 'draft', edit });
    must({ type: 'fightNight' });
    must({ type: 'dismissNightMatch' });
  }
  return scoreOf(night);
}
