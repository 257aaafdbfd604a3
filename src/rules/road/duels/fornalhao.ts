// Fornalhão breathes fire and then breathes in. Dough that the knight has bounced on rises, and stops his mouth.
import { at } from '../../common/lists';
import { swordHits } from '../knight/sword';
import { approach, opposite, standing, SUB, type Point, type Size } from '../space';
import { inFrom, keptIn } from './arena';
import {
  begin,
  faceTheMiddle,
  harms,
  hit,
  inPhase,
  landsOn,
  parry,
  shove,
  throwUp,
  type Bout,
  type ByPhase,
  type Duellist,
  type Step,
} from './bout';
import type { Duel, Prop } from './duel';
import { addProp, become, bomb, breakUp, fly, lob, propsOf, roll, tell } from './props';

/** The bounces that make it rise. A down-thrust counts for two. */
export const KNEADS: ByPhase = [3, 4, 5];
const OVEN: Size = { width: 64, height: 76 };
const MAW: Size = { width: 72, height: 44 };
const LOAF_IN_MOUTH: Size = { width: 84, height: 50 };
const DOUGH = { width: 36, flat: 14, risen: 26, throwPixels: 46, fromWall: [190, 230] };
const FLAME: Size = { width: 16, height: 11 };
const FLAME_SPEED = 2.75 * SUB;
const EMBER: Size = { width: 10, height: 10 };
/** They go up his chimney, and come straight down from above any view. */
const EMBER_FALL = { height: 280 * SUB, ticks: 76 };
const EMBER_GAP = 64 * SUB;
const PILLAR = { size: { width: 14, height: 88 }, gap: 72 * SUB, warningTicks: 56, burnTicks: 30 };
/** The knight runs a little over 2 pixels a tick. */
export const PULL: ByPhase = [1.25 * SUB, 1.5 * SUB, 1.6 * SUB];
const SPIT = { pixels: 56, speed: 6 * SUB };
const INHALE_TICKS = 170;
const DOUGH_PULL = { afterTicks: 60, speed: 2.5 * SUB };
/** A pin rattles at the far end before it comes. */
export const PIN = {
  rattleTicks: 36,
  size: { width: 12, height: 11 },
  speed: 2 * SUB,
  atTicks: [[], [1], [1, 60]] as ByPhase<number[]>,
};

export function hasRisen(dough: Prop, duel: Duel): boolean {
  return dough.count >= inPhase({ duel }, KNEADS);
}

function mouth({ duel }: Bout): Point {
  return { x: duel.x + duel.facing * 26 * SUB, y: duel.y - 24 * SUB };
}

/** Dough that has not risen sticks to the floor, and keeps its kneading for the next breath. */
function stepDough(dough: Prop, bout: Bout): Step {
  const { duel, world } = bout;
  const wanted = inPhase(bout, KNEADS);
  if (duel.move === 'inhale' && duel.ticks > DOUGH_PULL.afterTicks && hasRisen(dough, duel)) {
    dough.x = approach(dough.x, mouth(bout).x, DOUGH_PULL.speed);
    if (dough.x !== mouth(bout).x) return;
    begin(bout, 'stuffed');
    return 'done';
  }
  const height = DOUGH.flat + Math.floor(((DOUGH.risen - DOUGH.flat) * dough.count) / wanted);
  if (!landsOn(bout, standing(dough, { width: DOUGH.width, height }))) return;
  const wasRisen = hasRisen(dough, duel);
  dough.count = Math.min(wanted, dough.count + (world.knight.body.thrust === 'none' ? 1 : 2));
  dough.ticks = 0;
  throwUp(bout, DOUGH.throwPixels);
  tell(bout, dough, hasRisen(dough, duel) && !wasRisen ? 'rose' : 'bounced');
}

/** One breath costs one blow at most, and leaves the knight clear of the next flame. */
function spitOut(bout: Bout): Step {
  throwUp(bout, SPIT.pixels);
  bout.world.knight.body.vx = bout.duel.facing * SPIT.speed;
  return 'done';
}

function inhale(bout: Bout): Step {
  const { duel, arena, world } = bout;
  const { body } = world.knight;
  body.x = approach(body.x, duel.x, inPhase(bout, PULL));
  if (harms(bout, duel, MAW)) return spitOut(bout);
  if (inPhase(bout, PIN.atTicks).includes(duel.ticks))
    addProp(bout, 'rollingPin', {
      x: inFrom(arena, duel.facing, 10 * SUB),
      y: arena.floor,
      vx: -duel.facing * PIN.speed,
    });
  const isDoughComing = propsOf(duel, 'dough').some((dough) => hasRisen(dough, duel));
  return duel.ticks >= INHALE_TICKS && !isDoughComing ? 'done' : undefined;
}

export const fornalhao: Duellist<'fornalhao'> = {
  patterns: [
    ['scoop', 'toss', 'glow', 'breathe', 'glow', 'breathe', 'gasp', 'inhale'],
    ['scoop', 'toss', 'rumble', 'erupt', 'glow', 'breathe', 'rumble', 'erupt', 'gasp', 'inhale'],
    ['scoop', 'toss', 'stoke', 'blaze', 'rumble', 'erupt', 'glow', 'breathe', 'stoke', 'blaze', 'gasp', 'inhale'],
  ],
  always(bout) {
    if (bout.duel.move !== 'inhale') shove(bout, OVEN);
    if (bout.duel.move !== 'stuffed') parry(bout, standing(bout.duel, OVEN));
  },
  moves: {
    scoop: { ticks: 30, begin: faceTheMiddle },
    toss: {
      ticks: 24,
      begin(bout) {
        const { duel, arena } = bout;
        if (propsOf(duel, 'dough').length > 0) return;
        const distance = at(DOUGH.fromWall, duel.hits % DOUGH.fromWall.length) * SUB;
        lob(bout, 'lump', mouth(bout), inFrom(arena, opposite(duel.facing), distance), 44);
      },
    },
    glow: { ticks: 42 },
    breathe: {
      ticks: 44,
      begin: (bout) =>
        addProp(bout, 'flame', { x: mouth(bout).x, y: bout.arena.floor, vx: bout.duel.facing * FLAME_SPEED }),
    },
    rumble: { ticks: 30 },
    erupt: {
      ticks: 56,
      begin(bout) {
        const { arena, world } = bout;
        for (const place of [-1, 0, 1]) {
          const x = world.knight.body.x + place * EMBER_GAP;
          if (x === keptIn(arena, x, 0))
            lob(bout, 'ember', { x, y: arena.floor - EMBER_FALL.height }, x, EMBER_FALL.ticks);
        }
      },
    },
    stoke: {
      ticks: PILLAR.warningTicks,
      begin(bout) {
        const { duel, arena, world } = bout;
        const first = arena.left + ((world.knight.body.x - arena.left) % PILLAR.gap);
        for (let x = first; x < arena.right; x += PILLAR.gap)
          if (Math.abs(x - duel.x) > (OVEN.width * SUB) / 2)
            addProp(bout, 'grate', { x, y: arena.floor, dueTicks: PILLAR.warningTicks });
      },
    },
    blaze: { ticks: PILLAR.burnTicks },
    gasp: { ticks: 40 },
    inhale: { step: inhale },
    stuffed: {
      ticks: [280, 260, 240],
      step(bout) {
        if (swordHits(bout.world, standing(bout.duel, LOAF_IN_MOUTH))) hit(bout, mouth(bout));
      },
    },
  },
  props: {
    lump(lump, bout) {
      if (!fly(lump, bout)) return;
      tell(bout, lump, 'landed');
      become(lump, 'dough');
    },
    dough: stepDough,
    flame: (flame, bout) => roll(flame, bout, FLAME),
    ember: (ember, bout) => bomb(ember, bout, EMBER),
    grate(grate) {
      if (grate.ticks < grate.dueTicks) return;
      become(grate, 'pillar', { dueTicks: PILLAR.burnTicks });
    },
    pillar(pillar, bout) {
      harms(bout, pillar, PILLAR.size);
      return pillar.ticks >= pillar.dueTicks ? 'done' : undefined;
    },
    rollingPin(pin, bout) {
      if (bout.duel.move !== 'inhale') return breakUp(bout, pin);
      if (pin.ticks <= PIN.rattleTicks) return;
      return (mouth(bout).x - pin.x) * pin.vx <= 0 ? breakUp(bout, pin) : roll(pin, bout, PIN.size);
    },
  },
};
