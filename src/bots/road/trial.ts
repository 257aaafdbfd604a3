import type { MoveEvent, MoveLog } from '../../rules/road/events';
import { floorBetween, isFloor, terrainAt, type Ground } from '../../rules/road/ground';
import { HALF_WIDTH, type Body } from '../../rules/road/knight/body';
import { isNearSlope } from '../../rules/road/knight/collide';
import { hazardAt } from '../../rules/road/knight/hazards';
import { moveBody, type Legs } from '../../rules/road/knight/move';
import { platformUnder } from '../../rules/road/knight/ride';
import { Terrain } from '../../rules/road/level';
import { CELL, cellOf, SUB } from '../../rules/road/space';
import type { Hazard } from '../../rules/road/things/hazard-paths';
import type { Platform } from '../../rules/road/things/platform';
import type { Feelers } from './feelers';
import { meetHazards, meetPlatforms } from './movers';
import type { Move } from './moves';
import { LONGEST_MOVE_TICKS, Pilot } from './pilot';
import { copyBody, stanceOf, type Spot, type Stance } from './spots';
import { meetTargets } from './switched-ground';

/** A landing is fair only with his middle this far in from the edge. */
const FOOTING = 3 * SUB;

/** What came of one move, made by the knight's own step with nobody about. */
export interface Trial {
  /** Nothing if he fell or never came down. */
  end: Stance | undefined;
  /** He only just made it. */
  narrow: boolean;
  fell: ReturnType<typeof hazardAt>;
  ticks: number;
  airborne: boolean;
  /** Where he last stood before he left the ground. */
  takeOffX: number;
  passedLadder: boolean;
  touched: number[];
  platforms: Platform[];
  /** Those that he came down near. */
  hazards: Hazard[];
  /** The places of the switches' targets that he came near. */
  targets: number[];
}

class ThrowLog implements MoveLog {
  sprung = false;
  bounced = false;

  push({ type }: MoveEvent): void {
    this.sprung ||= type === 'sprung';
    this.bounced ||= type === 'thrustBounced';
  }
}

export function newTrial({ body }: Spot): Trial {
  return {
    end: undefined,
    narrow: false,
    fell: undefined,
    ticks: 0,
    airborne: false,
    takeOffX: body.x,
    passedLadder: false,
    touched: [],
    platforms: [],
    hazards: [],
    targets: [],
  };
}

export function tryMove(from: Spot, move: Move, start: Ground, tick: number, legs: Legs, feelers: Feelers): Trial {
  const ground = { level: start.level, changed: start.changed, worked: start.worked, tick };
  const body = copyBody(from.body);
  // A switch may have taken the floor away.
  if (from.kind === 'ground') body.grounded = floorBetween(ground, body.x, body.y, body.y, HALF_WIDTH) !== undefined;
  const pilot = new Pilot(move, from, body, legs.feel);
  const trial = newTrial(from);
  const log = new ThrowLog();
  let [left, right] = [body.x, body.x];
  do {
    ground.tick++;
    moveBody(body, pilot.next(body), ground, legs, log);
    left = Math.min(left, body.x);
    right = Math.max(right, body.x);
    if (pilot.airTicks === 0) trial.takeOffX = body.x;
    meetPlatforms(ground, body, trial.platforms);
    meetTargets(ground.level, body, trial.targets);
    if (body.vy > 0 || log.bounced) meetHazards(ground, body, trial.hazards);
    trial.fell = hazardAt(ground, body);
    if (trial.fell || ++trial.ticks > LONGEST_MOVE_TICKS) break;
    feelers.feel(body, trial.touched);
    trial.passedLadder ||= terrainAt(ground, cellOf(body.x), cellOf(body.y - 1)) === Terrain.ladder;
  } while (!pilot.isDone(body, ground, log.sprung || log.bounced));

  widen(from, left);
  widen(from, right);
  trial.airborne = pilot.airTicks > 0;
  const landed = trial.airborne && (body.grounded || log.sprung);
  if (trial.fell || trial.ticks > LONGEST_MOVE_TICKS) return trial;
  trial.narrow = landed && !hasFooting(body, ground);
  // A thrust at nothing is only the move without it.
  if (move.lean !== 'thrust' || log.bounced) trial.end = stanceOf(body, ground);
  return trial;
}

export function widen(spot: Spot, x: number): void {
  spot.leftmost = Math.min(spot.leftmost, cellOf(x));
  spot.rightmost = Math.max(spot.rightmost, cellOf(x));
}

function hasFooting(body: Body, ground: Ground): boolean {
  const { x, y, vx } = body;
  const heel = x - Math.sign(vx) * FOOTING;
  if (y % CELL === 0 && isFloor(ground, cellOf(x), y / CELL) && isFloor(ground, cellOf(heel), y / CELL)) return true;
  const isOverSlope = (foot: number): boolean => floorBetween(ground, foot, y, y + CELL) !== undefined;
  if (isNearSlope(ground, body) && isOverSlope(x) && isOverSlope(heel)) return true;
  return [-1, 1].every((side) => platformUnder({ x: x + side * (HALF_WIDTH + FOOTING), y }, ground, ground.tick));
}
