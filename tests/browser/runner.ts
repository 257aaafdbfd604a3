import { replay } from '../../src/bots/road/replay';
import { ROAD } from '../../src/content/road';
import type { RoadInput } from '../../src/rules/road/knight/body';
import type { Level } from '../../src/rules/road/level';
import type { Road, RoadContext } from '../../src/rules/road/road';
import { planThrough } from '../support/plan-through';
import type { Button } from './hands';
import type { Player } from './player';

const MOST_TRIES = 4;

function heldIn({ x, y, jumpHeld, attack, use }: RoadInput) {
  const held = { left: x < 0, right: x > 0, up: y < 0, down: y > 0, jump: jumpHeld, attack, use };
  return (Object.keys(held) as Button[]).filter((button) => held[button]);
}

/** Plays ticks' inputs with the device in hand, a frame for each, until they end or the road is left. */
export async function playInputs(player: Player, planned: readonly RoadInput[]) {
  // The bot may hold Jump as it walks off an edge. For a hand that would be a press, and so a jump.
  const inputs = planned.map((input) => ({ ...input }));
  inputs.forEach((input, tick) => (input.jumpHeld &&= input.jump || Boolean(inputs[tick - 1]?.jumpHeld)));
  let down: Button[] = [];
  for (let tick = 0; tick < inputs.length && (await player.scene()) === 'road';) {
    const input = inputs[tick];
    const wanted = heldIn(input);
    for (const button of down) if (!wanted.includes(button) || input[button]) await player.hands.set(button, false);
    // A pad is polled, so it needs a frame, too short for a tick, to see a button come up between two presses.
    if (player.hands.device === 'pad' && down.some((button) => input[button])) await player.frames(1, { fps: 1e9 });
    for (const button of wanted) if (!down.includes(button) || input[button]) await player.hands.set(button, true);
    down = wanted;
    const from = tick++;
    const goesOn = (next) => next && !next.jump && !next.attack && !next.use && `${heldIn(next)}` === `${wanted}`;
    while (goesOn(inputs[tick])) tick++;
    await player.frames(tick - from);
  }
  for (const button of down) await player.hands.set(button, false);
}

/** The bot may begin to hold Jump without a press, as on a spring. A hand presses there, if that changes nothing. */
function withPresses(planned: readonly RoadInput[], road: Road, context: RoadContext) {
  const endOf = (inputs: readonly RoadInput[]) => {
    const { x, y } = replay(road, inputs, context).road.knight.body;
    return `${x},${y}`;
  };
  const wanted = endOf(planned);
  return planned.reduce((inputs, input, tick) => {
    if (!input.jumpHeld || input.jump || inputs[tick - 1]?.jumpHeld) return inputs;
    const pressed = inputs.with(tick, { ...input, jump: true });
    return endOf(pressed) === wanted ? pressed : inputs;
  }, planned);
}

/** Runs from where the knight is through these objects of the map, the last of which opens another scene. */
export async function runThrough(player: Player, level: Level, ids: number[]) {
  const context = { level, content: ROAD };
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const { road, phase } = (await player.state()).campaign!;
    if (phase.name !== 'road') return;
    // A hand cannot always do as the plan does, so he may have to set out again from where he got to.
    await playInputs(
      player,
      withPresses(planThrough(road!, tries === 0 ? ids : ids.slice(-1), context), road!, context),
    );
  }
}
