import type { Page, Route } from '@playwright/test';
import { SUB } from '../../src/rules/road/space';
import { gameOnTheRoad, savedOf, standAt } from '../support/games';
import { expect, test, type Player } from './player';
import { openOnTheRoad } from './storage/helpers';

/**
 * Sound as iOS gives it: a context starts in `state`, and runs only after a `resume()` that comes while
 * `window.maySound` is set. One that comes sooner is refused.
 */
function holdSoundBack(page: Page, state: 'suspended' | 'interrupted') {
  return page.addInitScript((heldState) => {
    window.AudioContext = class extends AudioContext {
      isHeld = true;
      get state() {
        return this.isHeld ? heldState : super.state;
      }
      async resume() {
        if (!window.maySound) throw new DOMException('Failed to start the audio device', 'InvalidStateError');
        await super.resume();
        this.isHeld = false;
      }
    };
  }, state);
}

const allowSound = (page: Page) => page.evaluate(() => void (window.maySound = true));

/** Listens to what leaves the mixer. */
async function isSounding(player: Player) {
  await player.frames(20);
  return player.page.evaluate(() => {
    window.ear ??= window.Howler.masterGain.connect(window.Howler.ctx.createAnalyser());
    const wave = new Float32Array(window.ear.fftSize);
    window.ear.getFloatTimeDomainData(wave);
    return wave.some((sample) => Math.abs(sample) > 0.01);
  });
}

for (const state of ['suspended', 'interrupted'] as const) {
  test(`a context that starts ${state} and refuses to resume stops nothing, and sounds once it may`, async ({
    player,
    page,
  }) => {
    await holdSoundBack(page, state);
    await player.open();
    await player.choose('settings');
    await player.reach('settings');
    expect(await isSounding(player)).toBe(false);
    await allowSound(page);
    await player.press('down');
    await expect.poll(() => isSounding(player)).toBe(true);
  });
}

test('sound that stopped while the page was away comes back with the page', async ({ player, page }) => {
  await openOnTheRoad(player);
  await page.evaluate(async () => {
    await window.Howler.ctx.suspend();
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(() => page.evaluate(() => window.Howler.ctx.state)).toBe('running');
});

test('music that is dropped while it still downloads is not said to have failed', async ({ player, page }) => {
  const held: Route[] = [];
  await page.route('**/main-*.mp3', (route) => void held.push(route));
  // The town's own piece, its vendors' and a battle's push the title's out.
  const game = await gameOnTheRoad({ morning: 'morning-05' });
  standAt(game, 'Wild', { aside: -40 * SUB });
  await player.open({ saved: savedOf(game) });
  await player.reach('road');
  await player.hands.set('right', true);
  await player.reach('battle');
  expect(await page.evaluate(() => window.Howler._howls.filter((howl) => /main-/.test(howl._src)).length)).toBe(0);

  await page.evaluate(() => {
    const { ctx } = window.Howler;
    const decode = ctx.decodeAudioData.bind(ctx);
    ctx.decodeAudioData = (bytes) => decode(bytes).then((sound) => ((window.longest ||= sound.duration > 70), sound));
  });
  await held[0].continue();
  await page.waitForFunction(() => window.longest);
  await page.waitForTimeout(100);
  expect(await page.getByRole('alert').allInnerTexts()).toEqual([]);
});

test.describe('with only a pad', () => {
  test.use({ device: 'pad' });

  test('a press starts the sound, and where the browser wants more, a notice says what', async ({ player, page }) => {
    await holdSoundBack(page, 'suspended');
    await player.open();
    await player.press('down');
    await expect(page.getByRole('alert')).toContainText('press a key');
    await allowSound(page);
    await player.press('down');
    await expect.poll(() => isSounding(player)).toBe(true);
  });
});
