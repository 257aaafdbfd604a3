import { duelInput } from '../../../src/bots/road/duel';
import { ROAD } from '../../../src/content/road';
import type { Duel } from '../../../src/rules/road/duels/duel';
import { NO_INPUT, type RoadInput } from '../../../src/rules/road/knight/body';
import type { Level } from '../../../src/rules/road/level';
import { stepRoad, type Road } from '../../../src/rules/road/road';
import type { Player } from '../player';
import { playInputs } from '../runner';
import { enter } from './proving-ground';

type Goal = (duel: Duel, road: Road) => boolean;

const REGIONS = { touraco: 'meadow', ratazao: 'town', cucaldeira: 'marsh', fornalhao: 'mountain' };
const MOST_TICKS = 9000;

export const duelOf = (road: Road): Duel => road.actors.find(({ kind }) => kind === 'Boss').duel;

/** Steps a road until a goal, walking right outside the duel, and gives the inputs. */
export function advance(road: Road, level: Level, goal: Goal, standsStill = false) {
  const context = { level, content: ROAD };
  const inputs: RoadInput[] = [];
  while (!goal(duelOf(road), road)) {
    if (inputs.length > MOST_TICKS) throw new Error(`Never came true: ${goal}`);
    const good = duelInput(road, context);
    const input = good ? (standsStill ? NO_INPUT : good) : { ...NO_INPUT, x: 1 as const };
    // A hand holds Jump from a press, and only from a press.
    inputs.push({ ...input, jumpHeld: input.jump || (input.jumpHeld && Boolean(inputs.at(-1)?.jumpHeld)) });
    stepRoad(road, inputs.at(-1), context);
  }
  return inputs;
}

/** Opens a level with a Room and a boss, from a save at which `prepare` has left the road. */
export function enterArena(player: Player, species: string, prepare?: (road: Road, level: Level) => unknown) {
  return enter(player, {
    region: REGIONS[species],
    things: [
      ['Start', 6],
      ['Room', 10, -4, 25, 17],
      ['Boss', 28, 0, 1, 1, { species }],
    ],
    change: prepare,
  });
}

/** The bot plays with the device in hand. */
export async function playUntil(player: Player, level: Level, goal: Goal, standsStill = false) {
  await playInputs(player, advance((await player.state()).campaign.road, level, goal, standsStill));
}
