import { isSolidAt } from '../ground';
import { knightArea } from '../knight/knight';
import { thrustsOn } from '../knight/sword';
import { knockBack, steal } from '../purse';
import { around, CELL, opposite, overlaps, pointOf, TICKS_A_SECOND, type Facing, type Point } from '../space';
import { throwLoose, type Loose, type World } from '../world';
import { releaseFrogs } from './frogs';

const RADIUS_PIXELS = 3;
const SPEAR_PIXELS = 7;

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
  if (spell.kind === 'spell' && thrustsOn(world, around(spell, SPEAR_PIXELS))) {
    events.push({ type: 'spellEnded', at: pointOf(spell) });
    return false;
  }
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
  if (!hits && spell.ageTicks < spell.lifeTicks && !isSolidAt(ground, spell.x, spell.y)) return true;
  events.push({ type: 'spellEnded', at: pointOf(spell) });
  return false;
}
