import { freshRoad } from '../../../bots/road/outset';
import { advance } from '../../../bots/road/replay';
import { ROAD } from '../../../content/road';
import type { RoadInput } from '../../../rules/road/knight/body';
import { TILE, type Level } from '../../../rules/road/level';
import { processorSeconds } from '../../maps/check-map';
import { readRoute } from '../../maps/stored-route';
import { fullestLevel } from '../fullest';
import { median, ratioOf } from '../statistics';

const RUNS = 31;
const CROWD = 10;

function secondsAlong(level: Level, route: readonly RoadInput[]): number {
  const [road, context] = [freshRoad(level), { level, content: ROAD }];
  const before = processorSeconds();
  for (const input of route) advance(road, input, context);
  return processorSeconds() - before;
}

/** The level over and over, with all its people. */
function repeated(level: Level, times: number): Level {
  const width = level.width * times;
  const lastId = Math.max(...level.placed.map(({ id }) => id));
  return {
    ...level,
    width,
    cells: Uint8Array.from(
      { length: width * level.height },
      (_, cell) => level.cells[Math.floor(cell / width) * level.width + (cell % level.width)] ?? 0,
    ),
    placed: Array.from({ length: times }, (_, copy) =>
      level.placed.map((placed) => ({
        ...placed,
        id: placed.id + copy * lastId,
        x: placed.x + copy * level.width * TILE,
      })),
    ).flat(),
  };
}

/** Along the stored route of the fullest morning, in processor time. */
export async function roadTicksPerSecond(): Promise<number> {
  const level = await fullestLevel();
  const route = await readRoute(level);
  return Math.round(route.length / median(Array.from({ length: RUNS }, () => secondsAlong(level, route))));
}

/** A tick on a level with ten times the length and the people, over one on the level itself. */
export async function crowdRatio(): Promise<number> {
  const level = await fullestLevel();
  const [crowded, route] = [repeated(level, CROWD), await readRoute(level)];
  return median(Array.from({ length: RUNS }, () => ratioOf(secondsAlong(crowded, route), secondsAlong(level, route))));
}
