import { roll } from '../../common/random';
import { gain } from '../purse';
import { isWithin, SUB, TICKS_A_SECOND } from '../space';
import { throwLoose, type Loose, type World } from '../world';
import { MAGNET_PIXELS, pieces } from './coins';
import { sink, skim } from './tumble';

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
  const { knight, events } = world;
  const reach = knight.potionTicks.magnetPotion > 0 ? MAGNET_PIXELS : 11;
  const waist = { x: knight.body.x, y: knight.body.y - 7 * SUB };
  if (coin.ageTicks > SLIPPERY_TICKS && isWithin(coin, waist, reach, reach + 5)) {
    gain(world, coin.coins, coin);
    return false;
  }
  bounce(coin, world);
  if (coin.ageTicks < coin.lifeTicks) return true;
  events.push({ type: 'coinsVanished', coins: coin.coins, at: { x: coin.x, y: coin.y } });
  return false;
}

function bounce(coin: Loose, world: World): void {
  if (!skim(coin, world.ground, coin.vx)) coin.vx = 0 - coin.vx;
  // `| 0` drops the fraction, and with it the −0 that a save would not keep.
  if (sink(coin, GRAVITY, world)) Object.assign(coin, { vx: ((coin.vx * 2) / 3) | 0, vy: (-coin.vy / 2) | 0 });
}
