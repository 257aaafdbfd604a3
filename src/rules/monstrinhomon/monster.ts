import { z } from 'zod';
import { at, lookUp } from '../common/lists';
import type { TextKey } from '../common/text-key';
import { ClassId, Rarity } from './classes';
import { Level, type MonstrinhomonContent, type SkillTier } from './content';
import { Effect, type Stat } from './effects';
import { energyMaxAt, hpAfterLevelUp, percentOf, stageOf } from './formulas';

export const Nickname = z.string().max(24);
const Amount = z.int().nonnegative();
const Positive = z.int().positive();

export const Monster = z
  .strictObject({
    id: z.string(),
    ownerId: z.string(),
    /** The species. */
    monsterId: z.string(),
    /** A nickname. While it is empty, the species' name is shown. */
    name: Nickname,
    class: ClassId,
    rarity: Rarity,
    level: Level,
    xp: Amount,
    hp: Amount,
    hpMax: Positive,
    atk: Positive,
    def: Positive,
    spd: Positive,
    poder: Amount,
    ene: Amount,
    eneMax: Positive,
    status: z.enum(['healthy', 'fainted']),
    activeEffects: z.array(Effect),
    /** How many fountains and secrets it has come to as the companion. */
    fondness: Amount.optional(),
    /** It wears its second colouring. */
    isDyed: z.literal(true).optional(),
  })
  .refine(({ hp, hpMax, ene, eneMax }) => hp <= hpMax && ene <= eneMax, 'HP and ENE cannot pass their maximum')
  .refine(({ hp, status }) => (hp === 0) === (status === 'fainted'), 'A monstrinho is fainted exactly at 0 HP');
export type Monster = z.infer<typeof Monster>;

export interface KnownSkill extends SkillTier {
  skill: string;
}

export function baseStat(speciesId: string, stat: Stat | 'hp', content: MonstrinhomonContent): number {
  const species = lookUp(content.species, speciesId);
  return content.classes[species.class].base[stat] + species.shift[stat];
}

export function poderOf(atk: number): number {
  return percentOf(atk, 50);
}

function grownStat(base: number, level: number, rarityPercent: number): number {
  return Math.floor(((3 * base + level - 1) * rarityPercent) / 300);
}

/** The stats that follow from the level alone. HP does not: it grows from what it was. */
export function statsAt(
  speciesId: string,
  level: number,
  content: MonstrinhomonContent,
): Pick<Monster, Stat | 'poder' | 'eneMax'> {
  const percent = content.tuning.statPercent[lookUp(content.species, speciesId).rarity];
  const atk = grownStat(baseStat(speciesId, 'atk', content), level, percent);
  const def = grownStat(baseStat(speciesId, 'def', content), level, percent);
  const spd = grownStat(baseStat(speciesId, 'spd', content), level, percent);
  return { atk, def, spd, poder: poderOf(atk), eneMax: energyMaxAt(level) };
}

/** A rested monstrinho that belongs to nobody yet. */
export function newMonster(speciesId: string, level: number, content: MonstrinhomonContent): Monster {
  const species = lookUp(content.species, speciesId);
  const { atk, def, spd, poder, eneMax } = statsAt(speciesId, level, content);
  let hpMax = baseStat(speciesId, 'hp', content);
  for (let reached = 1; reached < level; reached++) hpMax = hpAfterLevelUp(hpMax, hpMax).hpMax;
  return {
    id: '',
    ownerId: '',
    monsterId: speciesId,
    name: '',
    class: species.class,
    rarity: species.rarity,
    level,
    xp: 0,
    hp: hpMax,
    hpMax,
    atk,
    def,
    spd,
    poder,
    ene: eneMax,
    eneMax,
    status: 'healthy',
    activeEffects: [],
  };
}

/** Adds or takes HP within its range, and gives the change that was made. */
export function changeHp(monster: Monster, wanted: number): number {
  const before = monster.hp;
  monster.hp = Math.max(0, Math.min(monster.hpMax, before + wanted));
  monster.status = monster.hp === 0 ? 'fainted' : 'healthy';
  return monster.hp - before;
}

export function gainEnergy(monster: Monster, wanted: number): number {
  const gained = Math.min(wanted, monster.eneMax - monster.ene);
  monster.ene += gained;
  return gained;
}

export function speciesName(speciesId: string, level: number, content: MonstrinhomonContent): TextKey {
  const { names } = lookUp(content.species, speciesId);
  return at(names, Math.min(stageOf(level), names.length - 1));
}

type Learner = Pick<Monster, 'class' | 'level'>;

/** The tier at which it knows a skill, if it does. */
export function tierOf(monster: Learner, skill: string, content: MonstrinhomonContent): SkillTier | null {
  if (!content.classes[monster.class].skills.includes(skill)) return null;
  return at(lookUp(content.skills, skill).byStage, stageOf(monster.level));
}

export function skillsOf(monster: Learner, content: MonstrinhomonContent): KnownSkill[] {
  const known: KnownSkill[] = [];
  for (const skill of content.classes[monster.class].skills) {
    const found = tierOf(monster, skill, content);
    if (found) known.push({ skill, tier: found.tier, cost: found.cost, uses: found.uses });
  }
  return known;
}
