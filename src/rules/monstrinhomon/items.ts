import { lookUp } from '../common/lists';
import type { Item, MonstrinhomonContent } from './content';
import { shareOf } from './formulas';
import { changeHp, gainEnergy, type Monster } from './monster';
import type { Player } from './player';

/** Ids come from outside, so "constructor" must not pass for an item. */
export function findItem(id: string, content: MonstrinhomonContent): Item | undefined {
  return Object.hasOwn(content.items, id) ? content.items[id] : undefined;
}

export function countOf(player: Player, item: string): number {
  return player.bag[item] ?? 0;
}

export function heldOfKind(player: Player, kind: Item['kind'], content: MonstrinhomonContent): string | undefined {
  return Object.keys(player.bag).find((item) => content.items[item]?.kind === kind);
}

/** Adds as many as the stack has room for, and gives that number. */
export function addToBag(player: Player, item: string, count: number, content: MonstrinhomonContent): number {
  const added = Math.min(count, lookUp(content.items, item).stackMax - countOf(player, item));
  if (added <= 0) return 0;
  player.bag[item] = countOf(player, item) + added;
  return added;
}

/** Gives the number left. */
export function takeFromBag(player: Player, item: string, count = 1): number {
  const left = countOf(player, item) - count;
  if (left > 0) player.bag[item] = left;
  else Reflect.deleteProperty(player.bag, item);
  return left;
}

/** Why a snack, potion, crystal or feather would be wasted on this monstrinho. */
export function remedyRefusal(item: Item, monster: Monster): 'fainted' | 'noEffect' | null {
  if (item.kind === 'revive') return monster.hp === 0 ? null : 'noEffect';
  if (monster.hp === 0) return 'fainted';
  const full = item.kind === 'energy' ? monster.ene === monster.eneMax : monster.hp === monster.hpMax;
  return full ? 'noEffect' : null;
}

/** Gives the HP or ENE restored. */
export function applyRemedy(item: Item, monster: Monster): number {
  return item.kind === 'energy'
    ? gainEnergy(monster, shareOf(monster.eneMax, item.percent))
    : changeHp(monster, shareOf(monster.hpMax, item.percent));
}
