import { at } from '../../rules/common/lists';
import { type BattleAction, captureLines, countOf, type Field } from '../../rules/monstrinhomon';
import {
  atkBoost,
  bestStrike,
  boostedDamage,
  buffWhenItPays,
  drinkWhenLow,
  healWhenLow,
  look,
  strikes,
  type View,
} from './tactics';

/** Uses its best damage skill, buffs when it pays, and heals when low. */
export function careful(field: Field, seat: number): BattleAction {
  const view = look(field, seat);
  const strike = bestStrike(view);
  if (strike.damage >= view.foe.hp) return strike.action;
  return drinkWhenLow(view) ?? healWhenLow(view) ?? buffWhenItPays(view, strike) ?? strike.action;
}

/** Never uses a skill, but drinks what the bag holds. */
export function basicOnly(field: Field, seat: number): BattleAction {
  const view = look(field, seat);
  return drinkWhenLow(view) ?? { type: 'attack', target: view.target };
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
  const damages = hardestFirst.map(({ damage }) => damage);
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
  return at(hardestFirst, hardestFirst.length - 1).action;
}

/** Chooses blows by their damage so as to stop under the line, then throws the best orb in the bag. */
export function catcher(field: Field, seat: number): BattleAction {
  const view = look(field, seat);
  const line = captureLines(field).findLast(({ item }) => countOf(at(field.players, seat), item) > 0);
  if (!line) return careful(field, seat);
  if (view.foe.hp <= line.hp) return { type: 'capture', item: line.item };

  return drinkWhenLow(view) ?? healWhenLow(view) ?? wearDown(view, line.hp);
}
