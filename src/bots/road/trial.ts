import type { MoveEvent } from '../../rules/road/events';
import { isFloor, terrainAt, type Ground } from '../../rules/road/ground';
import type { Body } from '../../rules/road/knight/body';
import { hazardAt } from '../../rules/road/knight/hazards';
import { moveBody, type Legs } from '../../rules/road/knight/move';
import { platformUnder } from '../../rules/road/knight/ride';
import { Terrain } from '../../rules/road/level';
import { CELL, cellOf, SUB } from '../../rules/road/space';
import type { Platform } from '../../rules/road/things/platform';
import type { Feelers } from './feelers';
import type { Move } from './moves';
import { LONGEST_MOVE_TICKS, Pilot } from './pilot';
import { meetPlatforms } from './platforms';
import { HALF_WIDTH, spotOf, type Spot } from './spots';

/** A landing counts only with his middle this far in from the edge. */
const FOOTING = 3 * SUB;

/** What came of one move, made by the knight's own step with nobody about. */
export interface Trial {
  /** Nothing if he fell, never came down, or only just made it. */
  end: Spot | undefined;
  fell: boolean;
  ticks: number;
  airborne: boolean;
  passedLadder: boolean;
  touched: number[];
  platforms: Platform[];
}

export function tryMove(from: Spot, move: Move, start: Ground, legs: Legs, feelers: Feelers): Trial {
  const ground = { level: start.level, changed: start.changed, tick: start.tick };
  const body = { ...from.body };
  const pilot = new Pilot(move, from, body, legs.feel);
  const trial: Trial = {
    end: undefined,
    fell: false,
    ticks: 0,
    airborne: false,
    passedLadder: false,
    touched: [],
    platforms: [],
  };
  let sprung = false;
  const log = { push: ({ type }: MoveEvent) => (sprung ||= type === 'sprung') };
  do {
    ground.tick++;
    moveBody(body, pilot.next(body), ground, legs, log);
    meetPlatforms(ground.level, body, trial.platforms);
    trial.fell = hazardAt(ground, body) !== undefined;
    if (trial.fell || ++trial.ticks > LONGEST_MOVE_TICKS) break;
    feelers.feel(body, trial.touched);
    trial.passedLadder ||= terrainAt(ground, cellOf(body.x), cellOf(body.y - 1)) === Terrain.ladder;
  } while (!pilot.isDone(body, ground.level, sprung));

  trial.airborne = pilot.airTicks > 0;
  const landed = trial.airborne && (body.grounded || sprung);
  if (trial.fell || trial.ticks > LONGEST_MOVE_TICKS || (landed && !hasFooting(body, ground))) return trial;
  trial.end = spotOf(body, ground);
  return trial;
}

function hasFooting({ x, y, vx }: Body, ground: Ground): boolean {
  const heel = x - Math.sign(vx) * FOOTING;
  if (y % CELL === 0 && isFloor(ground, cellOf(x), y / CELL) && isFloor(ground, cellOf(heel), y / CELL)) return true;
  return [-1, 1].every((side) => platformUnder({ x: x + side * (HALF_WIDTH + FOOTING), y }, ground, ground.tick));
}
