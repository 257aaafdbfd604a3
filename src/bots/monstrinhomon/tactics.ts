// The habits that the bots are put together from. Each gives an action, or null when it has nothing to say.
import { at, sum } from '../../rules/common/lists';
import {
  advantageOf,
  type BattleAction,
  blowDamage,
  blowTargets,
  countOf,
  damageOf,
  type Field,
  foeAnswered,
  foeSlot,
  hasBoost,
  type KnownSkill,
  type Monster,
  monsterAt,
  patternAt,
  refusalOf,
  seatSlot,
  skillsOf,
  type Slot,
  standing,
  standingFighters,
  statOf,
} from '../../rules/monstrinhomon';

const LOW_HP_PERCENT = 35;

/** What a seat sees on its turn. */
export interface View {
  field: Field;
  seat: number;
  me: Monster;
  /** The foe nearest to fainting. */
  target: Slot;
  foe: Monster;
  affordable: KnownSkill[];
}

interface Strike {
  action: BattleAction;
  power: number;
  damage: number;
}

interface Boost {
  action: BattleAction;
  turns: number;
  wholeSide: boolean;
  atk: number;
}

export function look(field: Field, seat: number): View {
  const me = monsterAt(field, seatSlot(seat));
  const target = blowTargets(field, seatSlot(seat)).reduce((weakest, other) =>
    monsterAt(field, other).hp < monsterAt(field, weakest).hp ? other : weakest,
  );
  const affordable = skillsOf(me, field.content).filter(({ cost }) => cost <= me.ene);
  return { field, seat, me, target, foe: monsterAt(field, target), affordable };
}

function strikeWith({ field, seat, target }: View, skill: string | null, power: number): Strike {
  const { damage } = blowDamage(field, seatSlot(seat), target, skill, false);
  return { action: skill ? { type: 'skill', skill, target } : { type: 'attack', target }, power, damage };
}

/** The blows it can pay for, the basic attack first. */
export function strikes(view: View): Strike[] {
  const all = [strikeWith(view, null, view.field.content.classes[view.me.class].basicPower)];
  for (const { skill, uses } of view.affordable) {
    for (const use of uses) if (use.kind === 'damage') all.push(strikeWith(view, skill, use.power));
  }
  return all;
}

/** The hardest blow, unless a cheaper one already finishes the foe. */
export function bestStrike(view: View): Strike {
  return strikes(view).reduce((best, other) =>
    best.damage < view.foe.hp && other.damage > best.damage ? other : best,
  );
}

/** The hardest blow by its POWER, whatever the foe shows. */
export function mightiestStrike(view: View): Strike {
  return strikes(view).reduce((best, other) => (other.power > best.power ? other : best));
}

/** The button that bears the foe's picture. Against a guard with no trick to hand, that is the basic attack. */
export function answerShown({ field, seat, me, target, affordable }: View): BattleAction | null {
  const { foes } = field.battle;
  if (!foes.some(({ pattern }) => pattern && pattern.shown !== 'attack' && pattern.shown !== 'open')) return null;
  for (const { skill, uses } of affordable) {
    for (const use of uses) {
      const foe = foeAnswered(field, seat, { skill, use });
      if (!foe) continue;
      const aimed = use.aim === 'foe' ? foeSlot(foes.indexOf(foe)) : undefined;
      const action: BattleAction = { type: 'skill', skill, option: use.option, target: aimed };
      if (foes.length === 1 || !refusalOf(field, action)) return action;
    }
  }
  const reserve =
    foeAnswered(field, seat, 'switch') && standingFighters(at(field.players, seat)).find((other) => other !== me);
  if (reserve) return { type: 'switch', monster: reserve.id };
  const shown = patternAt(field.battle, target);
  return shown?.shown === 'guard' && !shown.answered ? { type: 'attack', target } : null;
}

export function isOpen({ field, target }: View): boolean {
  return patternAt(field.battle, target)?.shown === 'open';
}

function isLow({ me }: View): boolean {
  return me.hp * 100 <= me.hpMax * LOW_HP_PERCENT;
}

export function drinkWhenLow(view: View): BattleAction | null {
  if (!isLow(view)) return null;
  const player = at(view.field.players, view.seat);
  const item = ['pocaoGrande', 'petisco'].find((remedy) => countOf(player, remedy) > 0);
  return item ? { type: 'item', item } : null;
}

/** Not twice running: while the last heal's REGEN lasts it strikes, or a healer could stall for ever. */
export function healWhenLow(view: View): BattleAction | null {
  if (!isLow(view) || view.me.activeEffects.some(({ kind }) => kind === 'regen')) return null;
  const healing = view.affordable.find(({ uses }) => uses.some(({ kind }) => kind === 'heal'));
  return healing ? { type: 'skill', skill: healing.skill, option: 'heal' } : null;
}

export function boostedDamage({ me, foe }: View, { atk }: Pick<Boost, 'atk'>, power: number): number {
  return damageOf(power, statOf(me, 'atk') + atk, statOf(foe, 'def'), advantageOf(me.class, foe.class), false);
}

/** The ATK boost that it could use now. */
export function atkBoost({ me, affordable }: View): Boost | null {
  for (const { skill, uses } of affordable) {
    const use = uses.find(({ option, aim }) => option === 'atk' && aim !== 'foe');
    if (use?.kind !== 'boost' || hasBoost(me, skill)) continue;
    return {
      action: { type: 'skill', skill, option: 'atk' },
      turns: use.turns,
      wholeSide: use.aim === 'side',
      atk: use.atk,
    };
  }
  return null;
}

/** A boost pays when the damage it adds before the battle ends is more than the blow it replaces. */
export function buffWhenItPays(view: View, strike: Strike): BattleAction | null {
  const boost = atkBoost(view);
  if (!boost) return null;
  const allies = standing(view.field, 'players').length;
  const hpLeft = sum(view.field.battle.foes.map(({ monster }) => monster.hp));
  const boosted = boostedDamage(view, boost, strike.power);
  const blows = Math.min(boost.turns, hpLeft / (boosted * allies)) * (boost.wholeSide ? allies : 1);
  return (boosted - strike.damage) * blows > strike.damage ? boost.action : null;
}
