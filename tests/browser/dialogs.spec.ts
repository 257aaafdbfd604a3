import { gameInTheCourtyard, gameOnTheRoad, savedOf } from '../support/games';
import { keeperInTheCourtyard } from './courtyard/keepers';
import { expect, test, type Player } from './player';
import { downloaded } from './storage/helpers';

async function askToImport(player: Player) {
  const { page } = player;
  await player.open({ saved: savedOf(await gameInTheCourtyard()), stay: true });
  for (const id of ['settings', 'tab-saves']) await player.choose(id);
  const { path } = await downloaded(page, () => player.choose('export'));
  await player.choose('import');
  await page.locator('[data-id=progress]').setInputFiles(path);
  await expect(page.getByRole('table')).toBeVisible();
}

for (const device of ['keys', 'pad'] as const) {
  test.describe(`by ${device}`, () => {
    test.use({ device });

    test('the import’s question follows the arrows, and Back cancels it', async ({ player, page }) => {
      await askToImport(player);
      const buttons = page.getByRole('alertdialog').getByRole('button');
      for (const [arrow, place] of [
        ['right', 1],
        ['down', 2],
        ['left', 1],
      ] as const) {
        await player.press(arrow);
        await expect(buttons.nth(place)).toBeFocused();
      }
      await player.press('back');
      await expect(page.locator('dialog')).toHaveCount(0);
      await expect(player.control('import')).toBeFocused();
    });
  });
}

test('Esc does not answer a message that has no harmless way out', async ({ player, page }) => {
  await page.goto('?debug&level=nowhere');
  const message = page.getByRole('alertdialog');
  await expect(message).toContainText('nowhere');
  for (let times = 0; times < 3; times++) await player.hands.set('back', times !== 1);
  await expect(message).toContainText('nowhere');
});

test.describe('by pad', () => {
  test.use({ device: 'pad' });

  test('Start opens a notice as a message, which the pad can answer', async ({ player, page }) => {
    const saved = savedOf(await gameOnTheRoad());
    saved.campaign!.road!.levelHash = 'an older map';
    await player.open({ saved });
    await expect(page.locator('.notice kbd')).toBeVisible();
    const words = await page.locator('.notice p').innerText();
    await player.press('pause');
    await expect(page.locator('dialog:modal')).toContainText(words);
    await expect(page.locator('.notice')).toHaveCount(0);
    await player.press('confirm');
    await expect(page.locator('dialog')).toHaveCount(0);
  });
});

test('a nickname says which of its letters the font lacks, and needs one that it has', async ({ player, page }) => {
  await player.open({ saved: savedOf(await keeperInTheCourtyard()) });
  for (const id of ['team', 'nickname']) await player.choose(id);
  const [field, status] = [page.getByRole('textbox'), page.getByRole('dialog').getByRole('status')];
  await field.fill('Łucja 👍🏽');
  await expect(status).toHaveText('The game’s letters have no 👍🏽, so this will show as “Łucja”.');
  await field.fill('さくら');
  await page.keyboard.press('Enter');
  await expect(status).toContainText('have no さ く ら.');
  await field.fill('João');
  await expect(status).toBeEmpty();
  await page.keyboard.press('Enter');
  expect((await player.state()).campaign!.player.team[0].name).toBe('João');
});
