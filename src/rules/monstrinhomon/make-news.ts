// Turns a step's events into the news that outlasts them.
import { at } from '../common/lists';
import type { BattleEvent } from './events';
import type { GrowthEvent } from './growth';
import type { BattleNews, Before, DrillNews, NewsOf } from './news';
import { owned, type Player } from './player';

function before(player: Player, { monster, species }: GrowthEvent, level: number): Before {
  const { name = '', isDyed } = owned(player, monster) ?? {};
  return { id: monster, monsterId: species, name, level, ...(isDyed && { isDyed }) };
}

export function evolutions(player: Player, events: readonly GrowthEvent[]): NewsOf<'evolved'>[] {
  return events
    .filter((event) => event.type === 'evolved')
    .map((event) => {
      const { type, level, skills } = event;
      return { type, monster: before(player, event, level - 1), level, skills };
    });
}

/** From the first of one monstrinho's levels to the last. Nothing if it gained none. */
function climb(player: Player, events: readonly GrowthEvent[]): Omit<NewsOf<'grew'>, 'type' | 'seat'> | undefined {
  const levels = events.filter((event) => event.type === 'levelUp');
  const [first, last] = [levels[0], levels.at(-1)];
  if (!first || !last) return undefined;
  return { monster: before(player, first, first.level - 1), level: last.level, from: first.from, to: last.to };
}

/** What there is to show of the events that end a battle. */
export function battleNews(events: readonly BattleEvent[], players: readonly Player[]): BattleNews[] {
  const caught: BattleNews[] = [];
  const spoils: NewsOf<'spoils'> = { type: 'spoils', xp: [], prizes: [] };
  const growth: BattleNews[] = [];
  for (const event of events) {
    if (event.type === 'caught') caught.push({ ...event });
    if (event.type === 'rewarded') spoils.prizes.push({ seat: event.seat, coins: event.coins, items: event.items });
    if (event.type !== 'xpGained') continue;
    const { seat, amount, from, to } = event;
    const player = at(players, seat);
    const own = events
      .filter((other) => other.type === 'levelUp' || other.type === 'evolved')
      .filter((other) => other.seat === seat && other.monster === event.monster);
    const climbed = climb(player, own);
    spoils.xp.push({ seat, monster: before(player, event, from.level), amount, from, to });
    if (climbed) growth.push({ type: 'grew', seat, ...climbed }, ...evolutions(player, own));
  }
  return [...caught, spoils, ...growth];
}

export function drillNews(events: readonly GrowthEvent[], player: Player): DrillNews[] {
  const climbs = player.team.flatMap(({ id }) => {
    const climbed = climb(
      player,
      events.filter(({ monster }) => monster === id),
    );
    return climbed ? [{ monster: climbed.monster, level: climbed.level }] : [];
  });
  return climbs.length > 0 ? [{ type: 'drilled', climbs }, ...evolutions(player, events)] : [];
}
