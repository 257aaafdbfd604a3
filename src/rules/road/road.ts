import { z } from 'zod';
import { at } from '../common/lists';
import { seeded } from '../common/random';
import { Actor, kindOf } from './classes';
import { awakeAt } from './columns';
import type { RoadEvent } from './events';
import { settled, type Ground } from './ground';
import type { Birthplace } from './kind';
import { HALF_WIDTH, NO_INPUT, type RoadInput } from './knight/body';
import { awaitRescue } from './knight/hazards';
import { newKnight, type Talent } from './knight/knight';
import { rememberPresses, stepKnight } from './knight/step';
import type { Level } from './level';
import { stepBread } from './loose/bread';
import { stepCoin } from './loose/coins';
import { stepFrog } from './loose/frogs';
import { stepScattered } from './loose/scatter';
import { stepBattedSpell, stepDroppedSpell, stepSpell } from './loose/spells';
import { spareKnight } from './people/challengers';
import { hasLost } from './purse';
import { CELL, feetOf } from './space';
import { DOOR_TICKS, passDoor } from './things/door';
import { GLANCE_TICKS } from './things/switch';
import type { RoadContent } from './tuning';
import { Surroundings, type World } from './world';

export const Road = Surroundings.extend({
  /** Of the level that this state belongs to. */
  levelHash: z.string(),
  /** One for each of the level's objects, in its order. */
  actors: z.array(Actor),
});
export type Road = z.infer<typeof Road>;

export interface RoadContext {
  level: Level;
  content: RoadContent;
  keepsCoins?: boolean;
  knowsTheWay?: boolean;
}

interface Outset {
  seed: number;
  purse: number;
  talent: Talent | null;
  castFoe: Birthplace['castFoe'];
}

const PAUSE_TICKS = { door: DOOR_TICKS, glance: GLANCE_TICKS };
const NOBODY: readonly number[] = [];
const STEP_LOOSE = {
  coin: stepCoin,
  scattered: stepScattered,
  frog: stepFrog,
  spell: stepSpell,
  returnedSpell: stepSpell,
  droppedSpell: stepDroppedSpell,
  battedSpell: stepBattedSpell,
  loaf: stepBread,
  baguette: stepBread,
  battedLoaf: stepBread,
  battedBaguette: stepBread,
};

/** The terrain before play has changed it: the level's own, with its springs, crumbling pieces, crates and gates. */
export function startingGround(level: Level): Ground {
  const changed = {};
  for (const placed of level.placed) kindOf(placed).cells?.(placed, changed, level);
  return { level, changed, worked: {}, tick: 0 };
}

export function startRoad(level: Level, { seed, purse, talent, castFoe }: Outset): Road {
  const ground = startingGround(level);
  const start = level.placed.find(({ kind }) => kind === 'Start');
  const haven = settled(ground, start ? feetOf(start) : { x: CELL + CELL / 2, y: 2 * CELL }, HALF_WIDTH);
  return {
    tick: 0,
    random: seeded(seed),
    knight: newKnight(haven, start?.flipped ? -1 : 1, purse, talent),
    freezeTicks: 0,
    pause: null,
    changedCells: ground.changed,
    worked: {},
    loose: [],
    nextSerial: 0,
    offer: null,
    haven,
    levelHash: level.hash,
    actors: level.placed.map((placed) => kindOf(placed).spawn(placed, { ground, castFoe }) as Actor),
  };
}

/** It follows the road, so it may be held from tick to tick. */
export function groundOf(road: Road, level: Level): Ground {
  return {
    level,
    changed: road.changedCells,
    worked: road.worked,
    get tick() {
      return road.tick;
    },
  };
}

export function worldOf(road: Road, context: RoadContext, input: RoadInput = NO_INPUT): World {
  const { level, content, keepsCoins = false, knowsTheWay = false } = context;
  const ground = { level, changed: road.changedCells, worked: road.worked, tick: road.tick };
  return {
    road,
    knight: road.knight,
    level,
    actors: road.actors,
    awake: NOBODY,
    ground,
    content,
    input,
    keepsCoins,
    knowsTheWay,
    events: [],
  };
}

/** One tick. Once the morning is lost, nothing moves. */
export function stepRoad(road: Road, input: RoadInput, context: RoadContext): RoadEvent[] {
  const world = worldOf(road, context, input);
  const { knight, level, events } = world;
  if (hasLost(road)) return events;
  if (knight.rescueTicks > 0) {
    road.tick++;
    road.offer = null;
    if (awaitRescue(world)) spareKnight(road.actors, knight.body);
    return events;
  }
  if (road.freezeTicks <= world.content.feel.bufferTicks) rememberPresses(world);
  if (road.freezeTicks > 0) {
    road.freezeTicks--;
    if (road.pause) road.offer = null;
    if (road.pause?.for === 'door') passDoor(road.pause.id, world);
    if (road.freezeTicks === 0) road.pause = null;
    return events;
  }

  // A freeze stops the clock too, or a platform would slide from under him.
  world.ground.tick = ++road.tick;
  road.offer = null;
  stepKnight(world);
  world.awake = awakeAt(level, knight.body.x);
  for (const place of world.awake) {
    const placed = at(level.placed, place);
    if (!hasLost(road)) kindOf(placed).step?.(at(road.actors, place), placed, world);
  }
  if (road.loose.length > 0) stepLoose(world);
  // A hit in the same tick must not cut a pause short.
  if (road.pause) road.freezeTicks = PAUSE_TICKS[road.pause.for];
  if (hasLost(road)) events.push({ type: 'morningLost' });
  return events;
}

function stepLoose(world: World): void {
  const { road } = world;
  // A step may throw more, such as the frogs of a spell; those wait for the next tick.
  const spent = [...road.loose].filter((loose) => {
    loose.ageTicks++;
    return !hasLost(road) && !STEP_LOOSE[loose.kind](loose, world);
  });
  if (spent.length > 0) road.loose = road.loose.filter((loose) => !spent.includes(loose));
}
