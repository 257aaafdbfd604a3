import type { BattleResult, Boost, Slot } from './battle';
import type { Advantage } from './classes';
import type { Intent, SkillOption } from './content';
import type { Effect, Status } from './effects';
import type { GrowthEvent } from './growth';
import type { Monster } from './monster';
import type { Home } from './player';

/** `natural + stat + modifier = total`, against the DEF or the number that flees. */
export interface RollSum {
  natural: number;
  /** ATK for a blow, SPD for fleeing. */
  stat: number;
  /** ±2 for the class advantage, or minus the fastest foe's SPD. */
  modifier: number;
  total: number;
  against: number;
  success: boolean;
}

/** The highest HP at which an orb succeeds. */
export interface CaptureLine {
  item: string;
  hp: number;
}

export type CriticalBonus =
  | { kind: 'double' }
  | { kind: 'item'; item: string }
  | { kind: 'coins'; coins: number }
  /** A foe has no pockets. */
  | { kind: 'none' };

/** What made a blow do more or less than the book's sum. */
export type Twist = 'blocked' | 'parried' | 'opening' | 'hungOn';

/** Each event holds the figures of its own moment, since the state has moved on by the time it is shown. */
export type BattleEvent =
  | { type: 'entered'; who: Slot; monster: Monster; captureLines: CaptureLine[] }
  | { type: 'withdrew'; who: Slot }
  | { type: 'roundStarted'; round: number }
  | { type: 'turnStarted'; who: Slot; eneGained: number; ene: number; effects: Effect[] }
  | { type: 'turnLost'; who: Slot }
  | { type: 'attacked'; who: Slot; target: Slot; counter: boolean }
  | {
      type: 'skillUsed';
      who: Slot;
      skill: string;
      tier: number;
      option: SkillOption;
      targets: Slot[];
      cost: number;
      ene: number;
    }
  | { type: 'woundUp'; who: Slot; skill: string }
  | { type: 'intentShown'; who: Slot; intent: Intent }
  /** `who` is the foe. */
  | { type: 'answered'; who: Slot; by: Slot; intent: Intent }
  /** It does what it showed. There are no `targets` if that comes to nothing. */
  | { type: 'intentPlayed'; who: Slot; intent: Exclude<Intent, 'attack'>; targets: Slot[] }
  /** `target` is null for fleeing. */
  | ({ type: 'rolled'; who: Slot; target: Slot | null } & RollSum)
  | { type: 'missed'; who: Slot; target: Slot; skill: string | null }
  | { type: 'critical'; who: Slot; bonus: CriticalBonus }
  | {
      type: 'hit';
      who: Slot;
      target: Slot;
      skill: string | null;
      advantage: Advantage;
      doubled: boolean;
      guarded: boolean;
      twist: Twist | undefined;
      damage: number;
      hp: number;
    }
  | { type: 'healed'; who: Slot; cause: 'skill' | 'regen'; amount: number; hp: number }
  | { type: 'poisonHurt'; who: Slot; damage: number; hp: number }
  | { type: 'effectGained' | 'effectEnded'; who: Slot; effect: Effect; effects: Effect[] }
  | { type: 'immune'; who: Slot; status: Status }
  | { type: 'fainted'; who: Slot }
  | { type: 'seatOut'; seat: number }
  /** `target` is null when the monstrinho is on the bench. `amount` is the HP or ENE restored. */
  | {
      type: 'itemUsed';
      seat: number;
      item: string;
      left: number;
      target: Slot | null;
      monster: string;
      amount: number;
      hp: number;
      ene: number;
    }
  | { type: 'passed'; who: Slot }
  | { type: 'boosted'; who: Slot; boost: Boost; from: string }
  | { type: 'lifted'; who: Slot; by: Slot }
  /** `who` asked, and `partner` rolls. */
  | { type: 'joined'; who: Slot; partner: Slot }
  /** The last round is over: `who`, the foe, gets away or wins. */
  | { type: 'timeUp'; who: Slot }
  | { type: 'rerolled'; seat: number; item: string; left: number }
  | { type: 'fled' | 'fleeFailed'; who: Slot }
  | {
      type: 'orbThrown';
      seat: number;
      target: Slot;
      item: string;
      left: number;
      hp: number;
      line: number;
      success: boolean;
    }
  | { type: 'caught'; seat: number; monster: Monster; home: Home; newSpecies: boolean }
  | (GrowthEvent & { seat: number })
  | { type: 'rewarded'; seat: number; coins: number; items: { item: string; count: number }[] }
  | { type: 'ended'; result: BattleResult };
