import { roll } from '../../common/random';
import { isHazard } from '../ground';
import { knightArea } from '../knight/knight';
import { gain } from '../purse';
import { CELL, cellOf, opposite, overlaps, pointOf, standing, SUB } from '../space';
import { throwLoose, type Loose, type World } from '../world';
import { pieces } from './coins';
import { sink, skim } from './tumble';

const SIZE = { width: 10, height: 8 };
const LIFE_TICKS = 360;
/** Fresh from the purse, a frog is too quick to catch. */
const SLIPPERY_TICKS = 40;
const HOP_EVERY_TICKS = 48;
const GRAVITY = 60;

export function releaseFrogs(world: World, coins: number): void {
  const { road, knight } = world;
  pieces(coins).forEach((piece, index) => {
    const facing = index % 2 === 0 ? 1 : -1;
    const [vx, vy] = [facing * roll(road.random, 120, 380), roll(road.random, -1000, -700)];
    const from = { x: knight.body.x, y: knight.body.y - 8 * SUB };
    throwLoose(world, { kind: 'frog', ...from, vx, vy, facing, coins: piece, lifeTicks: LIFE_TICKS + index * 12 });
  });
}

/** Returns false once the frog is caught or has hopped away. */
export function stepFrog(frog: Loose, world: World): boolean {
  const { knight, ground, events } = world;
  if (frog.ageTicks > SLIPPERY_TICKS && overlaps(standing(frog, SIZE), knightArea(knight))) {
    const mends = knight.talent === 'mend';
    events.push({ type: mends ? 'frogMended' : 'frogCaught', at: pointOf(frog) });
    if (mends) gain(world, frog.coins, frog);
    return false;
  }
  hop(frog, world);
  return frog.ageTicks < frog.lifeTicks && !isHazard(ground, cellOf(frog.x), cellOf(frog.y - CELL / 2));
}

function hop(frog: Loose, world: World): void {
  if (frog.vx === 0 && (frog.ageTicks + frog.serial * 13) % HOP_EVERY_TICKS === 0) {
    frog.vx = frog.facing * 260;
    frog.vy = -720;
    world.events.push({ type: 'croaked', at: pointOf(frog) });
  }
  if (!skim(frog, world.ground, frog.vx, frog.facing)) {
    frog.facing = opposite(frog.facing);
    frog.vx = frog.facing * Math.abs(frog.vx) + 0;
  }
  if (sink(frog, GRAVITY, world)) frog.vx = frog.vy = 0;
}
