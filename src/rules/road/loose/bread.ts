import { isSolidAt } from '../ground';
import { knightArea } from '../knight/knight';
import { swordHits, thrustsOn } from '../knight/sword';
import { fellAllIn } from '../people/crowd';
import type { Missile } from '../people/events';
import { knockBack, steal } from '../purse';
import { around, overlaps, pointOf, SPEED_UNIT, towards, type Facing, type Point } from '../space';
import { throwLoose, type Loose, type World } from '../world';
import { scatterCoins } from './scatter';

/** Bread is easier to bat than to be hit by. */
const HURT_PIXELS = 3;
const BAT_PIXELS = 9;
const SPEAR_PIXELS = 7;
const LOB_TICKS = 56;
const GRAVITY = 40;
const BAGUETTE_SPEED = 8 * SPEED_UNIT;
const BATTED_SPEED = 22 * SPEED_UNIT;

/** A round loaf, in an arc that comes down on a point. */
export function lobLoaf(world: World, from: Point, to: Point): void {
  const vx = ((to.x - from.x) / LOB_TICKS) | 0;
  const vy = ((to.y - from.y) / LOB_TICKS - (GRAVITY * (LOB_TICKS + 1)) / 2) | 0;
  const facing = towards(from, to);
  throwLoose(world, { kind: 'loaf', ...from, vx, vy, facing, coins: 0, lifeTicks: 2 * LOB_TICKS, thrower: from });
}

/** A baguette, straight as a lance. */
export function hurlBaguette(world: World, from: Point, facing: Facing, distance: number): void {
  const flight = { vx: facing * BAGUETTE_SPEED, vy: 0, lifeTicks: Math.ceil(distance / BAGUETTE_SPEED) };
  throwLoose(world, { kind: 'baguette', ...from, ...flight, facing, coins: 0, thrower: from });
}

/** Returns false once the bread is in crumbs. */
export function stepBread(bread: Loose, world: World): boolean {
  const { knight, ground, events } = world;
  if (bread.kind === 'loaf') bread.vy += GRAVITY;
  bread.x += bread.vx;
  bread.y += bread.vy;
  if (bread.kind === 'loaf' || bread.kind === 'baguette') {
    if (swordHits(world, around(bread, BAT_PIXELS))) return bat(bread, world);
    const isSpeared = thrustsOn(world, around(bread, SPEAR_PIXELS));
    const hits = !isSpeared && overlaps(around(bread, HURT_PIXELS), knightArea(knight));
    if (hits) strike(bread, world);
    if (hits || isSpeared || fells(bread, 'strayBread', world) || isSolidAt(ground, bread.x, bread.y))
      bread.lifeTicks = 0;
  } else fells(bread, 'bread', world);
  if (bread.ageTicks < bread.lifeTicks) return true;
  events.push({ type: 'breadBroke', at: pointOf(bread) });
  return false;
}

function fells(bread: Loose, by: Missile, world: World): boolean {
  return fellAllIn(world, around(bread, HURT_PIXELS), by, bread.facing);
}

function strike(bread: Loose, world: World): void {
  const coins = steal(world, 'baker');
  if (coins === 0) return;
  scatterCoins(world, coins);
  knockBack(world, { x: world.knight.body.x - bread.facing, y: bread.y });
}

/** Batted bread goes straight back to whoever threw it, through anything: the timing is the whole trick. */
function bat(bread: Loose, { road, content, events }: World): true {
  const home = bread.thrower ?? bread;
  const [across, down] = [home.x - bread.x, home.y - bread.y];
  const ticks = Math.max(1, Math.ceil((Math.abs(across) + Math.abs(down)) / BATTED_SPEED));
  Object.assign(bread, {
    kind: bread.kind === 'loaf' ? 'battedLoaf' : 'battedBaguette',
    vx: (across / ticks) | 0,
    vy: (down / ticks) | 0,
    facing: towards(bread, home),
    ageTicks: 0,
    lifeTicks: ticks + 2,
  });
  road.freezeTicks = content.sword.freezeTicks;
  events.push({ type: 'breadBatted', at: pointOf(bread) });
  return true;
}
