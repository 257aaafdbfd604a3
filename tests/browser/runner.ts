import { ROAD } from '../../src/content/road';
import type { RoadInput } from '../../src/rules/road/knight/body';
import type { Level } from '../../src/rules/road/level';
import { planThrough } from '../support/plan-through';
import type { Button } from './hands';
import type { Player } from './player';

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
    for (const button of wanted) if (!down.includes(button) || input[button]) await player.hands.set(button, true);
    down = wanted;
    const from = tick++;
    const goesOn = (next) => next && !next.jump && !next.attack && !next.use && `${heldIn(next)}` === `${wanted}`;
    while (goesOn(inputs[tick])) tick++;
    await player.frames(tick - from);
  }
  for (const button of down) await player.hands.set(button, false);
}

/** Runs from where the knight is through these objects of the map, the last of which opens another scene. */
export async function runThrough(player: Player, level: Level, ids: number[]) {
  const { road } = (await player.state()).campaign!;
  await playInputs(player, planThrough(road!, ids, { level, content: ROAD }));
}
