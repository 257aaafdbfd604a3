import { roll } from '../../common/random';
import { isFloor, isWall, type Ground } from '../ground';
import { gain } from '../purse';
import { CELL, cellOf, isWithin, SUB, TICKS_A_SECOND } from '../space';
import { throwLoose, type Loose, type World } from '../world';
import { MAGNET_PIXELS, pieces } from './coins';

const SCATTERED_TICKS = 3 * TICKS_A_SECOND;
/** They get clear of him before he can take them back. */
const SLIPPERY_TICKS = 26;
const GRAVITY = 56;
const SIZE = 8 * SUB;

/** Knocks coins out on to the road, where he may pick them up again. */
export function scatterCoins(world: World, coins: number): void {
  const { road, knight } = world;
  pieces(coins).forEach((piece, index) => {
    const facing = index % 2 === 0 ? 1 : -1;
    const [vx, vy] = [facing * roll(road.random, 90, 260), roll(road.random, -1250, -850)];
    const from = { x: knight.body.x, y: knight.body.y - SIZE };
    throwLoose(world, { kind: 'scattered', ...from, vx, vy, facing, coins: piece, lifeTicks: SCATTERED_TICKS });
  });
}

/** Returns false once the coin is picked up or has vanished. */
export function stepScattered(coin: Loose, world: World): boolean {
  const { knight, ground, events } = world;
  const reach = knight.potionTicks.magnetPotion > 0 ? MAGNET_PIXELS : 11;
  const waist = { x: knight.body.x, y: knight.body.y - 7 * SUB };
  if (coin.ageTicks > SLIPPERY_TICKS && isWithin(coin, waist, reach, reach + 5)) {
    gain(world, coin.coins, coin);
    return false;
  }
  bounce(coin, ground);
  if (coin.ageTicks < coin.lifeTicks) return true;
  events.push({ type: 'coinsVanished', coins: coin.coins, at: { x: coin.x, y: coin.y } });
  return false;
}

function bounce(coin: Loose, ground: Ground): void {
  if (isWall(ground, cellOf(coin.x + coin.vx + Math.sign(coin.vx) * (SIZE / 2)), cellOf(coin.y - SUB)))
    coin.vx = 0 - coin.vx;
  else coin.x += coin.vx;

  coin.vy = Math.min(coin.vy + GRAVITY, 6 * SUB);
  if (coin.vy < 0 && isWall(ground, cellOf(coin.x), cellOf(coin.y + coin.vy - SIZE))) coin.vy = 0;
  const row = cellOf(coin.y + CELL - 1);
  if (coin.vy >= 0 && row * CELL <= coin.y + coin.vy && isFloor(ground, cellOf(coin.x), row)) {
    // `| 0` drops the fraction, and with it the −0 that a save would not keep.
    Object.assign(coin, { y: row * CELL, vx: ((coin.vx * 2) / 3) | 0, vy: (-coin.vy / 2) | 0 });
  } else coin.y += coin.vy;
}
