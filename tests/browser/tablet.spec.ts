import type { Locator, Page } from '@playwright/test';
import { expect, test } from './player';
import { knightOf, openOnTheRoad } from './storage/helpers';
import { Therapist } from './table/therapist';

interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** By how much the element sticks out of these edges, at most. */
function overhang(element: Locator, edges: Edges) {
  return element.evaluate((part, { left, top, right, bottom }) => {
    const box = part.getBoundingClientRect();
    return Math.round(Math.max(0, left - box.left, top - box.top, box.right - right, box.bottom - bottom));
  }, edges);
}

/** An on-screen keyboard leaves the page's size alone, and shrinks only the part that is seen. */
function raiseKeyboard(page: Page, height: number) {
  return page.evaluate((covered) => {
    Object.defineProperty(visualViewport, 'height', { value: innerHeight - covered, configurable: true });
    visualViewport.dispatchEvent(new Event('resize'));
  }, height);
}

test.use({ hasTouch: true, isMobile: true });

test.describe('on a phone with a notch', () => {
  test.use({ viewport: { width: 844, height: 390 }, deviceScaleFactor: 3 });
  const clear = { left: 47, top: 0, right: 844 - 47, bottom: 390 - 21 };

  test('the picture, its buttons and a sheet keep clear of it and of the home bar', async ({ player, page }) => {
    await openOnTheRoad(player);
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, right: 47, bottom: 21 } });
    await expect.poll(() => overhang(page.locator('#stage'), clear)).toBe(0);
    await player.frames(30);
    await player.hands.set('jump', true);
    await player.frames(2);
    expect((await knightOf(player)).body.vy).toBeLessThan(0);
    await player.hands.set('jump', false);

    const therapist = new Therapist(player);
    await therapist.open();
    await therapist.press('new-group', 'add-child', 'add-child', 'add-child', 'add-child');
    expect(await overhang(therapist.sheet, clear)).toBe(0);
  });
});

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 1024, height: 768 } });
  const aboveKeyboard = { left: 0, top: 0, right: 1024, bottom: 768 - 420 };

  test("a sheet's field stays above the keyboard, and no gesture on the sheet zooms", async ({ player, page }) => {
    const therapist = new Therapist(player);
    await therapist.open();
    await therapist.press('new-group', 'add-child', 'add-child', 'add-child', 'add-child');
    const whole = await therapist.sheet.boundingBox();
    await therapist.type('name-5', 'Rui');
    await raiseKeyboard(page, 420);
    expect(await overhang(therapist.sheet, aboveKeyboard)).toBe(0);
    await expect(therapist.sheet.locator('[data-id=name-5]')).toBeInViewport({ ratio: 1 });
    await raiseKeyboard(page, 0);
    expect(await therapist.sheet.boundingBox()).toEqual(whole);

    // Chromium has no double-tap zoom on such a page. Safari has, wherever this is left to the browser.
    const zooming = await therapist.sheet.evaluate((sheet) =>
      [[sheet, '::backdrop'], [sheet], ...[...sheet.querySelectorAll('*')].map((part) => [part])]
        .filter((part) => /auto|manipulation|zoom/.test(getComputedStyle(...part).touchAction))
        .map(([{ tagName }]) => tagName),
    );
    expect(zooming).toEqual([]);
  });

  test("the field for a team's code stays above the keyboard", async ({ player, page }) => {
    await player.open();
    for (const id of ['tavern', 'codes']) await player.choose(id);
    const field = page.locator('dialog input:not([type=file], [readonly])');
    await field.tap();
    await raiseKeyboard(page, 420);
    expect(await overhang(page.locator('dialog'), aboveKeyboard)).toBe(0);
    await expect(field).toBeInViewport({ ratio: 1 });
  });

  test('held upright, it asks to be turned, below the picture and in the language in use', async ({ player, page }) => {
    player.lang = 'pt';
    await player.open();
    const hint = page.getByText('Deite a tela');
    await expect(hint).toBeHidden();
    await page.setViewportSize({ width: 768, height: 1024 });
    await expect(hint).toBeVisible();
    const belowPicture = async () => {
      const { y, height } = (await page.locator('#stage').boundingBox())!;
      return overhang(hint, { left: 0, top: y + height, right: 768, bottom: 1024 });
    };
    await expect.poll(belowPicture).toBe(0);
    await player.choose('start');
    await player.reach('classes');
  });
});
