// A duel from end to end: he walks in, the arena shuts, and it opens once he has won or been thrown out.
import { clamp } from '../../common/lists';
import { HALF_WIDTH } from '../knight/body';
import { dropCoins } from '../loose/coins';
import { earn, gain } from '../purse';
import { approach, CELL, isWithin, opposite, SUB, TICKS_A_SECOND, type Point } from '../space';
import { offerUse } from '../world';
import { ARENA, inFrom, postAt, thresholdOf, type Arena } from './arena';
import { begin, hop, throwUp, type Bout } from './bout';
import { advantageOf, BLOWS_TO_LOSE, HITS_TO_WIN, isUnderWay, offersAWayPast, type Duel } from './duel';
import { beginNextMove, clearProps, setUpProps, stepFight } from './fight';

/** A boss who has not been hit for this long throws the knight out, so that nobody is shut in for good. */
export const PATIENCE_TICKS = 60 * TICKS_A_SECOND;
/** From the line that a boss holds to his middle, and to his fountain. */
export const PERCH = 37 * SUB;
const FOUNTAIN = 5 * CELL;
/** The duel begins once the knight is this far in. */
const POINT_OF_NO_RETURN = 6 * CELL;
/** As far as the arena's end, where a lost duel may leave him. */
export const FLAG_PIXELS = 64;
/** So that a direction still held does not take him past the white flag unseen. */
const WINDED_TICKS = 50;
const GALE_SPEED = 6 * SUB;

const UNFOUGHT = {
  stage: 'waiting',
  move: 'wait',
  ticks: 0,
  dueTicks: 0,
  turn: 0,
  aim: 0,
  returns: 0,
  hits: 0,
  ticksSinceHit: 0,
  blows: 0,
  coins: 0,
} as const;

export function newDuel(boss: Point, { side, floor }: Arena): Duel {
  return {
    ...UNFOUGHT,
    x: boss.x - side * PERCH,
    y: floor,
    facing: side,
    props: [],
    nextSerial: 0,
    spoiltPhases: [],
    losses: 0,
    fountain: { kind: 'Fountain', x: boss.x + side * FOUNTAIN, y: floor, flowing: false, visited: false },
  };
}

function perchOf({ duel, arena }: Pick<Bout, 'duel' | 'arena'>): number {
  return duel.fountain.x - arena.side * (FOUNTAIN + PERCH);
}

/** As if it had not begun: the knight has his coins back. */
export function callOffDuel(duel: Duel, arena: Arena, knight: { purse: number }): void {
  earn(knight, duel.coins);
  const place = { x: perchOf({ duel, arena }), y: arena.floor, facing: arena.side };
  Object.assign(duel, UNFOUGHT, place, { props: [], spoiltPhases: [] });
}

export function stepDuel(bout: Bout): void {
  const { duel } = bout;
  if (!isUnderWay(duel)) return awaitKnight(bout);
  duel.ticks++;
  if (duel.stage === 'intro') stepIntro(bout);
  else if (duel.stage === 'fight') {
    stepFight(bout);
    judge(bout);
  } else stepEnd(bout);
  shutIn(bout);
}

function awaitKnight(bout: Bout): void {
  const { id, duel, arena, world } = bout;
  const { body } = world.knight;
  const flag = { x: thresholdOf(arena), y: arena.floor };
  if (offersAWayPast(duel) && isWithin(flag, body, FLAG_PIXELS, 8) && offerUse(world, id, 'pass')) {
    duel.stage = 'passed';
    world.events.push({ type: 'duelPassed', id });
    return;
  }
  const isInside = body.x > arena.left && body.x < arena.right && body.y <= arena.floor;
  const isFarIn = (inFrom(arena, arena.side, POINT_OF_NO_RETURN) - body.x) * arena.side >= 0;
  if (!isInside || !isFarIn || body.y < arena.floor - (ARENA.headroom / 2) * CELL) return;
  duel.stage = 'intro';
  duel.aim = postAt(arena, opposite(arena.side));
  world.events.push({ type: 'duelBegan', id });
  begin(bout, 'enter');
}

function shutIn({ arena, world: { knight } }: Bout): void {
  const { body } = knight;
  const x = clamp(body.x, arena.left + HALF_WIDTH, arena.right - HALF_WIDTH);
  if (x !== body.x) Object.assign(body, { x, vx: 0 });
}

function stepIntro(bout: Bout): void {
  const { duel } = bout;
  if (duel.move === 'enter') hop(bout, 36);
  if (duel.ticks < duel.dueTicks) return;
  if (duel.move === 'enter') {
    setUpProps(bout);
    return begin(bout, 'roar');
  }
  duel.stage = 'fight';
  beginNextMove(bout);
}

function judge(bout: Bout): void {
  const { duel } = bout;
  if (duel.hits >= HITS_TO_WIN) duel.stage = 'yield';
  else if (duel.blows >= BLOWS_TO_LOSE || duel.ticksSinceHit >= PATIENCE_TICKS) duel.stage = 'lost';
  else return;
  clearProps(bout);
  begin(bout, duel.stage === 'yield' ? 'fall' : 'gloat');
}

/** Either way he goes back to his place, and roars the knight back to where the road goes on from. */
function stepEnd(bout: Bout): void {
  const { duel, arena, world } = bout;
  if (duel.move === 'retire') hop(bout, 44);
  else duel.y = approach(duel.y, arena.floor, 3 * SUB);
  if (duel.move === 'bluster') blowBack(bout);
  if (duel.ticks < duel.dueTicks) return;
  if (duel.move === 'bluster') return duel.stage === 'yield' ? win(bout) : throwOut(bout);
  duel.facing = arena.side;
  duel.aim = perchOf(bout);
  if (duel.move === 'fall') {
    // Half of what he took comes back.
    const coins = Math.ceil(duel.coins / 2);
    duel.coins -= coins;
    dropCoins(world, coins, { x: duel.x, y: duel.y - 40 * SUB });
  }
  begin(bout, duel.move === 'retire' ? 'bluster' : 'retire');
}

function blowBack(bout: Bout): void {
  const { duel, arena, world } = bout;
  const { body } = world.knight;
  const goal = duel.stage === 'yield' ? duel.fountain.x + arena.side * 2 * CELL : thresholdOf(arena);
  if ((goal - body.x) * arena.side <= 0) return;
  if (duel.ticks === 1 && body.grounded) throwUp(bout, 28);
  body.x = approach(body.x, goal, GALE_SPEED);
  body.vx = 0;
}

function win({ id, duel, world }: Bout): void {
  duel.stage = 'won';
  world.events.push({ type: 'duelWon', id, advantage: advantageOf(duel) });
}

function throwOut({ id, duel, arena, world }: Bout): void {
  if (duel.coins > 0) gain(world, duel.coins, world.knight.body);
  duel.coins = 0;
  callOffDuel(duel, arena, world.knight);
  world.knight.stunTicks = WINDED_TICKS;
  world.events.push({ type: 'duelLost', id, losses: ++duel.losses });
}
