import { z } from 'zod';
import { TextKey } from '../common/text-key';
import { ClassId, Rarity } from './classes';
import { Status } from './effects';
import { MAX_LEVEL } from './formulas';

const Positive = z.int().positive();
const Percent = z.int().min(0).max(100);
const described = { name: TextKey, description: TextKey };

export const Level = z.int().min(1).max(MAX_LEVEL);

/** Names one of a skill's uses, for the skills that offer two. */
export const SkillOption = z.enum(['damage', 'heal', 'taunt', 'atk', 'def', 'spd']);
export type SkillOption = z.infer<typeof SkillOption>;

/** What a foe shows that it will do. No pattern holds `open`: that has to be earned. */
export const Intent = z.enum(['attack', 'windUp', 'guard', 'curse', 'open']);
export type Intent = z.infer<typeof Intent>;

export const Steps = z.array(Intent.exclude(['open'])).min(1);
export type Steps = z.infer<typeof Steps>;

/** Without an `option`, any use of the skill. */
const Answer = z.strictObject({ skill: z.string(), option: SkillOption.optional() });

const ClassInfo = z.strictObject({
  ...described,
  base: z.strictObject({ hp: Positive, atk: Positive, def: Positive, spd: Positive }),
  basicPower: z.int().min(10).max(14),
  skills: z.array(z.string()).min(2).max(3),
  starter: z.string(),
  /** What answers a wind-up, and what a guard. */
  block: Answer,
  trick: Answer.optional(),
  /** It has no damage skill, so its basic attack meets a guard as one does, and makes more of an opening. */
  isSupport: z.boolean().optional(),
});
type ClassInfo = z.infer<typeof ClassInfo>;

const StatShift = z.int().min(-1).max(1);

export const Species = z.strictObject({
  /** One name for each look: stages 0, 1 and 2, or a single one. */
  names: z.array(TextKey).min(1).max(3),
  class: ClassId,
  rarity: Rarity,
  /** How it is met. Only the last boss can be caught in a boss battle. */
  role: z.enum(['wild', 'secret', 'boss', 'lastBoss']),
  regions: z.array(z.string()).min(1),
  shift: z.strictObject({ hp: z.int().min(-2).max(2), atk: StatShift, def: StatShift, spd: StatShift }),
  pattern: Steps,
  /** As a boss, it gains this much POWER with each turn. */
  risePercent: Positive.optional(),
  habitat: TextKey,
  album: TextKey,
});
export type Species = z.infer<typeof Species>;

const Lasting = z.strictObject({ status: Status, turns: Positive });

export const SkillUse = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('damage'),
    option: z.literal('damage'),
    aim: z.literal('foe'),
    power: Positive,
    onHighRoll: Lasting.nullable(),
  }),
  z.strictObject({ kind: z.literal('heal'), option: z.literal('heal'), aim: z.literal('ally'), hp: Positive }),
  z.strictObject({ kind: z.literal('taunt'), option: z.literal('taunt'), aim: z.literal('self'), turns: Positive }),
  z.strictObject({
    kind: z.literal('boost'),
    option: SkillOption.extract(['atk', 'def', 'spd']),
    aim: z.enum(['self', 'ally', 'side', 'foe']),
    atk: z.int(),
    def: z.int(),
    spd: z.int(),
    turns: Positive,
    statuses: z.array(Status),
  }),
]);
export type SkillUse = z.infer<typeof SkillUse>;

export const SkillTier = z.strictObject({
  tier: z.int().min(1).max(3),
  cost: Positive,
  uses: z.array(SkillUse).min(1),
});
export type SkillTier = z.infer<typeof SkillTier>;

/** `byStage` holds the tier known at each of the four stages, or null before the skill is learnt. */
export const Skill = z.strictObject({ ...described, byStage: z.array(SkillTier.nullable()).length(4) });
export type Skill = z.infer<typeof Skill>;

export const Item = z.strictObject({
  ...described,
  kind: z.enum(['orb', 'heal', 'energy', 'revive', 'guard', 'reroll']),
  /** The capture bonus, the share of HP or ENE restored, or the share of damage let through. */
  percent: Percent,
  price: Positive,
  afterlifePrice: Positive.nullable(),
  stackMax: Positive,
});
export type Item = z.infer<typeof Item>;

export const Region = z.strictObject({
  name: TextKey,
  foeLevels: z.strictObject({ min: Level, max: Level }),
  rarityPercent: z.strictObject({ comum: Percent, incomum: Percent, raro: Percent }),
  skillPercent: Percent,
  boss: z.strictObject({
    species: z.string(),
    level: Level,
    powerPercent: Positive,
    /** When it shows its moves: a share of its HP, and its share of POWER in place of the one above. */
    patterned: z.strictObject({ hpPercent: Positive, powerPercent: Positive }),
  }),
  /** What a map here raises the team to, unless its stop says. */
  teamLevel: Level,
});
export type Region = z.infer<typeof Region>;

const Prize = z.strictObject({
  coins: Positive,
  coinsPerLevel: Positive,
  /** One item is drawn from each list. */
  items: z.array(z.array(z.string()).min(1)),
});

export const Tuning = z.strictObject({
  start: z.strictObject({ level: Level, bag: z.record(z.string(), Positive) }),
  xpBase: z.strictObject({ campaign: Positive, table: Positive }),
  statPercent: z.record(Rarity, Positive),
  fleeTarget: Positive,
  highRoll: Positive,
  healRegenTurns: Positive,
  criticalItem: z.string(),
  wild: z.strictObject({ levelsPerHp: Positive, levelsPerAtk: Positive }),
  trainer: z.strictObject({ hpPercent: Positive, soloFoes: Positive, prize: Prize }),
  boss: z.strictObject({
    hp: Positive,
    levelsPerHp: Positive,
    atk: Positive,
    levelsPerAtk: Positive,
    def: Positive,
    levelsPerDef: Positive,
    /** How much each player after the first adds to its HP. */
    hpPercentPerAlly: Positive,
    /** Below this level a boss is a beginner's, with a share of the HP. */
    beginner: z.strictObject({ belowLevel: Level, hpPercent: Positive }),
    /** The last row that its level reaches says how often it strikes everyone. */
    sweeps: z.array(z.strictObject({ fromLevel: Level, everyTurns: z.int().min(2) })).min(1),
    prize: Prize,
  }),
  patterns: z.strictObject({
    trainer: Steps,
    windUpPower: z.strictObject({ wild: Positive, trainer: Positive, boss: Positive }),
    counterPower: Positive,
    bossPower: Positive,
    /** In place of the boss's own, since one answer opens it for everyone. */
    hpPercentPerAlly: Positive,
    /** A boss's POWER is multiplied by (fighters + 1) / 3, counting no more than these. */
    mostFighters: Positive,
    /** What is left of a blow that is blocked, or that meets a guard. */
    stoppedPercent: Positive,
    openTimes: z.strictObject({ usual: Positive, support: Positive }),
    curseTurns: Positive,
  }),
  /** What is left of a foe's blow in a gentle battle. */
  gentlePercent: Positive,
  /** The share of a level that a fountain or a secret is worth, and the count of them at which each heart comes. */
  companion: z.strictObject({ watcherPercent: Positive, fighterPercent: Positive, heartsAt: z.array(Positive) }),
  together: z.strictObject({
    cheer: z.strictObject({ atkPercent: z.int().positive(), turns: z.int().positive() }),
    /** What a shield lets through. */
    shieldPercent: z.int().positive(),
    snackPercent: z.int().positive(),
    /** The HP with which a friend is helped up. */
    liftPercent: z.int().positive(),
    /** Of the two basic attacks together. */
    joinPercent: z.int().positive(),
  }),
  tableLevelsUnder: z.strictObject({ wild: z.int(), trainer: z.int(), boss: z.int() }),
  medalXp: z.strictObject({ bronze: Positive, prata: Positive, ouro: Positive }),
});
export type Tuning = z.infer<typeof Tuning>;

export const MonstrinhomonContent = z.strictObject({
  classes: z.record(ClassId, ClassInfo),
  rarities: z.record(Rarity, TextKey),
  statuses: z.record(Status, z.strictObject(described)),
  species: z.record(z.string(), Species),
  skills: z.record(z.string(), Skill),
  items: z.record(z.string(), Item),
  regions: z.record(z.string(), Region),
  tuning: Tuning,
});
export type MonstrinhomonContent = z.infer<typeof MonstrinhomonContent>;
