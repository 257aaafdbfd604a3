import type { Player } from '../player';

/** Runs right until the middle of the knight is this many tiles along. */
export async function runTo(player: Player, tiles: number) {
  await player.hands.set('right', true);
  await player.until((x) => window.beggars.knight.x >= x, tiles * 16);
  await player.hands.set('right', false);
}
