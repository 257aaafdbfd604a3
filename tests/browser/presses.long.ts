import { allTours } from './tour';
import { expect, openRecords, PAGE_HOOKS, Player } from './player';
import { deedsOf, test } from './presses/hasty';

/** Those that wait for no passing moment, which the real clock could miss. */
const STEADY = [
  'menu',
  'storage',
  'courtyardTeam',
  'courtyardStalls',
  'tavernRooms',
  'tavernLadder',
  'battleTrainer',
  'guillotine',
  'kingdomMap',
  'endingBanished',
];

for (const [title, tour] of (await allTours()).filter(([name]) => STEADY.includes(name))) {
  test(`double clicks and a wandering mouse do just what careful keys do: ${title}`, async ({
    hasty,
    browser,
    baseURL,
    viewport,
  }) => {
    const context = await browser.newContext({ baseURL, viewport });
    await context.addInitScript({ path: PAGE_HOOKS });
    await context.addInitScript(openRecords);
    const seen: [string, string, string[]][][] = [];
    for (const player of [new Player(await context.newPage(), 'keys'), hasty]) {
      const screens = (seen[seen.length] = []);
      await tour(player, async (screen) => {
        await player.until(() => window.beggars.scene !== 'loading');
        screens.push([screen, await player.scene(), await deedsOf(player)]);
      });
      await context.close();
    }
    expect(seen[1]).toEqual(seen[0]);
  });
}
