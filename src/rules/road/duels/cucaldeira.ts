// Cucaldeira flies out of reach. Her own brew opens geysers, which lift the knight to her while she tastes the soup.
import { pick } from '../../common/random';
import { swordHits, thrustsOn } from '../knight/sword';
import { approach, holdsFeet, opposite, standing, SUB, towards, type Area, type Point, type Size } from '../space';
import { keptIn, middleOf, postAt, sideOf, type Arena } from './arena';
import {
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
import type { Duel, Prop } from './duel';
import { addProp, bomb, breakUp, lob, propsOf } from './props';

const GEYSER: Size = { width: 30, height: 98 };
/** The knight walks under her, and no jump takes his sword above her cauldron's rim. */
const HOVER = 46 * SUB;
const CAULDRON: Size = { width: 56, height: 44 };
const HERSELF: Size = { width: 72, height: 48 };
const LIFT = { speed: 3.25 * SUB, push: 230 };
/** She and her doubles keep to three spots, with a geyser between each two. */
const SPOT_GAP = 108 * SUB;
const DOUBLES: ByPhase = [0, 1, 2];
const BREW: Size = { width: 10, height: 10 };
const SWEEP = { speed: 2.75 * SUB, dripEveryTicks: [24, 24, 18] as ByPhase, fallTicks: 64 };
const SPLASH = 64 * SUB;
const STALK_SPEED = 1.5 * SUB;
const BUBBLE = { size: { width: 8, height: 8 }, toPop: { width: 22, height: 18 }, speed: SUB, lifeTicks: 200 };
const CAST = { firstTicks: 8, everyTicks: 110 };

function spotsOf(arena: Arena): number[] {
  return [-1, 0, 1].map((place) => middleOf(arena) + place * SPOT_GAP);
}

function ventsOf(arena: Arena): number[] {
  return [-1, 1].map((place) => middleOf(arena) + (place * SPOT_GAP) / 2);
}

export function areGeysersUp({ move, stage }: Duel): boolean {
  return move === 'taste' && stage === 'fight';
}

/** She and her doubles move as one, so that none is given away. */
function flyOn({ duel, arena }: Bout): undefined {
  const [y, ticksLeft] = [arena.floor - HOVER, duel.dueTicks - duel.ticks];
  glide(duel, { x: duel.aim, y }, ticksLeft);
  for (const double of propsOf(duel, 'double')) glide(double, { x: double.count, y }, ticksLeft);
}

function isSlashed({ world }: Bout, figure: Point): boolean {
  const area: Area = standing({ x: figure.x, y: figure.y - CAULDRON.height * SUB }, HERSELF);
  return swordHits(world, area) || thrustsOn(world, area);
}

/** Deals the spots out anew. She never stays where she is. */
function deal(bout: Bout): void {
  const { duel, arena, world } = bout;
  if (propsOf(duel, 'double').length === 0)
    for (let made = 0; made < inPhase(bout, DOUBLES); made++) addProp(bout, 'double', duel);
  duel.aim = pick(
    world.road.random,
    spotsOf(arena).filter((spot) => spot !== duel.aim),
  );
  let free = spotsOf(arena).filter((spot) => spot !== duel.aim);
  for (const double of propsOf(duel, 'double')) {
    double.count = free.reduce((a, b) => (Math.abs(a - duel.aim) > Math.abs(b - duel.aim) ? a : b));
    free = free.filter((spot) => spot !== double.count);
  }
}

function castBubble(double: Prop, bout: Bout): void {
  const { x, y } = bout.world.knight.body;
  const from = { x: double.x, y: double.y - 30 * SUB };
  const [across, down] = [x - from.x, y - 8 * SUB - from.y];
  const ticks = Math.max(1, Math.sqrt(across * across + down * down) / BUBBLE.speed);
  addProp(bout, 'bubble', { ...from, vx: across / ticks, vy: down / ticks, dueTicks: BUBBLE.lifeTicks });
}

function stepBrew(brew: Prop, bout: Bout): Step {
  const step = bomb(brew, bout, BREW);
  if (step && brew.count > 0) addProp(bout, 'vent', { x: brew.count, y: bout.arena.floor });
  return step;
}

export const cucaldeira: Duellist<'cucaldeira'> = {
  patterns: [
    ['soar', 'sweep', 'stir', 'ladle', 'flit', 'taste'],
    ['stalk', 'quake', 'slam', 'sit', 'soar', 'stir', 'ladle', 'gather', 'split', 'taste'],
    ['soar', 'sweep', 'stalk', 'quake', 'slam', 'sit', 'soar', 'stir', 'ladle', 'gather', 'split', 'split', 'taste'],
  ],
  always(bout) {
    const { duel, arena } = bout;
    // A hit knocks her out of the air.
    if (duel.move === 'hurt') duel.y = approach(duel.y, arena.floor, 2 * SUB);
    if (duel.y === arena.floor) shove(bout, CAULDRON);
    parry(bout, standing(duel, CAULDRON));
  },
  moves: {
    soar: {
      ticks: 44,
      begin({ duel, arena }) {
        duel.aim = postAt(arena, sideOf(arena, duel.x));
        duel.facing = opposite(sideOf(arena, duel.x));
      },
      step: flyOn,
    },
    sweep: {
      step(bout) {
        const { duel, arena } = bout;
        const end = postAt(arena, duel.facing);
        duel.x = approach(duel.x, end, SWEEP.speed);
        const spout = { x: duel.x, y: duel.y - 30 * SUB };
        if (duel.ticks % inPhase(bout, SWEEP.dripEveryTicks) === 1) lob(bout, 'brew', spout, duel.x, SWEEP.fallTicks);
        return duel.x === end ? 'done' : undefined;
      },
    },
    stalk: {
      ticks: 76,
      step({ duel, arena, world }) {
        const { body } = world.knight;
        if (Math.abs(body.x - duel.x) > 8 * SUB) duel.facing = towards(duel, body);
        duel.x = approach(duel.x, keptIn(arena, body.x), STALK_SPEED);
        duel.y = approach(duel.y, arena.floor - HOVER, 2 * SUB);
      },
    },
    quake: { ticks: [44, 44, 40] },
    slam: {
      ticks: 8,
      step(bout) {
        const { duel, arena } = bout;
        glide(duel, { x: duel.x, y: arena.floor }, duel.dueTicks - duel.ticks);
        harms(bout, duel, CAULDRON);
      },
    },
    sit: {
      ticks: 56,
      begin(bout) {
        const { duel, arena } = bout;
        for (const way of [-1, 1])
          lob(
            bout,
            'brew',
            { x: duel.x, y: duel.y - CAULDRON.height * SUB },
            keptIn(arena, duel.x + way * SPLASH, 0),
            70,
          );
      },
    },
    stir: { ticks: 44, begin: faceTheMiddle },
    ladle: {
      ticks: 40,
      begin(bout) {
        const { duel, arena } = bout;
        const spoon = { x: duel.x + duel.facing * 40 * SUB, y: duel.y - 44 * SUB };
        ventsOf(arena).forEach((x, index) => lob(bout, 'brew', spoon, x, 66 + index * 6, x));
      },
    },
    flit: { ticks: 60, begin: deal, step: flyOn },
    gather: { ticks: 40, begin: ({ duel, arena }) => void (duel.aim = middleOf(arena)), step: flyOn },
    split: { ticks: 44, begin: deal, step: flyOn },
    taste: {
      ticks: [300, 280, 260],
      begin: faceTheMiddle,
      step(bout) {
        const { duel } = bout;
        if (isSlashed(bout, duel)) hit(bout, { x: duel.x, y: duel.y - 62 * SUB });
        else if (duel.ticks === duel.dueTicks) for (const prop of duel.props.splice(0)) breakUp(bout, prop);
      },
    },
  },
  props: {
    brew: stepBrew,
    vent(vent, { duel, world: { knight, input } }) {
      const { body } = knight;
      if (!areGeysersUp(duel) || input.y > 0 || !holdsFeet(standing(vent, GEYSER), body)) return;
      Object.assign(body, { grounded: false, jumping: false, thrust: 'none', secondJumpUsed: false });
      body.vy = approach(body.vy, -LIFT.speed, LIFT.push);
    },
    double(double, bout) {
      const { duel } = bout;
      if (!areGeysersUp(duel)) return;
      if (duel.ticks % CAST.everyTicks === CAST.firstTicks) castBubble(double, bout);
      return isSlashed(bout, double) ? breakUp(bout, double) : undefined;
    },
    bubble(bubble, bout) {
      bubble.x += bubble.vx;
      bubble.y += bubble.vy;
      const isPopped = swordHits(bout.world, standing({ x: bubble.x, y: bubble.y + 5 * SUB }, BUBBLE.toPop));
      const isSpent = bubble.y >= bout.arena.floor || bubble.ticks >= bubble.dueTicks;
      return isPopped || isSpent || harms(bout, bubble, BUBBLE.size) ? breakUp(bout, bubble) : undefined;
    },
  },
};
