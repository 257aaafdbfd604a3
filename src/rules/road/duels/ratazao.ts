// Ratazão serves loaves, and returns them with his baguette until he misses one. Cheeses keep the knight moving.
import { pick, roll as rollDie } from '../../common/random';
import { swordHits } from '../knight/sword';
import { opposite, standing, SUB, type Point, type Size } from '../space';
import { inFrom, postAt, sideOf } from './arena';
import {
  begin,
  faceTheMiddle,
  glide,
  harms,
  hit,
  inPhase,
  parry,
  shove,
  type Bout,
  type ByPhase,
  type Duellist,
  type Step,
} from './bout';
import type { Prop } from './duel';
import { addProp, become, breakUp, fly, liftFor, lob, propsOf, roll, tell } from './props';

export const CHEESE: Size = { width: 16, height: 17 };
export const CHEESE_BOUNCE = { ticks: 60, pixels: 68 };
/** How many loaves he sends back before he misses. */
const RETURNS: ByPhase = [1, 2, 3];
const RAT: Size = { width: 56, height: 72 };
const CHEESE_SPEED = 2.25 * SUB;
/** A loaf is easier to bat than to be hit by. */
const LOAF: Size = { width: 8, height: 8 };
const LOAF_TO_BAT: Size = { width: 26, height: 20 };
const LOB_TICKS: ByPhase = [80, 72, 66];
const HOP = { ticks: [60, 54, 46] as ByPhase, speed: 60 };
const SMASH_SPEED = 3 * SUB;
const BATTED_SPEED = 6 * SUB;
/** How far he makes the knight run, and the nearest to either end that a loaf comes down. */
const RUN_PIXELS = { least: 52, most: 92 };
const COURT = { net: 128 * SUB, baseline: 36 * SUB };
const SEWER_DEPTH = 104 * SUB;

function paw({ duel }: Bout): Point {
  return { x: duel.x + duel.facing * 36 * SUB, y: duel.y - 44 * SUB };
}

function sendCheese(bout: Bout, kind: 'cheese' | 'bouncingCheese'): void {
  addProp(bout, kind, { x: paw(bout).x, y: bout.arena.floor, vx: bout.duel.facing * CHEESE_SPEED });
}

function serve(bout: Bout): void {
  const { duel, arena, world } = bout;
  const ends = [inFrom(arena, opposite(duel.facing), COURT.net), inFrom(arena, duel.facing, COURT.baseline)];
  const run = rollDie(world.road.random, RUN_PIXELS.least, RUN_PIXELS.most) * SUB;
  const { x } = world.knight.body;
  const inCourt = [x - run, x + run].filter((spot) => spot >= Math.min(...ends) && spot <= Math.max(...ends));
  const nearestEnd = ends.reduce((a, b) => (Math.abs(a - x) < Math.abs(b - x) ? a : b));
  lob(
    bout,
    'loaf',
    paw(bout),
    inCourt.length > 0 ? pick(world.road.random, inCourt) : nearestEnd,
    inPhase(bout, LOB_TICKS),
  );
}

/** It goes straight back to him. Returns true if the sword met it. */
function bats(loaf: Prop, bout: Bout): boolean {
  const { world } = bout;
  if (!swordHits(world, standing({ x: loaf.x, y: loaf.y + 4 * SUB }, LOAF_TO_BAT))) return false;
  tell(bout, loaf, 'batted');
  become(loaf, 'battedLoaf', { dueTicks: Math.max(12, Math.ceil(Math.abs(paw(bout).x - loaf.x) / BATTED_SPEED)) });
  world.road.freezeTicks = world.content.sword.freezeTicks;
  return true;
}

function receive(loaf: Prop, bout: Bout): Step {
  const { duel } = bout;
  const left = inPhase(bout, RETURNS) - duel.returns;
  const snout = { x: duel.x + duel.facing * 22 * SUB, y: duel.y - 58 * SUB };
  glide(loaf, left > 0 ? paw(bout) : snout, loaf.dueTicks - loaf.ticks);
  if (loaf.ticks < loaf.dueTicks) return;
  duel.returns++;
  if (left > 0) begin(bout, left === 1 && duel.returns > 1 ? 'loft' : 'swat');
  else hit(bout, loaf);
  return 'done';
}

export const ratazao: Duellist<'ratazao'> = {
  patterns: [
    ['heave', 'bowl', 'aim', 'serve', 'rally', 'gloat'],
    ['dive', 'burrow', 'emerge', 'heaveRed', 'hurl', 'hurl', 'aim', 'serve', 'rally', 'gloat'],
    ['dive', 'burrow', 'emerge', 'heave', 'bowl', 'bowl', 'heaveRed', 'hurl', 'aim', 'serve', 'rally', 'gloat'],
  ],
  always(bout) {
    shove(bout, RAT);
    parry(bout, standing(bout.duel, RAT));
  },
  moves: {
    heave: { ticks: 40, begin: faceTheMiddle },
    heaveRed: { ticks: 30 },
    bowl: { ticks: 62, begin: (bout) => sendCheese(bout, 'cheese') },
    hurl: { ticks: 62, begin: (bout) => sendCheese(bout, 'bouncingCheese') },
    aim: { ticks: 50, begin: ({ duel }) => void (duel.returns = 0) },
    serve: { ticks: 16, begin: serve },
    rally: {
      step: ({ duel }) =>
        propsOf(duel, 'loaf', 'hoppingLoaf', 'baguette', 'battedLoaf').length > 0 ? undefined : 'done',
    },
    swat: { ticks: 16, begin: serve, then: 'rally' },
    loft: { ticks: 44, then: 'smash' },
    smash: {
      ticks: 16,
      begin: (bout) =>
        addProp(bout, 'baguette', {
          x: paw(bout).x,
          y: bout.arena.floor - 8 * SUB,
          vx: bout.duel.facing * SMASH_SPEED,
        }),
      then: 'rally',
    },
    dive: {
      ticks: 30,
      step: ({ duel, arena }) =>
        void glide(duel, { x: duel.x, y: arena.floor + SEWER_DEPTH }, duel.dueTicks - duel.ticks),
    },
    burrow: {
      ticks: 56,
      begin(bout) {
        const { duel, arena } = bout;
        duel.x = postAt(arena, opposite(sideOf(arena, duel.x)));
        faceTheMiddle(bout);
      },
    },
    emerge: {
      ticks: 14,
      step(bout) {
        const { duel, arena } = bout;
        glide(duel, { x: duel.x, y: arena.floor }, duel.dueTicks - duel.ticks);
        harms(bout, duel, RAT);
      },
    },
  },
  props: {
    loaf(loaf, bout) {
      const landed = fly(loaf, bout);
      if (bats(loaf, bout) || !landed) return;
      tell(bout, loaf, 'bounced');
      hopOnce(loaf, bout);
    },
    hoppingLoaf(loaf, bout) {
      const landed = fly(loaf, bout);
      return !bats(loaf, bout) && landed ? breakUp(bout, loaf) : undefined;
    },
    baguette: (loaf, bout) => (bats(loaf, bout) ? undefined : roll(loaf, bout, LOAF)),
    battedLoaf: receive,
    cheese: (cheese, bout) => roll(cheese, bout, CHEESE),
    bouncingCheese(cheese, bout) {
      const { ticks, pixels } = CHEESE_BOUNCE;
      const into = cheese.ticks % ticks;
      cheese.y = bout.arena.floor - Math.floor((4 * pixels * SUB * into * (ticks - into)) / (ticks * ticks));
      if (into === 0) tell(bout, cheese, 'bounced');
      return roll(cheese, bout, CHEESE);
    },
  },
};

/** As in tennis, he may take it after one bounce. */
function hopOnce(loaf: Prop, bout: Bout): void {
  const dueTicks = inPhase(bout, HOP.ticks);
  become(loaf, 'hoppingLoaf', { vx: Math.sign(loaf.vx) * HOP.speed, vy: liftFor(dueTicks), dueTicks });
}
