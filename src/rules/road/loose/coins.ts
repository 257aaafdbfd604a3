import { roll } from '../../common/random';
import { gain } from '../purse';
import { approach, isWithin, SUB, type Point } from '../space';
import { throwLoose, type Loose, type World } from '../world';

export const MAGNET_PIXELS = 64;
const MOST_PIECES = 8;
const SCATTER_TICKS = 22;
const GRAVITY = 70;

/** Splits a sum into a few pieces that add up to it. */
export function pieces(coins: number): number[] {
  const count = Math.min(coins, MOST_PIECES);
  return Array.from({ length: count }, (_, index) => Math.floor((coins + index) / count));
}

/** Coins spring out and then fly to the knight, so that none is lost down a pit. */
export function dropCoins(world: World, coins: number, { x, y }: Point): void {
  for (const piece of pieces(coins)) {
    const [vx, vy] = [roll(world.road.random, -300, 300), roll(world.road.random, -1100, -800)];
    throwLoose(world, { kind: 'coin', x, y, vx, vy, facing: 1, coins: piece, lifeTicks: 0 });
  }
}

/** Returns false once the coin is in the purse. */
export function stepCoin(coin: Loose, world: World): boolean {
  if (coin.ageTicks < SCATTER_TICKS) {
    coin.x += coin.vx;
    coin.y += coin.vy += GRAVITY;
    return true;
  }
  const chest = { x: world.knight.body.x, y: world.knight.body.y - 10 * SUB };
  const speed = (coin.ageTicks - SCATTER_TICKS) * 90;
  coin.x = approach(coin.x, chest.x, speed);
  coin.y = approach(coin.y, chest.y, speed);
  if (!isWithin(coin, chest, 6, 8)) return true;
  gain(world, coin.coins, coin);
  return false;
}
