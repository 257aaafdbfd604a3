// The trials that are not made by the knight's step alone: a door, a stunt, and a tile's ride on a broom.
import { at } from '../../rules/common/lists';
import type { Ground } from '../../rules/road/ground';
import { bodyAt } from '../../rules/road/knight/body';
import { isBlocked } from '../../rules/road/knight/collide';
import { hazardAt } from '../../rules/road/knight/hazards';
import { placeKnight } from '../../rules/road/knight/knight';
import { placeOfId } from '../../rules/road/links';
import { airspaceOf, type PlacedBroomWitch } from '../../rules/road/people/broom-witch';
import { groundOf, stepRoad, type RoadContext } from '../../rules/road/road';
import { CELL, holdsFeet } from '../../rules/road/space';
import { DOOR_TICKS } from '../../rules/road/things/door';
import type { Feelers } from './feelers';
import type { Move } from './moves';
import { freshRoad } from './outset';
import { stanceOf, stanceOn, type Spot } from './spots';
import { isStuntOver, LONGEST_STUNT_TICKS, stuntInput } from './stunts';
import { meetTargets } from './switched-ground';
import { newTrial, widen, type Trial } from './trial';

const RIDE_TICKS_A_TILE = 9;

export function tryDoor(from: Spot, { place }: Move, ground: Ground, feelers: Feelers): Trial {
  const { placed } = ground.level;
  const trial = { ...newTrial(from), ticks: DOOR_TICKS };
  const other = placed[placeOfId(placed, at(placed, place).properties.to as number)];
  if (other?.kind !== 'Door') return trial;
  const body = bodyAt(feelers.whereIs(other));
  widen(from, body.x);
  meetTargets(ground.level, body, trial.targets);
  trial.fell = hazardAt(ground, body);
  if (trial.fell || isBlocked(ground, body.x, body.y)) return trial;
  feelers.feel(body, trial.touched);
  return { ...trial, end: stanceOf(body, ground) };
}

/** How long the ride has lasted is left to the route to find out. */
export function tryRide(from: Spot, { way, aim, rise }: Move, ground: Ground, feelers: Feelers): Trial {
  const trial = { ...newTrial(from), ticks: RIDE_TICKS_A_TILE };
  const body = bodyAt({ x: from.body.x + way * aim * CELL, y: from.body.y - rise * CELL }, way);
  const airspace = airspaceOf(at(ground.level.placed, from.broom) as PlacedBroomWitch);
  widen(from, body.x);
  meetTargets(ground.level, body, trial.targets);
  const isShut = isBlocked(ground, body.x, body.y) || isBlocked(ground, from.body.x, body.y);
  if (isShut || !holdsFeet(airspace, body) || hazardAt(ground, body)) return trial;
  feelers.feel(body, trial.touched);
  return { ...trial, end: stanceOf(body, ground, from.broom) };
}

/** On a road that has just begun, with the knight put down at the spot. */
export function tryStunt(from: Spot, { place }: Move, context: RoadContext): Trial {
  const { level } = context;
  const road = freshRoad(level);
  const trial = newTrial(from);
  placeKnight(road.knight, from.body);
  while (trial.ticks++ < LONGEST_STUNT_TICKS) {
    const events = stepRoad(road, stuntInput(road, place), context);
    if (events.some(({ type }) => type === 'coinsStolen' || type === 'fell' || type === 'shoved')) break;
    if (!isStuntOver(road, place, events)) continue;
    const touched = events.flatMap((event) => (event.type === 'switchWorked' ? placeOfId(level.placed, event.id) : []));
    return { ...trial, touched, end: stanceOn(road, groundOf(road, level)) };
  }
  return trial;
}
