import { at, sum } from '../common/lists';
import { pick } from '../common/random';
import type { Battle, BattleResult, Phase } from './battle';
import type { Fight } from './fight';
import { battleXp } from './formulas';
import { gainXp } from './growth';
import { addToBag } from './items';
import type { Monster } from './monster';
import { battleNews } from './make-news';
import { fightersOf } from './player';

function payXp({ battle, players, content, events }: Fight, seat: number, newcomer: Monster | null): void {
  const xp = sum(battle.foes.map(({ monster }) => battleXp(battle.xpBase, monster.level, monster.rarity)));
  for (const fighter of fightersOf(at(players, seat))) {
    if (fighter !== newcomer)
      for (const event of gainXp(fighter, xp, content)) events.push(Object.assign(event, { seat }));
  }
}

function payPrize({ battle, players, content, events }: Fight, seat: number): void {
  const player = at(players, seat);
  const { foundCoins, foundItems } = at(battle.seats, seat);
  const won = new Map<string, number>(foundItems > 0 ? [[content.tuning.criticalItem, foundItems]] : []);
  let coins = foundCoins;
  if (battle.kind !== 'wild') {
    const { prize } = content.tuning[battle.kind];
    coins += prize.coins + prize.coinsPerLevel * Math.max(...battle.foes.map(({ monster }) => monster.level));
    for (const options of prize.items) {
      const item = pick(battle.random, options);
      won.set(item, (won.get(item) ?? 0) + 1);
    }
  }

  player.coins += coins;
  const items = [...won]
    .map(([item, count]) => ({ item, count: addToBag(player, item, count, content) }))
    .filter(({ count }) => count > 0);
  if (coins > 0 || items.length > 0) events.push({ type: 'rewarded', seat, coins, items });
}

/** It is the wild that has fled, after its last round. */
export function hasGotAway({ result, kind, foes }: Battle): boolean {
  return result === 'fled' && kind === 'wild' && at(foes, 0).state === 'out';
}

/** The only way to the last phase, so rewards are paid once. A `newcomer` just caught earns nothing from itself. */
export function finish(fight: Fight, result: BattleResult, newcomer: Monster | null = null): Phase {
  const { battle, players, events } = fight;
  battle.result = result;
  battle.queue = [];
  for (const [seat, { state }] of battle.seats.entries()) {
    for (const monster of at(players, seat).team) {
      monster.activeEffects = [];
      monster.ene = monster.eneMax;
    }
    if ((result === 'won' || result === 'caught') && state !== 'fled') {
      payXp(fight, seat, newcomer);
      payPrize(fight, seat);
    }
  }
  battle.news = battleNews(events, players);
  events.push({ type: 'ended', result });
  return { type: 'over' };
}
