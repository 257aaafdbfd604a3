import { STORED_SLOTS, STORED_TAVERN } from '../../src/game/stored-formats';
import { replay } from '../../src/tools/replay/replay';
import { sweep } from '../sweep';
import { Monkey } from './monkey/monkey';
import { STARTS } from './monkey/starts';
import { expect, test } from './player';

const TICKS = sweep(1800, 100_000);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const starts = Object.entries(STARTS).slice(0, sweep(3, Infinity));
const visited = new Set<string>();

test.use({ hasTouch: true });
// In one worker and in order, so that the last test knows where all the monkeys went.
test.describe.configure({ mode: 'default' });

starts.forEach(([name, start], index) => {
  test(`a monkey put down at ${name} breaks nothing and can get home`, async ({ player, page }) => {
    await page.addInitScript(() => (window.close = window.print = () => undefined));
    // Keeps a picker from opening.
    page.on('filechooser', () => undefined);
    player.lang = index % 2 === 0 ? 'en' : 'pt';
    await start(player);
    const monkey = new Monkey(player, SEED * 1000 + index);
    try {
      await monkey.play(Math.ceil(TICKS / starts.length));
      await monkey.goHome();
    } finally {
      await test.info().attach('last moves', { body: monkey.trail });
    }
    for (const scene of monkey.scenes) visited.add(scene);

    const [state, recording] = await page.evaluate(() => [window.beggars.state, window.beggars.recording]);
    expect(await replay(recording)).toEqual(state);
    expect(STORED_TAVERN.schema.parse(state.tavern)).toEqual(state.tavern);
    expect(STORED_SLOTS[1].schema.nullable().parse(state.campaign)).toEqual(state.campaign);
  });
});

if (process.env.LONG) {
  test('the monkeys have been in every scene', async ({ player, page }) => {
    await player.open();
    expect([...visited].sort()).toEqual((await page.evaluate(() => window.beggars.scenes)).toSorted());
  });
}
