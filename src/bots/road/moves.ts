// The fixed set of moves that a route is made of.
import { opposite, type Facing } from '../../rules/road/space';

export interface Move {
  /** In steam, `fly` goes one tile, `cross` goes on until he is through it, and `soar` steers only from its top. */
  act: 'walk' | 'jump' | 'drop' | 'climb' | 'wait' | 'fly' | 'cross' | 'soar' | 'slide' | 'enter' | 'stunt' | 'ride';
  /** Right or left; on a ladder, down or up. */
  way: Facing;
  /** In the air he steers for the column this many tiles along `way`, and after `turnTicks` for that of `thenAim`. */
  aim: number;
  thenAim: number;
  turnTicks: number;
  /** How long Jump is held. */
  holdTicks: number;
  /** When the second jump is pressed: at the top of the first, or back at the height that he left. */
  second: 'never' | 'top' | 'late';
  /** On the way down, Up takes the first ladder and a thrust bounces. Down sinks through steam and lets go of ivy. */
  lean: 'none' | 'up' | 'down' | 'thrust';
  /** How many tiles he slides before he jumps. */
  runUp: number;
  /** How many ticks after he has run off the edge he jumps, or 0 for a jump from well before it. */
  lateTicks: number;
  /** How many tiles a broom takes him up. */
  rise: number;
  /** The place in `level.placed` of the door that he enters, or of who helps with a stunt. */
  place: number;
}

export const WAIT_TICKS = 20;
const FAR = 99;
const HELD = 999;

function move(act: Move['act'], aim: number, more: Partial<Move> = {}): Move {
  const { way = 1, thenAim = aim, turnTicks = 0, holdTicks = HELD, second = 'never', lean = 'none' } = more;
  const { runUp = 0, lateTicks = 0, rise = 0, place = -1 } = more;
  return { act, way, aim, thenAim, turnTicks, holdTicks, second, lean, runUp, lateTicks, rise, place };
}

function bothWays(moves: Move[]): Move[] {
  return moves.flatMap((one) =>
    one.aim === 0 && one.thenAim === 0 ? one : [one, move(one.act, one.aim, { ...one, way: -1 })],
  );
}

export function leaningUp(one: Move): Move {
  return move(one.act, one.aim, { ...one, lean: 'up' });
}

/** Nothing for a move that is too like another to be worth a thrust of its own. */
export function thrusting(one: Move): Move[] {
  const isPlain = one.holdTicks === HELD && one.turnTicks === 0 && one.second === 'never' && one.lean === 'none';
  return isPlain ? [move(one.act, one.aim, { ...one, lean: 'thrust' })] : [];
}

export function entering(place: number): Move {
  return move('enter', 0, { place });
}

export function stunt(place: number): Move {
  return move('stunt', 0, { place });
}

/** To the end of the slide, with no jump. */
export function sliding(way: Facing): Move {
  return move('slide', FAR, { way, runUp: FAR });
}

/** Jumps out of a slide that has ground for so many tiles. */
export function slidingJumps(way: Facing, tiles: number): Move[] {
  const runUps = [tiles, tiles - 1].filter((runUp) => runUp > 0);
  return runUps.flatMap((runUp) => [6, 8, FAR].map((aim) => move('slide', runUp + aim, { way, runUp })));
}

/** Jumps from the very edge, which go highest, and from as far past it as he may, which go farthest. */
export function lateJumps(way: Facing, coyoteTicks: number): Move[] {
  return [1, coyoteTicks >> 1, coyoteTicks].flatMap((lateTicks) => [
    ...[4, 5, 6, FAR].map((aim) => move('jump', aim, { way, lateTicks })),
    // Round the end of a ledge that is over him.
    move('jump', 2, { way, lateTicks, thenAim: 0, turnTicks: 6 }),
  ]);
}

/** From ivy on this side of him: kicks across, kicks that turn back over its top, and ways to let go. */
export function fromIvy(side: Facing): Move[] {
  const way = opposite(side);
  return [
    WAIT,
    ...[2, 3, 4, FAR].map((aim) => move('jump', aim, { way })),
    ...[-1, -FAR].map((thenAim) => move('jump', 0, { way, thenAim, turnTicks: 1 })),
    ...[0, 2, FAR].map((aim) => move('fly', aim, { way, lean: 'down' })),
  ];
}

export const WAIT = move('wait', 0);
export const CLIMBS: Move[] = [move('climb', 0), move('climb', 0, { way: -1 })];
export const WALKS = bothWays([move('walk', FAR)]);

/** Other ways to walk off an edge: straight down, a little way out, or back in underneath. */
export const FALLS = bothWays([
  ...[1, 2, 3, 5].map((aim) => move('walk', aim)),
  ...[0, -FAR].map((thenAim) => move('walk', 1, { thenAim, turnTicks: 10 })),
  move('walk', 1, { thenAim: FAR, turnTicks: 14 }),
]);

export const RIDES = bothWays(
  [-1, 0, 1].flatMap((rise) => (rise === 0 ? [1] : [0, 1]).map((aim) => move('ride', aim, { rise }))),
);

export const DROPS = bothWays([0, 1, 2, FAR].map((aim) => move('drop', aim)));

export const JUMPS = bothWays([
  ...[0, 1, 2, 3, 4, 5, FAR].map((aim) => move('jump', aim)),
  ...[2, FAR].map((aim) => move('jump', aim, { holdTicks: 7 })),
  ...[1, FAR].map((aim) => move('jump', aim, { holdTicks: 1 })),
  // Up first and then across, and out from under a ledge and back on to it.
  ...[1, FAR].map((thenAim) => move('jump', 0, { thenAim, turnTicks: 10 })),
  move('jump', 1, { thenAim: 0, turnTicks: 12 }),
]);

/** A platform offers each jump at every moment of its trip, so fewer will do. */
export const RIDING_JUMPS = bothWays([
  ...[0, 1, 2, 3, 4, FAR].map((aim) => move('jump', aim)),
  move('jump', FAR, { holdTicks: 7 }),
]);

const SECOND_JUMPS = bothWays([
  ...[0, 1, 2, 3, 5, FAR].map((aim) => move('jump', aim, { second: 'top' })),
  ...[7, FAR].map((aim) => move('jump', aim, { second: 'late' })),
  move('jump', 1, { thenAim: -1, turnTicks: 28, second: 'top' }),
]);
const SECOND_RIDING_JUMPS = bothWays([0, 3, FAR].map((aim) => move('jump', aim, { second: 'top' })));

/** Steering, once a spring or an updraft has him in the air. */
export const FLIGHTS = bothWays([
  ...[0, 1, 2, 3, 4, 5, 6, 7, FAR].map((aim) => move('fly', aim)),
  ...[2, FAR].map((aim) => move('fly', aim, { holdTicks: 0 })),
  ...[0, FAR].map((aim) => move('fly', aim, { lean: 'down' })),
  ...[1, 3, FAR].map((thenAim) => move('fly', 0, { thenAim, turnTicks: 16 })),
]);

/** Whole ways out of steam. A chain of short flights holds only from the very place where it was tried. */
export const STEAM_EXITS = bothWays([move('cross', FAR), ...[2, 3, FAR].map((aim) => move('soar', aim))]);

const SECOND_FLIGHTS = bothWays([0, 2, 4, 6, 8, FAR].map((aim) => move('fly', aim, { second: 'top' })));

export function secondMoves(from: string): readonly Move[] {
  if (from === 'air') return SECOND_FLIGHTS;
  return from === 'platform' || from === 'broom' ? SECOND_RIDING_JUMPS : SECOND_JUMPS;
}
