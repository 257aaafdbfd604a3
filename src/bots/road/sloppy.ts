import { at } from '../../rules/common/lists';
import { NO_INPUT, type RoadInput } from '../../rules/road/knight/body';
import { groundOf, type RoadContext } from '../../rules/road/road';
import { CELL, TICKS_A_SECOND, type Point } from '../../rules/road/space';
import { liftAt } from '../../rules/road/things/updraft';
import { withLevers } from './course';
import { duelInput } from './duel';
import { isDoneWith } from './goals';
import { LateHands, LATEST_TICKS } from './late-hands';
import { Outing } from './outing';
import { planGoals } from './planner';
import { replay } from './replay';
import { spreadTo } from './spread';
import type { Survey } from './survey';

/** He plans this far, and plays half of it before he looks again. */
const HORIZON_TICKS = 240;
/** He gives a goal up once it has taken twice as long as it should, and this much more. */
const PATIENCE_TICKS = { prize: 10 * TICKS_A_SECOND, bakery: 120 * TICKS_A_SECOND };
const ASTRAY = CELL / 2;
const PAUSE: RoadInput[] = Array<RoadInput>(20).fill(NO_INPUT);

/**
 * Follows a route's goals with every press up to a tenth of a second late. Like a person, he sees where that has put him and
 * makes for the same prizes from there.
 */
export function playSloppy(survey: Survey, goals: readonly number[], seed: number): Outing {
  const outing = new Outing(survey.context);
  const hands = new LateHands(seed);
  const { road } = outing;
  goals.forEach((goal, stage) => {
    const isLast = stage === goals.length - 1;
    const start = survey.include(road);
    const needed = spreadTo(survey.edgesTo(goal)).ticks(start);
    const allowed = needed < Infinity ? 2 * needed : 0;
    let deadline = outing.ticks + allowed + (isLast ? PATIENCE_TICKS.bakery : PATIENCE_TICKS.prize);
    let isDone = isDoneWith(road, survey.context.level, goal, []);
    while (!isDone && outing.state === 'onTheRoad' && outing.ticks < deadline) {
      deadline += fightDuel(outing, hands, survey.context);
      const plan = planGoals(survey, road, withLevers(survey, road, goals.slice(stage, stage + 2)), {
        horizonTicks: HORIZON_TICKS,
      });
      if ('stuckOn' in plan && !isLast && road.knight.body.grounded) return;
      isDone = follow('inputs' in plan ? plan.inputs : PAUSE, goal, outing, hands, survey);
    }
  });
  return outing;
}

/** If one is on. Gives the ticks that it took, if he won it: a lost duel wears out his patience. */
function fightDuel(outing: Outing, hands: LateHands, context: RoadContext): number {
  const { road, ticks } = outing;
  let hasWon = false;
  for (let input = duelInput(road, context); input && outing.state === 'onTheRoad'; input = duelInput(road, context))
    if (outing.play(hands.press(input)).some(({ type }) => type === 'duelWon')) hasWon = true;
  return hasWon ? outing.ticks - ticks : 0;
}

/** Plays a plan until he has to think again. True if he has met the goal. */
function follow(inputs: RoadInput[], goal: number, outing: Outing, hands: LateHands, { context }: Survey): boolean {
  const { road } = outing;
  const { trail } = replay(road, inputs, context);
  const ending = { ...(inputs.at(-1) ?? NO_INPUT), jump: false, attack: false, use: false };
  let isDone = false;
  hands.changeMind();
  for (let tick = 0; outing.state === 'onTheRoad'; tick++) {
    const events = outing.play(hands.press(inputs[tick] ?? ending));
    isDone ||= isDoneWith(road, context.level, goal, events);
    const { body, rescueTicks, stunTicks } = road.knight;
    if (events.some(({ type }) => type === 'duelBegan')) break;
    const isOver = tick >= inputs.length + LATEST_TICKS;
    const canChoose = body.grounded || body.climbing || liftAt(groundOf(road, context.level), body) > 0 || isOver;
    if (!canChoose || rescueTicks > 0 || stunTicks > 0 || tick < LATEST_TICKS) continue;
    const isAboutToJump = inputs.slice(tick - LATEST_TICKS, tick + LATEST_TICKS).some(({ jump }) => jump);
    if (isOver || isAstray(body, trail, tick) || (!isAboutToJump && (isDone || tick > HORIZON_TICKS / 2))) break;
  }
  return isDone;
}

function isAstray({ x, y }: Point, trail: readonly Point[], tick: number): boolean {
  for (let late = 0; late <= LATEST_TICKS; late++) {
    const meant = at(trail, Math.min(tick - late, trail.length - 1));
    if (Math.abs(meant.x - x) + Math.abs(meant.y - y) < ASTRAY) return false;
  }
  return true;
}
