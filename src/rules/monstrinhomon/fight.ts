import { at } from '../common/lists';
import type { Battle, Side, Slot } from './battle';
import type { MonstrinhomonContent } from './content';
import { hasEffect } from './effects';
import type { BattleEvent } from './events';
import type { Monster } from './monster';
import { inTeam, type Player } from './player';

/** Everything that a rule reads. */
export interface Field {
  battle: Battle;
  players: Player[];
  content: MonstrinhomonContent;
}

/** A field in the middle of a step. */
export interface Fight extends Field {
  events: BattleEvent[];
}

export function seatSlot(index: number): Slot {
  return { side: 'players', index };
}

export function foeSlot(index: number): Slot {
  return { side: 'foes', index };
}

export function sameSlot(one: Slot, other: Slot): boolean {
  return one.side === other.side && one.index === other.index;
}

export function otherSide(side: Side): Side {
  return side === 'players' ? 'foes' : 'players';
}

export function monsterAt({ battle, players }: Pick<Field, 'battle' | 'players'>, { side, index }: Slot): Monster {
  if (side === 'foes') return at(battle.foes, index).monster;
  const { monster: id } = at(battle.seats, index);
  const monster = inTeam(at(players, index), id);
  if (!monster) throw new RangeError(`Monstrinho "${id}" left the team in the middle of a battle`);
  return monster;
}

/** Those of a side who are on the field and on their feet. */
export function standing(field: Field, side: Side): Slot[] {
  const members = side === 'players' ? field.battle.seats : field.battle.foes;
  const slots: Slot[] = [];
  for (let index = 0; index < members.length; index++) {
    const slot = { side, index };
    if (members[index]?.state === 'fighting' && monsterAt(field, slot).hp > 0) slots.push(slot);
  }
  return slots;
}

/** Where a single blow may go: to those who taunt, if anyone does. */
export function blowTargets(field: Field, by: Slot): Slot[] {
  const all = standing(field, otherSide(by.side));
  if (all.length < 2) return all;
  const taunting = all.filter((slot) => hasEffect(monsterAt(field, slot), 'taunt'));
  return taunting.length > 0 ? taunting : all;
}

/** A wild in a gentle battle, which hangs on so that it can be caught. */
export function isSpared({ battle }: Field, slot: Slot): boolean {
  return battle.gentle === true && battle.kind === 'wild' && slot.side === 'foes';
}

export function isBoss({ battle }: Field, slot: Slot): boolean {
  return battle.kind === 'boss' && slot.side === 'foes';
}
