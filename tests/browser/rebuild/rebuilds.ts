import { isDeepStrictEqual } from 'node:util';
import { expect, type Player } from '../player';

const SIZES = [
  { width: 800, height: 480 },
  { width: 840, height: 500 },
];

export type Rebuild = (player: Player) => Promise<void>;

const untilShowing = (player: Player) => player.until(() => !['loading', 'title'].includes(window.beggars.scene));

/** Ends once the scene has been built anew, which its pause button shows by being another. */
export async function resize(player: Player) {
  const { page } = player;
  await untilShowing(player);
  await page.evaluate(() => (window.oldControl = document.querySelector('#controls [data-id="pause"]')));
  await page.setViewportSize(SIZES.find(({ width }) => width !== page.viewportSize()!.width)!);
  // The game's clock stands still until the browser has told it of the new size.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await player.until(() => !window.oldControl.isConnected && window.beggars.scene !== 'loading');
}

/** Waits until the store holds the game as it is, then opens it again. */
export async function reload(player: Player) {
  const wasPickingBews = (await player.choices()).includes('fight');
  await player.page.evaluate(() => window.dispatchEvent(new Event('blur')));
  const { campaign, tavern } = await player.state();
  const stored = () => Promise.all(['slot-1', 'tavern'].map(async (key) => (await player.stored(key)).current));
  await expect.poll(async () => isDeepStrictEqual(await stored(), [campaign, tavern])).toBe(true);
  await player.open();
  await player.choose('continue');
  await untilShowing(player);
  // A tavern is entered by its door, one press before the team.
  if (wasPickingBews) await player.choose('next');
}
