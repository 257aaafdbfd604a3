import { gameOnTheRoad, savedOf } from '../support/games';
import { expect, test, type Player } from './player';
import { knightOf, openOnTheRoad, run } from './storage/helpers';

/** Puts a device with no standard mapping in the pad's place. Its axes rest as given. */
function plugIn({ page }: Player, axes: number[]) {
  return page.addInitScript((resting) => {
    window.padAxes = resting;
    const buttons = () => Array.from({ length: 12 }, (_, index) => ({ pressed: window.padButtons.has(index) }));
    navigator.getGamepads = () => [
      { id: 'Odd', index: 0, connected: true, mapping: '', axes: [...window.padAxes], buttons: buttons() },
    ];
  }, axes);
}

async function tilt(player: Player, axis: number, value: number, frames: number) {
  await player.page.evaluate(([index, to]) => void (window.padAxes[index] = to), [axis, value]);
  await player.frames(frames);
}

const speedOf = async (player: Player) => Math.sign((await knightOf(player)).body.vx);

test('a page that may not read pads plays by keys', async ({ player, page, baseURL, errors }) => {
  await page.route(`${baseURL}?*`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), 'permissions-policy': 'gamepad=()' } });
  });
  await page.addInitScript(() => delete navigator.getGamepads);
  await openOnTheRoad(player);
  await run(player, 20);
  expect([await speedOf(player), errors]).toEqual([1, []]);
  await expect(page.evaluate(() => navigator.getGamepads())).rejects.toThrow('permissions policy');
});

test('a pedal that rests at −1 holds nothing down', async ({ player }) => {
  await plugIn(player, [-1, -1]);
  await openOnTheRoad(player);
  expect(await speedOf(player)).toBe(0);
  await run(player, 20);
  expect(await speedOf(player)).toBe(1);
});

test("a pad's directions are chosen one after another, and hold after a reload", async ({ player, page }) => {
  await plugIn(player, [0, 0, -1, 0, 0, -1, 0, 0]);
  await player.open({ saved: savedOf(await gameOnTheRoad()), stay: true });
  for (const id of ['settings', 'tab-controls', 'pad-directions']) await player.choose(id);
  for (const [name, axis, value] of [
    ['Left', 6, -1],
    ['Right', 6, 1],
    ['Up', 7, -1],
    ['Down', 7, 1],
  ] as const) {
    await player.frames(30);
    await expect(page.locator('#announcer')).toContainText(`"${name}"`);
    await tilt(player, axis, value, 2);
    await tilt(player, axis, 0, 2);
  }
  expect([await player.choices(), (await player.text()).faults]).toEqual([expect.arrayContaining(['usual']), []]);

  await player.reload();
  await player.choose('continue');
  await player.reach('road');
  await tilt(player, 6, 1, 20);
  expect(await speedOf(player)).toBe(1);
  await tilt(player, 6, -1, 20);
  expect(await speedOf(player)).toBe(-1);
});
