// The moves that need somebody's help. They watch that person, so they are tried on the full rules.
import { at } from '../../rules/common/lists';
import type { Actor } from '../../rules/road/classes';
import type { RoadEvent } from '../../rules/road/events';
import { NO_INPUT, type RoadInput } from '../../rules/road/knight/body';
import { TILE, type Level, type Placed } from '../../rules/road/level';
import { airspaceOf, type PlacedBroomWitch } from '../../rules/road/people/broom-witch';
import type { Road } from '../../rules/road/road';
import { CELL, feetOf, holdsFeet, isWithin, SUB, towards, type Point } from '../../rules/road/space';
import { indexByColumn } from '../../rules/road/strips';
import type { Loose } from '../../rules/road/world';

/** Long enough for a witch to come round again. */
export const LONGEST_STUNT_TICKS = 900;
const GOOSE = { noticesTiles: 6, jumpGap: 40 * SUB };
const BAT = { across: 30, down: 34 };
const NEAR_ENOUGH = 3 * SUB;

interface Stunt {
  /** From where it is worth trying. */
  isNear(helper: Placed, feet: Point, level: Level): boolean;
  input(helper: Actor, road: Road): RoadInput;
  endsWith: RoadEvent['type'];
}

function stepTo(x: number, { knight: { body } }: Road): RoadInput['x'] {
  return Math.abs(x - body.x) < NEAR_ENOUGH ? 0 : towards(body, { x, y: body.y });
}

/** He faces the nearest missile of these kinds, and swings as it comes. */
function bat(kinds: readonly Loose['kind'][], { knight: { body, swingTicks }, loose }: Road): RoadInput {
  const missile = loose.find(({ kind }) => kinds.includes(kind));
  if (!missile) return NO_INPUT;
  const way = towards(body, missile);
  const attack = swingTicks === 0 && isWithin(missile, body, BAT.across, BAT.down);
  return { ...NO_INPUT, x: way === body.facing ? 0 : way, attack };
}

function isBetween(x: number, one: number, other: number): boolean {
  return x > Math.min(one, other) - CELL && x < Math.max(one, other) + CELL;
}

const STUNTS: Readonly<Record<string, Stunt>> = {
  Goose: {
    isNear: (goose, feet) => isWithin(feetOf(goose), feet, GOOSE.noticesTiles * TILE, 3 * TILE),
    input(goose, road) {
      const { body } = road.knight;
      if (goose.kind !== 'Goose') return NO_INPUT;
      const jump = body.grounded && Math.abs(goose.x - body.x) < GOOSE.jumpGap;
      return { ...NO_INPUT, jump, jumpHeld: true, x: body.grounded ? 0 : stepTo(goose.x, road) };
    },
    endsWith: 'gooseBounced',
  },
  BroomWitch: {
    isNear: (witch, feet) => holdsFeet(airspaceOf(witch as PlacedBroomWitch), feet),
    input(witch, road) {
      const broom = witch.kind === 'BroomWitch' && witch.broom;
      if (!broom) return bat(['droppedSpell'], road);
      return { ...NO_INPUT, x: broom.mode === 'wait' ? stepTo(broom.x, road) : 0 };
    },
    endsWith: 'broomMounted',
  },
  // His loaf, batted back, strikes a switch on its way.
  Baker: {
    isNear: (baker, feet, { placed }) =>
      Math.abs(feetOf(baker).x - feet.x) <= (baker.properties.range as number) * CELL &&
      placed.some((one) => one.properties.by === 'strike' && isBetween(feetOf(one).x, feet.x, feetOf(baker).x)),
    input: (_, road) => bat(['loaf', 'baguette'], road),
    endsWith: 'switchWorked',
  },
};

/** Farther than any of them sees or flies. */
const WIDEST_TILES = 48;
const helpersAbout = indexByColumn((placed, place) => {
  const reach = WIDEST_TILES * TILE;
  return placed.kind in STUNTS ? { entry: place, left: placed.x - reach, right: placed.x + reach } : undefined;
});

/** The places in `level.placed` of those who may help a knight who stands here. */
export function helpersNear(level: Level, feet: Point): number[] {
  return helpersAbout(level, feet.x).filter((place) => {
    const helper = at(level.placed, place);
    return STUNTS[helper.kind]?.isNear(helper, feet, level);
  });
}

export function stuntInput(road: Road, place: number): RoadInput {
  const helper = at(road.actors, place);
  return { ...(STUNTS[helper.kind]?.input(helper, road) ?? NO_INPUT) };
}

export function isStuntOver(road: Road, place: number, events: readonly RoadEvent[]): boolean {
  return events.some(({ type }) => type === STUNTS[at(road.actors, place).kind]?.endsWith);
}

/** The place in `level.placed` of the witch whose broom he is on, or −1. */
export function broomUnder({ actors }: Road): number {
  return actors.findIndex((actor) => actor.kind === 'BroomWitch' && actor.broom?.mode === 'ridden');
}
