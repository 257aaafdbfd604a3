import { isSolidAt } from '../ground';
import { knightArea } from '../knight/knight';
import { swordHits, thrustsOn } from '../knight/sword';
import { fellAllIn, type Bystander } from '../people/crowd';
import { flyTo } from '../people/flight';
import { knockBack, steal } from '../purse';
import {
  around,
  CELL,
  opposite,
  overlaps,
  pointOf,
  SPEED_UNIT,
  SUB,
  towards,
  TICKS_A_SECOND,
  type Facing,
  type Point,
} from '../space';
import { throwLoose, type Loose, type World } from '../world';
import { releaseFrogs } from './frogs';

const RADIUS_PIXELS = 3;
const SPEAR_PIXELS = 7;
const BAT_PIXELS = 10;
/** A dropped spell floats down more slowly than a loaf. */
const DROP = { ticks: 66, gravity: 14 };
const BATTED_SPEED = 20 * SPEED_UNIT;

/** Turns coins into frogs. Returns false when the knight was safe. */
export function hex(world: World, from: Point): boolean {
  const coins = steal(world, 'witch');
  if (coins === 0) return false;
  releaseFrogs(world, coins);
  knockBack(world, from);
  return true;
}

/** A spell goes no farther than the witch sees. */
export function castSpell(world: World, from: Point, facing: Facing, tilesASecond: number, tiles: number): void {
  const speed = (tilesASecond * CELL) / TICKS_A_SECOND;
  const lifeTicks = Math.floor((tiles * CELL - CELL / 2) / speed);
  throwLoose(world, { kind: 'spell', ...from, vx: facing * speed, vy: 0, facing, coins: 0, lifeTicks });
}

/** Returns false once the spell is spent. */
export function stepSpell(spell: Loose, world: World): boolean {
  const { knight, ground, events } = world;
  spell.x += spell.vx;
  if (spell.kind === 'spell' && thrustsOn(world, around(spell, SPEAR_PIXELS))) return fizzle(spell, world);
  const hits = spell.kind === 'spell' && overlaps(around(spell, RADIUS_PIXELS), knightArea(knight));
  if (hits && knight.talent === 'mirror') {
    const facing = opposite(spell.facing);
    Object.assign(spell, {
      kind: 'returnedSpell',
      facing,
      vx: -2 * spell.vx,
      lifeTicks: spell.ageTicks + 4,
      ageTicks: 0,
    });
    events.push({ type: 'spellReturned', at: pointOf(spell) });
    return true;
  }
  if (hits) hex(world, { x: knight.body.x - spell.vx, y: spell.y });
  const isSpent = hits || (spell.kind === 'spell' && strays(spell, world)) || isSolidAt(ground, spell.x, spell.y);
  return isSpent || spell.ageTicks >= spell.lifeTicks ? fizzle(spell, world) : true;
}

function strays(spell: Loose, world: World): boolean {
  return fellAllIn(world, around(spell, RADIUS_PIXELS), 'straySpell', spell.facing);
}

function fizzle(spell: Loose, { events }: World): false {
  events.push({ type: 'spellEnded', at: pointOf(spell) });
  return false;
}

/** It comes down where the knight is now. `caster` is the witch's place in the level. */
export function dropSpell(world: World, from: Point, caster: number | undefined): void {
  const { body } = world.knight;
  const vx = ((body.x - from.x) / DROP.ticks) | 0;
  const vy = ((body.y - 10 * SUB - from.y) / DROP.ticks - (DROP.gravity * (DROP.ticks + 1)) / 2) | 0;
  const facing = towards(from, body);
  throwLoose(world, { kind: 'droppedSpell', ...from, vx, vy, facing, coins: 0, lifeTicks: 2 * DROP.ticks, caster });
}

export function stepDroppedSpell(spell: Loose, world: World): boolean {
  const { road, knight, ground, content, events } = world;
  spell.x += spell.vx;
  spell.y += spell.vy += DROP.gravity;
  const hits = overlaps(around(spell, RADIUS_PIXELS), knightArea(knight));
  const isBatted = swordHits(world, around(spell, BAT_PIXELS));
  if (isBatted || (hits && knight.talent === 'mirror')) {
    Object.assign(spell, { kind: 'battedSpell', ageTicks: 0 });
    if (isBatted) road.freezeTicks = content.sword.freezeTicks;
    events.push({ type: isBatted ? 'spellBatted' : 'spellReturned', at: pointOf(spell) });
    return true;
  }
  if (thrustsOn(world, around(spell, SPEAR_PIXELS))) return fizzle(spell, world);
  if (hits) hex(world, { x: knight.body.x - spell.facing, y: spell.y });
  const isSpent = hits || strays(spell, world) || isSolidAt(ground, spell.x, spell.y);
  return isSpent || spell.ageTicks >= spell.lifeTicks ? fizzle(spell, world) : true;
}

/** It seeks whoever dropped it, through anything, and fells all on its way. */
export function stepBattedSpell(spell: Loose, world: World): boolean {
  const caster = world.actors[spell.caster ?? -1] as Bystander | undefined;
  if (!caster || spell.ageTicks >= spell.lifeTicks) return fizzle(spell, world);
  spell.facing = towards(spell, caster);
  const hasArrived = flyTo(spell, { x: caster.x, y: caster.y - 10 * SUB }, BATTED_SPEED);
  fellAllIn(world, around(spell, RADIUS_PIXELS), 'spell', spell.facing);
  return hasArrived || caster.felled ? fizzle(spell, world) : true;
}
