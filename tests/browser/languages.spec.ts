import type { Page } from '@playwright/test';
import { savedOf } from '../support/games';
import { keeperInTheCourtyard } from './courtyard/keepers';
import { expect, test } from './player';

/** The files of texts and of further letters that the page asks for, without their hashes. */
function watchDownloads(page: Page) {
  const names: string[] = [];
  page.on('request', (request) => {
    const [name] = /texts-\w+-[a-z]+|[\w-]+-(full|more)(?=-)/.exec(request.url()) ?? [];
    if (name) names.push(name);
  });
  return names;
}

const shows = async (player, text: string) => {
  await player.frames(2);
  return (await player.text()).texts.includes(text);
};

test("only the language in use is downloaded, and the Tavern's texts as it opens", async ({ player, page }) => {
  const downloads = watchDownloads(page);
  player.lang = 'es';
  await player.open();
  await expect.poll(() => shows(player, 'Empezar')).toBe(true);
  await expect(page.locator('html')).toHaveAttribute('lang', 'es-419');
  expect(downloads).toEqual(['texts-es-game']);
  await player.choose('tavern');
  await player.reach('tavern');
  await expect.poll(() => shows(player, 'Taberneros')).toBe(true);
  expect(downloads).toEqual(['texts-es-game', 'texts-es-tavern']);
});

test('the chosen language is the only one downloaded on the next visit', async ({ player, page }) => {
  await player.open();
  await player.choose('settings');
  await player.reach('settings');
  await player.focus('language');
  await player.press('right');
  await expect.poll(() => shows(player, 'Idioma')).toBe(true);
  await expect.poll(async () => JSON.stringify(await player.stored('settings'))).toContain('"language":"es"');
  const downloads = watchDownloads(page);
  player.lang = '';
  await player.open();
  await expect.poll(() => shows(player, 'Empezar')).toBe(true);
  expect(downloads).toEqual(['texts-es-game']);
});

test('a stored language that the game lacks is passed over, and the other settings stay', async ({ player }) => {
  player.lang = 'xx';
  await player.open({ saved: { settings: { language: 'tlh', music: 2 } } });
  await expect.poll(() => shows(player, 'Start')).toBe(true);
  expect((await player.state()).settings.music).toBe(2);
});

test('when the texts do not load, the message is in the language all the same', async ({ player, page, errors }) => {
  await page.route('**/texts-*', (route) => route.abort());
  await page.goto('?debug&lang=es');
  await expect(page.getByRole('alertdialog')).toContainText('Una parte del juego no cargó');
  await page.unroute('**/texts-*');
  await page.getByRole('button', { name: 'Reintentar' }).click();
  await page.waitForFunction(() => window.beggars);
  await player.reach('title');
  expect(errors.splice(0).filter((error) => !error.includes('ERR_FAILED'))).toEqual([]);
});

test('a language that does not load leaves the present one, and can be tried again', async ({
  player,
  page,
  errors,
}) => {
  await player.open();
  await page.route('**/texts-es-*', (route) => route.abort(), { times: 1 });
  await player.choose('settings');
  await player.reach('settings');
  await player.focus('language');
  await player.press('right');
  await expect(page.getByRole('alert')).toContainText('That language did not load.');
  expect(await shows(player, 'Language')).toBe(true);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect.poll(() => shows(player, 'Idioma')).toBe(true);
  expect(errors.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
});

test('a name in Cyrillic and Greek fetches its letters, and shows composed', async ({ player, page }) => {
  const downloads = watchDownloads(page);
  await player.open({ saved: savedOf(await keeperInTheCourtyard()) });
  for (const id of ['team', 'nickname']) await player.choose(id);
  expect(downloads).toEqual(['texts-en-game']);
  await page.getByRole('textbox').fill('Мии\u0306 Ζωή');
  await expect.poll(() => downloads).toContain('web-more');
  await page.keyboard.press('Enter');
  await expect.poll(() => shows(player, 'Мий Ζωή')).toBe(true);
  await expect.poll(() => player.frames(2).then(async () => (await player.text()).faults)).toEqual([]);
  expect(downloads).toContain('small-full');
});
