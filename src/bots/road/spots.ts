import { floorBetween, isFloor, terrainAt, type Ground } from '../../rules/road/ground';
import { bodyAt, HALF_WIDTH, type Body } from '../../rules/road/knight/body';
import { isBlocked, isNearSlope } from '../../rules/road/knight/collide';
import { platformUnder } from '../../rules/road/knight/ride';
import { Terrain } from '../../rules/road/level';
import type { Road, RoadContext } from '../../rules/road/road';
import { CELL, cellOf, SUB } from '../../rules/road/space';
import { platformAt, platformClock, type Platform } from '../../rules/road/things/platform';
import { WAIT_TICKS, type Move } from './moves';
import { cycleAbout, isWaiting } from './movers';
import { broomUnder } from './stunts';

/** A place where the knight can choose his next move. One on a platform is also a moment of its trip. */
export interface Spot {
  key: string;
  kind: 'ground' | 'ladder' | 'air' | 'platform' | 'ivy' | 'broom';
  /** The cell that his feet are in. */
  column: number;
  row: number;
  /** How and when he is there, for trying moves. */
  body: Body;
  tick: number;
  exits: Edge[];
  entries: Edge[];
  /** Some move from here ends in a hazard. */
  falls: boolean;
  platform: Platform | undefined;
  /** The place in `level.placed` of the witch whose broom he rides, or −1. */
  broom: number;
  /** The columns that the moves tried from here pass through. */
  leftmost: number;
  rightmost: number;
}

export interface Edge {
  from: Spot;
  to: Spot;
  move: Move;
  /** What it costs. */
  ticks: number;
  /** The places in `level.placed` of what it gets to. */
  touched: readonly number[];
  /** It needs the crates in its way broken. */
  breaks: boolean;
  /** Only a `hard` map may ask for it: he jumps from past the edge, or lands on his toes. */
  unfair: boolean;
  /** Something that moves decides it: it starts when the tick, or the clock of a switched platform, is at `phase`. */
  timing: { phase: number; cycle: number; clock: Platform | undefined } | undefined;
  /** Switches decide it. */
  when: Setting | undefined;
}

/** The spots of a level, and the edges between them. */
export interface Network {
  context: RoadContext;
  spots: ReadonlyMap<string, Spot>;
  start: Spot;
  /** The edges that get to a place in `level.placed`. */
  edgesTo(place: number): readonly Edge[];
  watch(): void;
}

/** The places in `level.placed` of the targets that switches are working, and of those that they are not. */
export interface Setting {
  on: readonly number[];
  off: readonly number[];
}

const HOME = 'home';
const FAST_IN_AIR = 400;
/** A kick across a wide shaft gains little more than a tile, so heights on ivy are told apart more finely. */
const IVY_STEP = CELL / 2;
/** No slope rises more than this between where he is and the middle of his tile. */
const SLOPE_RISE = CELL - 2 * SUB;

/** What tells one spot from another, and how he is there. */
export type Stance = Pick<Spot, 'key' | 'kind' | 'column' | 'row' | 'body' | 'tick' | 'platform' | 'broom'>;

/** A copy with the shape that `bodyAt` gives. One made by spreading slows every step down severalfold. */
export function copyBody(body: Body): Body {
  return Object.assign(bodyAt(body), body);
}

export function newSpot({ key, kind, column, row, body, tick, platform, broom }: Stance): Spot {
  const [leftmost, rightmost] = [column, column];
  return {
    key,
    kind,
    column,
    row,
    body,
    tick,
    platform,
    broom,
    exits: [],
    entries: [],
    falls: false,
    leftmost,
    rightmost,
  };
}

function stance(kind: Spot['kind'], detail: string, body: Body, tick: number, platform?: Platform): Stance {
  return {
    key: `${kind} ${detail}`,
    kind,
    column: cellOf(body.x),
    row: cellOf(body.y - 1),
    body,
    tick,
    platform,
    broom: -1,
  };
}

/** On a platform that waits for its switch. */
export function isAtHome({ key }: Spot): boolean {
  return key.endsWith(HOME);
}

function heading(speed: number): number {
  return Math.abs(speed) < FAST_IN_AIR ? 0 : Math.sign(speed);
}

export function stanceOn(road: Road, ground: Ground): Stance {
  return stanceOf(copyBody(road.knight.body), ground, broomUnder(road));
}

/** Of a body as it is once `ground.tick` is over. */
export function stanceOf(body: Body, ground: Ground, broom = -1): Stance {
  const { tick } = ground;
  const [column, row] = [cellOf(body.x), cellOf(body.y - 1)];
  if (broom >= 0) {
    const middle = bodyAt({ x: column * CELL + CELL / 2, y: row * CELL + CELL / 2 });
    return { ...stance('broom', `${broom} ${column} ${row}`, middle, tick), broom };
  }
  if (body.climbing) {
    const rungs = [column, column - 1, column + 1].find((near) => terrainAt(ground, near, row) === Terrain.ladder);
    if (rungs === undefined) return stance('ladder', `${column} ${row}`, body, tick);
    // He is taken to be as low as he can be in the cell, so that what works from the spot works for him.
    const hanging = bodyAt({ x: rungs * CELL + CELL / 2, y: (row + 1) * CELL });
    hanging.grounded = false;
    hanging.climbing = true;
    return stance('ladder', `${rungs} ${row}`, hanging, tick);
  }
  if (body.clinging) {
    const step = Math.ceil(body.y / IVY_STEP);
    const lowest = copyBody(body);
    if (!isBlocked(ground, body.x, step * IVY_STEP)) lowest.y = step * IVY_STEP;
    return stance('ivy', `${column} ${step} ${body.ivySide}`, lowest, tick);
  }
  if (!body.grounded) {
    return stance('air', `${column} ${row} ${heading(body.vx)} ${heading(body.vy)}`, body, tick);
  }

  const isLevel = body.y % CELL === 0;
  const platform = isLevel && isFloor(ground, column, row + 1) ? undefined : platformUnder(body, ground, tick);
  if (platform) {
    const slot = cellOf(body.x - platformAt(platform, ground).x);
    const clock = platformClock(platform, ground, tick);
    const moment = Math.floor((clock % cycleAbout(ground.level, platform)) / WAIT_TICKS);
    return stance(
      'platform',
      `${platform.id} ${slot} ${isWaiting(platform, ground) ? HOME : moment}`,
      body,
      clock,
      platform,
    );
  }
  const under = [column, cellOf(body.x - HALF_WIDTH), cellOf(body.x + HALF_WIDTH - 1)];
  if (isNearSlope(ground, body)) {
    for (const near of under) {
      const x = near * CELL + CELL / 2;
      const y = floorBetween(ground, x, body.y - SLOPE_RISE, body.y + SLOPE_RISE, HALF_WIDTH);
      if (y !== undefined && !isBlocked(ground, x, y))
        return stance('ground', `${near} ${cellOf(y - 1)}`, bodyAt({ x, y }), tick);
    }
    if (!isLevel) return stance('ground', `${column} ${row}`, bodyAt(body), tick);
  }
  const holder = under.find((near) => isLevel && isFloor(ground, near, row + 1)) ?? column;
  return stance('ground', `${holder} ${row}`, bodyAt({ x: holder * CELL + CELL / 2, y: body.y }), tick);
}
