import { NO_INPUT } from '../../src/rules/road/knight/body';
import { SUB } from '../../src/rules/road/space';
import { inputOf } from '../rules/road/road-from';
import { gameOnTheRoad, savedOf, standAt } from '../support/games';
import { expect, TABLET, test } from './player';

const knightOf = async (player) => (await player.state()).campaign.road.knight;

async function openBefore(player, kind, pixels) {
  const game = await gameOnTheRoad();
  standAt(game, kind, { aside: -pixels * SUB });
  await player.open({ saved: savedOf(game) });
  await player.reach('road');
}

async function fleeAndReturn(player) {
  while ((await player.scene()) !== 'road') {
    const choice = await player.skipTo('flee', 'pause');
    if (choice === 'flee') await player.choose('flee');
    else await player.frames(30);
  }
}

test.describe('with two thumbs', () => {
  test.use({ ...TABLET, deviceScaleFactor: 1 });

  test('he moves, jumps and attacks with two fingers at once, and a thumb may slide', async ({ player }) => {
    await openBefore(player, 'Start', 0);
    const { hands } = player;
    await hands.set('right', true);
    await player.frames(10);
    await hands.set('jump', true);
    await player.frames(5);
    expect((await knightOf(player)).body).toMatchObject({ vx: 512, grounded: false, jumping: true });

    await hands.touch('jump', await hands.touchButton('attack'));
    await player.frames(2);
    const knight = await knightOf(player);
    expect([knight.swingTicks > 0, knight.body.vx]).toEqual([true, 512]);

    await hands.touch('right', await hands.touchButton('left'));
    await hands.lift('jump');
    await player.frames(30);
    expect((await knightOf(player)).body.vx).toBe(-512);
    await hands.lift('right');
    await player.frames(10);
    expect((await knightOf(player)).body.vx).toBe(0);
  });

  test('pause answers while the other thumb runs', async ({ player }) => {
    await openBefore(player, 'Start', 0);
    await player.hands.set('right', true);
    await player.choose('pause');
    await player.reach('pause');
  });
});

for (const [device, hasTouch] of [
  ['keys', false],
  ['touch', true],
] as const) {
  test.describe(`by ${device}`, () => {
    test.use({ hasTouch });

    test('a tap shorter than a frame still jumps', async ({ player }) => {
      await openBefore(player, 'Start', 0);
      await player.hands.set('jump', true);
      await player.hands.set('jump', false);
      await player.frames(1);
      expect((await knightOf(player)).body.vy).toBeLessThan(0);
    });

    test('what is held while the window loses focus is not stuck, and the game pauses', async ({ player, page }) => {
      await openBefore(player, 'Start', 0);
      await player.hands.set('right', true);
      await player.frames(10);
      // The release then goes to another window, so the page never hears of it.
      await page.evaluate(() => window.dispatchEvent(new Event('blur')));
      await player.choose('resume');
      await player.reach('road');
      expect((await knightOf(player)).body.vx).toBe(0);
    });

    test('what is held while a battle opens is not stuck afterwards', async ({ player }) => {
      await openBefore(player, 'Wild', 60);
      await player.hands.set('right', true);
      await player.reach('battle');
      const { x } = (await knightOf(player)).body;
      await fleeAndReturn(player);
      await player.frames(30);
      expect((await knightOf(player)).body).toMatchObject({ x, vx: 0 });
    });
  });
}

/** Each step lasts a sixth of a second: 10 ticks, and a whole number of frames at each rate. */
const RECORDING =
  'right,'.repeat(8) + 'right jump,right held,right,right attack,right jump,right held,right held,left,'.repeat(9);

for (const fps of [30, 60, 144]) {
  test(`the same inputs give the same state in Node and in Chromium at ${fps} frames a second`, async ({ player }) => {
    const game = await gameOnTheRoad();
    await player.open({ saved: savedOf(game) });
    const { tick } = (await player.state()).campaign.road;
    while (game.campaign.road.tick < tick) game.dispatch({ type: 'tick', input: NO_INPUT });

    let down = [];
    for (const buttons of RECORDING.split(',')) {
      const wanted = buttons.replace('held', 'jump').split(' ').filter(Boolean);
      for (const button of down) if (!wanted.includes(button)) await player.hands.set(button, false);
      for (const button of wanted) if (!down.includes(button)) await player.hands.set(button, true);
      down = wanted;
      await player.frames(fps / 6, { fps });
      for (let step = 0; step < 10; step++) game.dispatch({ type: 'tick', input: inputOf(buttons, step === 0) });
    }
    expect(game.campaign.road.knight.body.x).toBeGreaterThan(55 * 16 * SUB);
    expect((await player.state()).campaign).toEqual(game.campaign);
  });
}
