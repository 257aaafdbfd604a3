import type { MoveEvent, MoveLog } from '../../rules/road/events';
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
import { copyBody, HALF_WIDTH, stanceOf, type Spot, type Stance } from './spots';

/** A landing counts only with his middle this far in from the edge. */
const FOOTING = 3 * SUB;

/** What came of one move, made by the knight's own step with nobody about. */
export interface Trial {
  /** Nothing if he fell, never came down, or only just made it. */
  end: Stance | undefined;
  fell: boolean;
  ticks: number;
  airborne: boolean;
  passedLadder: boolean;
  touched: number[];
  platforms: Platform[];
}

class SpringLog implements MoveLog {
  sprung = false;

  push({ type }: MoveEvent): void {
    this.sprung ||= type === 'sprung';
  }
}

export function tryMove(from: Spot, move: Move, start: Ground, tick: number, legs: Legs, feelers: Feelers): Trial {
  const ground = { level: start.level, changed: start.changed, worked: start.worked, tick };
  const body = copyBody(from.body);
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
  const log = new SpringLog();
  let [left, right] = [body.x, body.x];
  do {
    ground.tick++;
    moveBody(body, pilot.next(body), ground, legs, log);
    left = Math.min(left, body.x);
    right = Math.max(right, body.x);
    meetPlatforms(ground.level, body, trial.platforms);
    trial.fell = hazardAt(ground, body) !== undefined;
    if (trial.fell || ++trial.ticks > LONGEST_MOVE_TICKS) break;
    feelers.feel(body, trial.touched);
    trial.passedLadder ||= terrainAt(ground, cellOf(body.x), cellOf(body.y - 1)) === Terrain.ladder;
  } while (!pilot.isDone(body, ground, log.sprung));

  from.leftmost = Math.min(from.leftmost, cellOf(left));
  from.rightmost = Math.max(from.rightmost, cellOf(right));
  trial.airborne = pilot.airTicks > 0;
  const landed = trial.airborne && (body.grounded || log.sprung);
  if (trial.fell || trial.ticks > LONGEST_MOVE_TICKS || (landed && !hasFooting(body, ground))) return trial;
  trial.end = stanceOf(body, ground);
  return trial;
}

function hasFooting({ x, y, vx }: Body, ground: Ground): boolean {
  const heel = x - Math.sign(vx) * FOOTING;
  if (y % CELL === 0 && isFloor(ground, cellOf(x), y / CELL) && isFloor(ground, cellOf(heel), y / CELL)) return true;
  return [-1, 1].every((side) => platformUnder({ x: x + side * (HALF_WIDTH + FOOTING), y }, ground, ground.tick));
}
