import { readRoute } from '../../src/tools/maps/stored-route';
import { gameOnTheRoad, levelNamed, savedOf } from '../support/games';
import { savedAfter } from './kingdom/saves';
import { expect, test, type Player } from './player';
import { pressAlong } from './road/press-along';
import { run } from './storage/helpers';

const ERRAND = 'errand-01';
const campaignOf = async (player: Player) => (await player.state()).campaign!;
const wordsOf = async (player: Player) => (await player.text()).texts.join('\n');

test('an errand is begun on the map and run against the clock, and its finish outlives a reload', async ({
  player,
  page,
}) => {
  await player.open({ saved: await savedAfter(1) });
  await player.choose('gate');
  await player.reach('kingdom');
  await player.press('left');
  await player.press('confirm');
  await player.reach('order');
  await player.skipOut('order');
  await player.reach('road');
  await player.frames(120);
  expect(await campaignOf(player)).toMatchObject({ morning: ERRAND, road: { tick: 0 } });

  const route = await readRoute(await levelNamed(ERRAND));
  await page.evaluate(pressAlong, route);
  await player.skipTo('again');
  const {
    phase,
    player: { coins },
  } = await campaignOf(player);
  expect([phase.name, await wordsOf(player)]).toEqual(['finished', expect.stringContaining('Your first time')]);

  await player.reload();
  await player.choose('continue');
  await player.choose('again');
  await player.frames(30);
  await page.evaluate(pressAlong, route);
  await player.skipTo('again');
  expect(await wordsOf(player)).toContain('Your best still stands');
  expect(await campaignOf(player)).toMatchObject({ phase: { ticks: phase.ticks, banked: 0 }, player: { coins } });
});

for (const device of ['keys', 'pad', 'touch'] as const) {
  test.describe(`with ${device}`, () => {
    test.use({ device, hasTouch: device === 'touch' });

    test('an errand starts again at once, and a morning does not', async ({ player, page }) => {
      const pressRetry = async () => {
        if (device === 'keys') await page.keyboard.press('KeyR');
        else if (device === 'pad') await page.evaluate(() => window.padButtons.add(8));
        else if ((await player.choices()).includes('retry')) await player.choose('retry');
        await player.frames(3);
        await page.evaluate(() => window.padButtons.clear());
      };
      const outcomes = [];
      for (const morning of [ERRAND, 'morning-01']) {
        await player.open({ saved: savedOf(await gameOnTheRoad({ morning })) });
        await player.reach('road');
        await run(player, 20);
        await pressRetry();
        outcomes.push([await player.scene(), (await campaignOf(player)).road!.tick === 0]);
      }
      expect(outcomes).toEqual([
        ['road', true],
        ['road', false],
      ]);
    });
  });
}
