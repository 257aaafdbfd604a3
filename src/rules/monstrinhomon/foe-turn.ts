import { at, lookUp } from '../common/lists';
import { chance, pick } from '../common/random';
import type { Foe, Pattern, Phase, Slot } from './battle';
import { inflict, upkeep } from './conditions';
import { hasBoost, hasEffect } from './effects';
import { blowTargets, type Fight, isBoss, monsterAt, sameSlot, standing } from './fight';
import { energyRegen } from './formulas';
import { skillsOf } from './monster';
import { attack, type Move, targetsOf, useSkill } from './moves';

/** At random, but never at one child twice running if there is another. */
function aim({ battle }: Fight, foe: Foe, targets: Slot[]): Slot {
  const chosen =
    targets.length === 1
      ? at(targets, 0)
      : pick(
          battle.random,
          targets.filter(({ index }) => index !== foe.lastTarget),
        );
  foe.lastTarget = chosen.index;
  return chosen;
}

function movesWithin(fight: Fight, foe: Foe, ene: number): Move[] {
  const moves: Move[] = [];
  for (const { skill, tier, cost, uses } of skillsOf(foe.monster, fight.content)) {
    if (cost <= ene) for (const use of uses) moves.push({ skill, tier, cost, use });
  }
  return moves;
}

/** Where a move would do something. A foe keeps its heals and blessings for itself. */
function usefulTargets(fight: Fight, who: Slot, foe: Foe, { skill, use }: Move): Slot[] {
  const { monster } = foe;
  if (use.kind === 'heal') return !foe.hasHealed && monster.hp * 2 <= monster.hpMax ? [who] : [];
  if (use.kind === 'taunt') return hasEffect(monster, 'taunt') ? [] : [who];
  const targets = use.aim === 'foe' ? targetsOf(fight, who, use) : [who];
  return targets.filter((target) => !hasBoost(monsterAt(fight, target), skill));
}

function ordinaryTurn(fight: Fight, who: Slot, foe: Foe): Phase | null {
  const { battle, content } = fight;
  if (chance(battle.random, lookUp(content.regions, battle.region).skillPercent)) {
    const moves = movesWithin(fight, foe, foe.monster.ene).filter(
      (move) => usefulTargets(fight, who, foe, move).length > 0,
    );
    if (moves.length > 0) {
      const move = pick(battle.random, moves);
      if (move.use.kind === 'heal') foe.hasHealed = true;
      const target = move.use.aim === 'foe' ? aim(fight, foe, usefulTargets(fight, who, foe, move)) : who;
      return useSkill(fight, who, move, [target]);
    }
  }
  return attack(fight, who, aim(fight, foe, blowTargets(fight, who)), false);
}

function bossTurn(fight: Fight, who: Slot, foe: Foe): Phase | null {
  const shown = foe.windUp && movesWithin(fight, foe, foe.monster.ene).find(({ skill }) => skill === foe.windUp);
  foe.turnsTaken++;
  foe.windUp = null;
  if (shown) return useSkill(fight, who, shown, standing(fight, 'players'));
  return attack(fight, who, aim(fight, foe, blowTargets(fight, who)), false);
}

/** Whom a shown move falls on. A boss's wind-up takes in everyone. */
function targetsOfIntent(fight: Fight, who: Slot, foe: Foe, { shown, answered, provoker }: Pattern): Slot[] {
  if (shown === 'guard') return standing(fight, 'players').filter(({ index }) => index === provoker && !answered);
  if (shown === 'open' || (shown === 'curse' && answered)) return [];
  if (shown === 'windUp' && isBoss(fight, who)) return standing(fight, 'players');
  return [aim(fight, foe, blowTargets(fight, who))];
}

function shownTurn(fight: Fight, who: Slot, foe: Foe, pattern: Pattern): Phase | null {
  const { shown: intent } = pattern;
  if (intent === 'attack') return (isBoss(fight, who) ? bossTurn : ordinaryTurn)(fight, who, foe);

  foe.turnsTaken++;
  const targets = targetsOfIntent(fight, who, foe, pattern);
  fight.events.push({ type: 'intentPlayed', who, intent, targets });
  if (targets.length === 0) return null;
  if (intent !== 'curse') return { type: 'roll', attempt: { type: 'blow', by: who, skill: null, targets } };
  inflict(fight, at(targets, 0), 'poison', fight.content.tuning.patterns.curseTurns);
  return null;
}

export function foeTurn(fight: Fight, who: Slot): Phase | null {
  if (!upkeep(fight, who)) return null;
  const foe = at(fight.battle.foes, who.index);
  if (foe.pattern) return shownTurn(fight, who, foe, foe.pattern);
  return (isBoss(fight, who) ? bossTurn : ordinaryTurn)(fight, who, foe);
}

/** The answer to a failed capture. It takes the place of the foe's turn in this round. */
export function counterAttack(fight: Fight, who: Slot, thrower: Slot): Phase | null {
  const foe = at(fight.battle.foes, who.index);
  foe.hasCountered = true;
  if (!upkeep(fight, who)) return null;
  const allowed = blowTargets(fight, who);
  const atThrower = allowed.some((slot) => sameSlot(slot, thrower));
  return attack(fight, who, aim(fight, foe, atThrower ? [thrower] : allowed), true);
}

/** As a round by the book opens, a boss whose next turn strikes everyone shows with what. */
export function windUp(fight: Fight, who: Slot): void {
  const foe = at(fight.battle.foes, who.index);
  const { monster } = foe;
  const pace = fight.content.tuning.boss.sweeps.findLast(({ fromLevel }) => monster.level >= fromLevel);
  if (foe.pattern || !pace || (foe.turnsTaken + 1) % pace.everyTurns !== 0) return;

  const eneByThen = Math.min(monster.eneMax, monster.ene + energyRegen(monster.class, monster.eneMax));
  let bestPower = 0;
  for (const { skill, use } of movesWithin(fight, foe, eneByThen)) {
    if (use.kind !== 'damage' || use.power <= bestPower) continue;
    bestPower = use.power;
    foe.windUp = skill;
  }
  if (foe.windUp) fight.events.push({ type: 'woundUp', who, skill: foe.windUp });
}
