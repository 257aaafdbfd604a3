import { at, lookUp } from '../common/lists';
import type { Phase } from './battle';
import { finish } from './ending';
import type { CaptureLine } from './events';
import { type Field, type Fight, foeSlot, monsterAt, seatSlot } from './fight';
import { counterAttack } from './foe-turn';
import { captureLine, captures } from './formulas';
import { takeFromBag } from './items';
import { newMonster } from './monster';
import { adopt } from './player';

export function canCapture({ battle, content }: Field): boolean {
  if (battle.kind !== 'boss') return battle.kind === 'wild';
  return lookUp(content.species, at(battle.foes, 0).monster.monsterId).role === 'lastBoss';
}

/** The line of each orb, the plainest first. There are none where nothing can be caught. */
export function captureLines(field: Field): CaptureLine[] {
  if (!canCapture(field)) return [];
  const { hpMax, rarity } = at(field.battle.foes, 0).monster;
  return Object.entries(field.content.items)
    .filter(([, { kind }]) => kind === 'orb')
    .map(([item, { percent }]) => ({ item, hp: captureLine(hpMax, rarity, percent) }));
}

export function throwOrb(fight: Fight, seat: number, item: string): Phase | null {
  const { battle, content, events } = fight;
  const player = at(fight.players, seat);
  const target = foeSlot(0);
  const { monsterId, level, hp, hpMax, rarity } = monsterAt(fight, target);
  const bonus = lookUp(content.items, item).percent;
  const success = captures(hp, hpMax, rarity, bonus);
  const left = takeFromBag(player, item);
  events.push({ type: 'orbThrown', seat, target, item, left, hp, line: captureLine(hpMax, rarity, bonus), success });
  if (!success) return counterAttack(fight, target, seatSlot(seat));

  const monster = newMonster(monsterId, level, content);
  monster.hp = Math.max(1, Math.floor((monster.hpMax * hp) / hpMax));
  const newSpecies = !player.album.caught.includes(monsterId);
  const home = adopt(player, monster);
  at(battle.foes, target.index).state = 'out';
  events.push({ type: 'caught', seat, monster: { ...monster }, home, newSpecies });
  return finish(fight, 'caught', monster);
}
