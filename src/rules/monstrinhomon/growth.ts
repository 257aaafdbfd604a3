import { z } from 'zod';
import { Level, type MonstrinhomonContent } from './content';
import { hpAfterLevelUp, MAX_LEVEL, type Stage, stageOf, xpToNext } from './formulas';
import { type Monster, skillsOf, statsAt, tierOf } from './monster';

const Amount = z.int().nonnegative();

export const XpMark = z.strictObject({ level: Level, xp: Amount, needed: Amount });
export type XpMark = z.infer<typeof XpMark>;

export const StatLine = z.strictObject({
  hp: Amount,
  hpMax: Amount,
  atk: Amount,
  def: Amount,
  spd: Amount,
  eneMax: Amount,
});
export type StatLine = z.infer<typeof StatLine>;

export type GrowthEvent = { monster: string; species: string } & (
  | { type: 'xpGained'; amount: number; from: XpMark; to: XpMark }
  | { type: 'levelUp'; level: number; from: StatLine; to: StatLine }
  | { type: 'evolved'; level: number; from: Stage; to: Stage; skills: { skill: string; tier: number }[] }
);

function xpMark({ level, xp }: Monster): XpMark {
  return { level, xp, needed: xpToNext(level) };
}

function statLine({ hp, hpMax, atk, def, spd, eneMax }: Monster): StatLine {
  return { hp, hpMax, atk, def, spd, eneMax };
}

function levelUp(monster: Monster, content: MonstrinhomonContent): GrowthEvent[] {
  const { id, monsterId: species } = monster;
  const before = { class: monster.class, level: monster.level };
  const from = statLine(monster);
  const level = ++monster.level;
  Object.assign(monster, hpAfterLevelUp(monster.hp, monster.hpMax), statsAt(species, level, content));
  monster.ene += monster.eneMax - from.eneMax;

  const events: GrowthEvent[] = [{ type: 'levelUp', monster: id, species, level, from, to: statLine(monster) }];
  if (stageOf(level) !== stageOf(before.level)) {
    const skills = skillsOf(monster, content)
      .filter(({ skill, tier }) => tier !== tierOf(before, skill, content)?.tier)
      .map(({ skill, tier }) => ({ skill, tier }));
    events.push({
      type: 'evolved',
      monster: id,
      species,
      level,
      from: stageOf(before.level),
      to: stageOf(level),
      skills,
    });
  }
  return events;
}

export function gainXp(monster: Monster, amount: number, content: MonstrinhomonContent): GrowthEvent[] {
  if (monster.level === MAX_LEVEL) return [];

  const from = xpMark(monster);
  const levels: GrowthEvent[] = [];
  monster.xp += amount;
  while (monster.level < MAX_LEVEL && monster.xp >= xpToNext(monster.level)) {
    monster.xp -= xpToNext(monster.level);
    levels.push(...levelUp(monster, content));
  }
  if (monster.level === MAX_LEVEL) monster.xp = 0;
  return [
    { type: 'xpGained', monster: monster.id, species: monster.monsterId, amount, from, to: xpMark(monster) },
    ...levels,
  ];
}

export function raise(monster: Monster, leastLevel: number, content: MonstrinhomonContent): GrowthEvent[] {
  const events: GrowthEvent[] = [];
  while (monster.level < Math.min(leastLevel, MAX_LEVEL)) {
    monster.xp = 0;
    events.push(...levelUp(monster, content));
  }
  return events;
}
