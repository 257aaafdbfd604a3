import { isFloor, type Ground } from '../../rules/road/ground';
import { bodyAt, KNIGHT_SIZE, type Body } from '../../rules/road/knight/body';
import { platformUnder } from '../../rules/road/knight/ride';
import { CELL, cellOf, SUB } from '../../rules/road/space';
import { platformAt } from '../../rules/road/things/platform';
import { WAIT_TICKS, type Move } from './moves';
import { cycleAbout } from './platforms';

/** A place where the knight can choose his next move. One on a platform is also a moment of its trip. */
export interface Spot {
  key: string;
  kind: 'ground' | 'ladder' | 'air' | 'platform';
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
  /** A platform decides it: it starts when the tick, modulo `cycle`, is `phase`. */
  timing?: { phase: number; cycle: number };
}

export const HALF_WIDTH = (KNIGHT_SIZE.width * SUB) / 2;
const FAST_IN_AIR = 400;

/** A new spot, with no edges, for a body as it is once `ground.tick` is over. */
export function spotOf(body: Body, ground: Ground): Spot {
  const [column, row] = [cellOf(body.x), cellOf(body.y - 1)];
  const spot = (kind: Spot['kind'], detail: string, at = column, stance = body): Spot => ({
    key: `${kind} ${detail}`,
    kind,
    column: at,
    row,
    body: stance,
    tick: ground.tick,
    exits: [],
    entries: [],
    falls: false,
  });
  if (body.climbing) return spot('ladder', `${column} ${row}`);
  if (!body.grounded) {
    const rising = Math.abs(body.vy) < FAST_IN_AIR ? 0 : Math.sign(body.vy);
    return spot('air', `${column} ${row} ${Math.sign(body.vx)} ${rising}`);
  }

  const isFirm = (at: number): boolean => body.y % CELL === 0 && isFloor(ground, at, row + 1);
  const platform = isFirm(column) ? undefined : platformUnder(body, ground, ground.tick);
  if (platform) {
    const slot = cellOf(body.x - platformAt(platform, ground.tick).x);
    const moment = Math.floor((ground.tick % cycleAbout(ground.level, platform)) / WAIT_TICKS);
    return spot('platform', `${platform.id} ${slot} ${moment}`);
  }
  const holder = [column, cellOf(body.x - HALF_WIDTH), cellOf(body.x + HALF_WIDTH - 1)].find(isFirm) ?? column;
  return spot('ground', `${holder} ${row}`, holder, bodyAt({ x: holder * CELL + CELL / 2, y: body.y }));
}
