import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { gameOnTheRoad, savedOf } from '../../support/games';
import type { Player } from '../player';

export const knightOf = async (player: Player) => (await player.state()).campaign!.road!.knight;

/** Opens the title on another host than the tests' own. */
export async function visit(player: Player, address: string) {
  await player.page.goto(`${address}?debug&seed=1&lang=en`);
  await player.page.waitForFunction(() => window.beggars);
  await player.reach('title');
}

export async function openOnTheRoad(player: Player) {
  await player.open({ saved: savedOf(await gameOnTheRoad()) });
  await player.reach('road');
}

export async function beginGame(player: Player) {
  await player.choose('start');
  await player.choose('guerreiro');
  await player.skipTo('skip');
  await player.reach('road');
}

export async function run(player: Player, frames: number) {
  await player.hands.set('right', true);
  await player.frames(frames);
  await player.hands.set('right', false);
}

/** Opening the pause menu saves. */
export async function pause(player: Player) {
  await player.press('pause');
  await player.reach('pause');
}

/** The file that `act` makes the page hand over. */
export async function downloaded(page: Page, act: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  const path = await download.path();
  return { path, name: download.suggestedFilename(), data: JSON.parse(await readFile(path, 'utf8')) };
}

export async function press(page: Page, name: string) {
  await page.evaluate(() => window.passTime?.(500));
  await page.getByRole('button', { name, exact: true }).click();
}

export const exported = (page: Page) => downloaded(page, () => press(page, 'Export progress'));
