import { at } from '../../rules/common/lists';
import { chance, type Random } from '../../rules/common/random';
import { type BattleAction, captureLines, countOf, type Field, patternAt } from '../../rules/monstrinhomon';
import type { Bot } from './play';
import {
  answerShown,
  atkBoost,
  bestStrike,
  boostedDamage,
  buffWhenItPays,
  drinkWhenLow,
  healWhenLow,
  isOpen,
  look,
  mightiestStrike,
  strikes,
  type View,
} from './tactics';

const PATIENCE_ROUNDS = 15;

/** Answers what the foe shows, uses its best damage skill, buffs when it pays, and heals when low. */
export function careful(field: Field, seat: number): BattleAction {
  const view = look(field, seat);
  const strike = bestStrike(view);
  if (strike.damage >= view.foe.hp) return strike.action;
  const first = answerShown(view) ?? drinkWhenLow(view);
  if (first || isOpen(view)) return first ?? strike.action;
  return healWhenLow(view) ?? buffWhenItPays(view, strike) ?? strike.action;
}

/** Presses its strongest blow whatever the foe shows, and drinks when low. */
export function masher(field: Field, seat: number): BattleAction {
  const view = look(field, seat);
  return drinkWhenLow(view) ?? mightiestStrike(view).action;
}

/** The masher, but for the share of shown moves that it answers. It draws on dice of its own. */
export function answering(percent: number, random: Random): Bot {
  return (field, seat) => {
    const answer = answerShown(look(field, seat));
    return answer && chance(random, percent) ? answer : masher(field, seat);
  };
}

/** Whether some run of these blows leaves the foe standing at or under the line. */
function canLandUnder(hp: number, line: number, damages: number[]): boolean {
  const can = [false];
  for (let left = 1; left <= hp; left++) can.push(left <= line || damages.some((damage) => can[left - damage]));
  return can[hp] ?? false;
}

/** The hardest blow that keeps the line within reach. If none does, a boost may change the sums. */
function wearDown(view: View, line: number): BattleAction {
  const { hp } = view.foe;
  const hardestFirst = strikes(view).sort((a, b) => b.damage - a.damage);
  // What a guard or an opening does to a blow lasts only this turn.
  const damages = hardestFirst.map(({ power }) => boostedDamage(view, { atk: 0 }, power));
  const onCourse = hardestFirst.find(({ damage }) => canLandUnder(hp - damage, line, damages));
  if (onCourse) return onCourse.action;

  const boost = atkBoost(view);
  if (
    boost &&
    canLandUnder(
      hp,
      line,
      hardestFirst.map(({ power }) => boostedDamage(view, boost, power)),
    )
  )
    return boost.action;
  const softest = at(hardestFirst, hardestFirst.length - 1);
  return (softest.damage >= hp && bideTime(view)) || softest.action;
}

/** Anything but a blow, if the foe will show a guard or is only open for now. */
function bideTime(view: View): BattleAction | null {
  const { field, target, affordable } = view;
  if (!isOpen(view) && !patternAt(field.battle, target)?.steps.includes('guard')) return null;
  const quiet = affordable.find(({ uses }) => uses.every(({ aim }) => aim !== 'foe'));
  return quiet && field.battle.round < PATIENCE_ROUNDS ? { type: 'skill', skill: quiet.skill } : null;
}

/** Chooses blows by their damage so as to stop under the line, then throws the best orb in the bag. */
export function catcher(field: Field, seat: number): BattleAction {
  const view = look(field, seat);
  const line = captureLines(field).findLast(({ item }) => countOf(at(field.players, seat), item) > 0);
  if (!line) return careful(field, seat);
  if (view.foe.hp <= line.hp) return { type: 'capture', item: line.item };

  return drinkWhenLow(view) ?? healWhenLow(view) ?? wearDown(view, line.hp);
}
