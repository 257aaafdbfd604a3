import type { Page } from '@playwright/test';
import type { Level } from '../../../src/rules/road/level';
import { ROAD } from '../../../src/content/road';
import { planThrough } from '../../support/plan-through';
import type { Player } from '../player';
import { playInputs } from '../runner';

export const message = (page: Page) => page.locator('dialog.message:modal').last();

/** Presses a button of the message or the sheet in front, by its place or its words, with a finger if there is one. */
export async function answer({ page, hands }: Player, which: string | number) {
  const dialog = page.locator('dialog:modal').last();
  const button =
    typeof which === 'number'
      ? dialog.locator('button').nth(which)
      : dialog.getByRole('button', { name: which, exact: true });
  await button.waitFor();
  await page.evaluate(() => window.passTime(500));
  await (hands.device === 'touch' ? button.tap() : button.click());
}

export async function openLibrary(player: Player) {
  await player.choose('roads');
  await player.reach('roads');
}

/** From the library, through the real file picker. */
export async function pick(player: Player, ...files: (string | { name: string; buffer: Buffer })[]) {
  const { page, hands } = player;
  await player.choose('add');
  await page.evaluate(() => window.passTime(500));
  const picker = page.locator('input[data-id="pack"]');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    hands.device === 'touch' ? picker.tap() : picker.click(),
  ]);
  await chooser.setFiles(
    files.map((file) => (typeof file === 'string' ? file : { ...file, mimeType: 'application/octet-stream' })),
  );
}

/** Waits for the message with two buttons that says that a pack is added, or asks about it. */
export const untilAsked = (page: Page) => message(page).locator('button').nth(1).waitFor();

/** Adds a new pack, and stays in the library. */
export async function add(player: Player, buffer: Buffer, id: string) {
  await pick(player, { name: `${id}.zip`, buffer });
  await untilAsked(player.page);
  await answer(player, 1);
  await untilOffered(player, `pack-${id}`);
}

/** The library draws itself again in real time, once the store has answered. */
export async function untilOffered(player: Player, id: string, isOffered = true) {
  for (let tries = 0; (await player.choices()).includes(id) !== isOffered; tries++) {
    if (tries > 600) throw new Error(`"${id}" is ${isOffered ? 'not' : 'still'} offered`);
    await player.page.waitForTimeout(20);
    await player.frames(2);
  }
}

/** A pack is read from the store before its first scene. */
export async function untilLeft(player: Player, scene: string) {
  await player.page.waitForFunction((name) => window.beggars.scene !== name, scene, { polling: 20 });
}

export async function play(player: Player, id: string) {
  await player.choose(`pack-${id}`);
  await untilLeft(player, 'roads');
}

/** From the king's order to the road. */
export async function setOut(player: Player) {
  await player.reach('order');
  await player.skipOut('order');
  await player.until(() => window.beggars.scene !== 'loading');
  if ((await player.scene()) === 'drill') await player.skipOut('drill');
  await player.until(() => window.beggars.scene === 'road');
}

/** With the device in hand: takes these objects, buys the best breakfast and hears the verdict. */
export async function fetchBreakfast(player: Player, level: Level, kinds = ['Chest']) {
  const ids = [...kinds, 'Bakery'].flatMap((kind) =>
    level.placed.filter((one) => one.kind === kind).map(({ id }) => id),
  );
  const { road } = (await player.state()).campaign!;
  await playInputs(player, planThrough(road!, ids, { level, content: ROAD }));
  await player.reach('bakery');
  for (const id of ['best', 'deliver', 'goOn']) await player.choose(await player.skipTo(id));
}
