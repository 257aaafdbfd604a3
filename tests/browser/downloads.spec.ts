import { expect, test } from './player';
import { beginGame } from './storage/helpers';

/** Content that is added goes into other files than these, so the first download does not grow with it. */
const FIRST_PLAY = {
  scenes: ['classes', 'order', 'road'],
  atlases: 'effects food hazards icons meadow meadow-folk people smalls starters things throne title ui works'.split(
    ' ',
  ),
  texts: ['en-game'],
  maps: ['morning-01'],
};

const SCENE = /\/(\w+)-scene-[\w-]{8}\.js$/;
const ATLAS = /\/assets\/(?!texts-)([\w-]+)-[\w-]{8}\.json$/;

const namesIn = (urls: string[], pattern: RegExp) =>
  [...new Set(urls.flatMap((url) => pattern.exec(url)?.[1] ?? []))].sort();

test('the first play downloads only its own scenes, art and map, and then what may come next', async ({
  player,
  page,
}) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await player.open();
  await expect.poll(() => namesIn(asked, SCENE)).toEqual(['classes']);
  await beginGame(player);
  await expect.poll(() => namesIn(asked, ATLAS)).toContain('tavern');

  // The battle is the first thing to be fetched ahead from the road.
  const first = asked.splice(
    0,
    asked.findIndex((url) => url.includes('battle-scene')),
  );
  expect(namesIn(first, SCENE)).toEqual(FIRST_PLAY.scenes);
  expect(namesIn(first, ATLAS)).toEqual(FIRST_PLAY.atlases);
  expect(namesIn(first, /\/(morning-\d+|tutorial)\b/)).toEqual(FIRST_PLAY.maps);
  expect(namesIn(first, /\/texts-([\w-]+)-[\w-]{8}\.json$/)).toEqual(FIRST_PLAY.texts);
  expect([first, asked].map((urls) => urls.some((url) => /\/folk-.*mp3/.test(url)))).toEqual([false, true]);
  expect(namesIn(asked, SCENE)).toEqual(['bakery', 'battle', 'tavern']);
  expect(namesIn(asked, ATLAS)).toEqual(expect.arrayContaining(['battle', 'field', 'species-cascudim', 'bakery']));
});

test("a scene's code that fails to come is told only when it is wanted, and the retry goes on", async ({
  player,
  page,
  errors,
}) => {
  await page.route('**/classes-scene-*', (route) => route.abort());
  const failed = page.waitForEvent('requestfailed');
  await player.open();
  await failed;
  await player.frames(30);
  await expect(page.getByRole('alertdialog')).toBeHidden();

  await player.choose('start');
  await player.until(() => document.querySelector('dialog:modal'));
  await expect(page.getByRole('alertdialog')).toContainText('did not load');
  await page.unrouteAll();
  await player.frames(30);
  await page.getByRole('button', { name: 'Try again' }).click();
  await player.reach('classes');
  expect(errors.splice(0)).toEqual(Array(2).fill(expect.stringContaining('ERR_FAILED')));
});
