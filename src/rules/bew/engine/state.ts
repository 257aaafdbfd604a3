import { at } from '../../common/lists';
import type { Random } from '../../common/random';
import type { BewContent } from '../content';
import type { BewEvent, BewRef, BewSetup, RuleSource } from '../events';
import type { TypesChart } from '../formulas';
import type { Rule } from '../rule';
import { otherSide, type Effectiveness, type MarkerId, type Side, type Stat, type Stats } from '../terms';

/** One ability or card, as it stands in this battle. */
export interface LiveRule {
  rule: Rule;
  source: RuleSource;
  id: string;
  spent: boolean;
  /** The number of the chain in which it last fired. */
  chain: number;
}

export interface Fighter extends BewSetup {
  ref: BewRef;
  /** Present stats, before their floors. */
  status: Omit<Stats, 'crit'>;
  life: number;
  counter: MarkerId | '';
  types_chart: TypesChart;
  critical_chance: number;
  field_turns: number;
  onField: boolean;
  sawFoeFaint: boolean;
  /** The events that gave it its marker and that felled it. */
  markedAt: number | null;
  faintedAt: number | null;
  ability: LiveRule;
  itemRule: LiveRule | null;
}

export interface Army {
  /** In team order. */
  bews: Fighter[];
  /** The first is on the field, and is the only one that can have fainted. */
  queue: Fighter[];
  /** The map, then the responses. */
  cards: LiveRule[];
  rewbsPercent: number;
}

export interface Pending {
  live: LiveRule;
  holder: Fighter;
  cause: number;
  effectiveness: Effectiveness;
}

export interface Battle {
  content: BewContent;
  random: Random;
  armies: [Army, Army];
  event_log: BewEvent[];
  turn: number;
  /** The side that wins a tie of speed. */
  coin: Side;
  pending: Pending[];
  chain: number;
  mapChanges: { bew: Fighter; stat: Stat; by: number; cause: number }[];
  winner: Side | null;
}

/** Adds an event and gives its index, which later events name as their cause. */
export function record(battle: Battle, event: BewEvent): number {
  return battle.event_log.push(event) - 1;
}

export function front(battle: Battle, side: Side): Fighter {
  return at(battle.armies[side].queue, 0);
}

export function foeOf(battle: Battle, bew: Fighter): Fighter {
  return front(battle, otherSide(bew.ref.side));
}

export function standing({ queue }: Army): number {
  return at(queue, 0).life > 0 ? queue.length : queue.length - 1;
}

export function isOver({ armies }: Battle): boolean {
  return standing(armies[0]) === 0 || standing(armies[1]) === 0;
}

export function statOf(battle: Battle, bew: Fighter, stat: Stat): number {
  return Math.max(battle.content.tuning.floors[stat], stat === 'crit' ? bew.critical_chance : bew.status[stat]);
}

/** The same as `statOf`, for the stat that is read at every event. */
export function speedOf(battle: Battle, bew: Fighter): number {
  return Math.max(battle.content.tuning.floors.spd, bew.status.spd);
}

function fasterSide(battle: Battle): Side {
  const lead = speedOf(battle, front(battle, 0)) - speedOf(battle, front(battle, 1));
  if (lead === 0) return battle.coin;
  return lead > 0 ? 0 : 1;
}

/** The two on the field, the faster first. */
export function duellists(battle: Battle): [Fighter, Fighter] {
  const side = fasterSide(battle);
  return [front(battle, side), front(battle, otherSide(side))];
}

export function isLow(bew: Fighter): boolean {
  return bew.life * 2 <= bew.status.rst;
}

export function isBehind(bew: Fighter, foe: Fighter): boolean {
  return bew.life * foe.status.rst < foe.life * bew.status.rst;
}
