// Touraço charges from wall to wall. A haystack takes the knight over him and, while he is dazed, on to his back.
import { approach, opposite, standing, SUB, towards, type Size } from '../space';
import { inFrom, keptIn, postAt, sideOf } from './arena';
import {
  faceTheMiddle,
  harms,
  hit,
  hop,
  inPhase,
  landsOn,
  parry,
  shove,
  throwUp,
  type Bout,
  type ByPhase,
  type Duellist,
} from './bout';
import { addProp, roll, tell } from './props';

/** His back is higher than a jump. */
export const BULL: Size = { width: 72, height: 66 };
export const CHARGE_SPEED: ByPhase = [4 * SUB, 4.5 * SUB, 5 * SUB];
const HORNS: Size = { width: 64, height: 54 };
const HAYSTACK: Size = { width: 32, height: 16 };
const HAYSTACK_FROM_WALL = 124 * SUB;
const THROW_PIXELS = { haystack: 92, back: 30 };
const BUCK_SPEED = 4 * SUB;
const RIPPLE: Size = { width: 12, height: 11 };
const RIPPLE_SPEED = 2.5 * SUB;

function sendRipple(bout: Bout, way: number, fromPixels: number): void {
  const { duel, arena } = bout;
  addProp(bout, 'ripple', { x: duel.x + way * fromPixels * SUB, y: arena.floor, vx: way * RIPPLE_SPEED });
}

function comeDownOnHim(bout: Bout): void {
  const { id, duel, world } = bout;
  throwUp(bout, THROW_PIXELS.back);
  if (duel.move !== 'dazed') return void world.events.push({ type: 'duelBounced', id });
  world.knight.body.vx = opposite(duel.facing) * BUCK_SPEED;
  hit(bout, world.knight.body);
}

export const touraco: Duellist<'touraco'> = {
  patterns: [
    ['paw', 'charge', 'dazed'],
    ['rear', 'stomp', 'rear', 'stomp', 'paw', 'charge', 'dazed'],
    ['crouch', 'leap', 'land', 'vault', 'land', 'paw', 'charge', 'skid', 'charge', 'dazed'],
  ],
  fixtures: ['haystack'],
  setUp(bout) {
    for (const end of [-1, 1] as const)
      addProp(bout, 'haystack', { x: inFrom(bout.arena, end, HAYSTACK_FROM_WALL), y: bout.arena.floor });
  },
  always(bout) {
    const area = standing(bout.duel, BULL);
    if (landsOn(bout, area)) comeDownOnHim(bout);
    else if (!['charge', 'leap', 'vault', 'land'].includes(bout.duel.move)) shove(bout, HORNS);
    parry(bout, area);
  },
  moves: {
    paw: { ticks: [90, 70, 70], begin: faceTheMiddle },
    charge: {
      step(bout) {
        const { duel, arena } = bout;
        const wall = postAt(arena, duel.facing);
        duel.x = approach(duel.x, wall, inPhase(bout, CHARGE_SPEED));
        harms(bout, duel, HORNS);
        return duel.x === wall ? 'done' : undefined;
      },
    },
    skid: { ticks: 76, begin: faceTheMiddle },
    dazed: { ticks: [300, 260, 220] },
    rear: { ticks: 44, begin: faceTheMiddle },
    stomp: { ticks: 46, begin: (bout) => sendRipple(bout, bout.duel.facing, 24) },
    crouch: { ticks: 44, begin: faceTheMiddle },
    leap: {
      ticks: 72,
      begin({ duel, arena, world }) {
        duel.aim = keptIn(arena, world.knight.body.x);
        duel.facing = towards(duel, world.knight.body);
      },
      step: (bout) => hop(bout, 84),
    },
    vault: {
      ticks: 60,
      begin({ duel, arena, world }) {
        const end = opposite(sideOf(arena, world.knight.body.x));
        duel.aim = postAt(arena, end);
        duel.facing = opposite(end);
      },
      step: (bout) => hop(bout, 70),
    },
    land: {
      ticks: 56,
      begin(bout) {
        harms(bout, bout.duel, HORNS);
        for (const way of [-1, 1]) sendRipple(bout, way, 8);
      },
    },
  },
  props: {
    haystack(prop, bout) {
      if (!landsOn(bout, standing(prop, HAYSTACK))) return;
      bout.world.knight.body.y = standing(prop, HAYSTACK).top;
      throwUp(bout, THROW_PIXELS.haystack);
      tell(bout, prop, 'bounced');
      prop.ticks = 0;
    },
    ripple: (prop, bout) => roll(prop, bout, RIPPLE),
  },
};
