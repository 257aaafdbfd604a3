// On the real clock: the page goes at once, and nothing here waits for a save.
import type { Page } from '@playwright/test';
import { HELPED } from '../rules/table/circle';
import { gameOnTheRoad, meet, savedOf } from '../support/games';
import { pastOf, recordsOf } from '../support/table';
import { expect, openRecords, Player, test } from './player';

const ADDRESS = '?debug&seed=1&lang=en';
const control = (page: Page, id: string) => page.locator(`#controls > div:not([inert]) [data-id="${id}"]`);
const inSheet = (page: Page, id: string) => page.locator(`dialog.sheet:last-of-type [data-id="${id}"]`);
const sceneIs = (page: Page, name: string) => page.waitForFunction((one) => window.beggars?.scene === one, name);
const campaignOf = (page: Page) => page.evaluate(() => window.beggars.state.campaign);
/** Longer than any screen's guard against a press meant for the last one. */
const GUARD_MS = 600;

async function press(page: Page, target) {
  await target.waitFor();
  await page.waitForTimeout(GUARD_MS);
  await target.click();
}

/** Has the page note its game as it goes, to compare with what comes back. */
const noteLastState = (page: Page) =>
  page.evaluate(() =>
    window.addEventListener('pagehide', () => (localStorage.last = JSON.stringify(window.beggars.state.campaign))),
  );

test.beforeEach(({ context, errors }) => errors && context.addInitScript(openRecords));

for (const way of ['closed', 'reloaded'] as const) {
  async function comeBack(page: Page) {
    const [context, address] = [page.context(), page.url()];
    await (way === 'closed' ? page.close() : page.reload());
    const next = way === 'closed' ? await context.newPage() : page;
    if (way === 'closed') await next.goto(address);
    await next.waitForFunction(() => window.beggars);
    return next;
  }

  async function expectSameGame(page: Page) {
    const next = await comeBack(page);
    expect(await campaignOf(next)).toEqual(await next.evaluate(() => JSON.parse(localStorage.last)));
    await expect(next.locator('dialog')).toHaveCount(0);
    return campaignOf(next);
  }

  test(`a page ${way} in mid-run comes back at the same tick, with the same purse`, async ({ page }) => {
    await new Player(page, 'keys').store(savedOf(await gameOnTheRoad()));
    await page.goto(ADDRESS);
    await press(page, control(page, 'continue'));
    await sceneIs(page, 'road');
    await noteLastState(page);
    await page.keyboard.down('ArrowRight');
    // Short of the first save that the road makes by itself.
    await page.waitForFunction(() => window.beggars.state.campaign.road.tick > 120);
    expect((await expectSameGame(page)).road.tick).toBeGreaterThan(120);
  });

  test(`a page ${way} as a battle's move is made comes back after that move`, async ({ page }) => {
    const saved = savedOf(meet(await gameOnTheRoad(), 'Wild'));
    await new Player(page, 'keys').store(saved);
    await page.goto(ADDRESS);
    await press(page, control(page, 'continue'));
    await noteLastState(page);
    await control(page, 'attack').waitFor();
    await holdWrites(page);
    await press(page, control(page, 'attack'));
    expect((await expectSameGame(page)).phase.battle.round).toBeGreaterThan(saved.campaign.phase.battle.round);
  });

  test(`a page ${way} at the Table keeps the last mark and the last letter of a note`, async ({ page }) => {
    const { circle, dossier } = pastOf(1);
    circle.begin(new Date().toLocaleDateString('sv'));
    await new Player(page, 'keys').storeRaw(recordsOf(dossier));
    await page.goto(`${ADDRESS}&table`);
    await press(page, control(page, 'mark'));
    await holdWrites(page);
    await press(page, inSheet(page, `mark-${circle.id(0)}-${HELPED}`));

    const second = await comeBack(page);
    await expect(control(second, `child-${circle.id(0)}`)).toContainText('3 points');
    await press(second, control(second, 'menu'));
    await press(second, inSheet(second, 'panel'));
    await inSheet(second, 'note-2').pressSequentially('Calm to the end');

    const third = await comeBack(second);
    await press(third, control(third, 'menu'));
    await press(third, inSheet(third, 'panel'));
    await expect(inSheet(third, 'note-2')).toHaveValue('Calm to the end');
    await expect.poll(() => third.evaluate(() => localStorage.length)).toBe(0);
  });
}

/** A slow disk: the store is busy until the page goes, so the last write cannot win the race by luck. */
function holdWrites(page: Page) {
  return page.evaluate(async () => {
    const records = await window.openRecords('readwrite');
    const keepBusy = () => (records.count().onsuccess = keepBusy);
    keepBusy();
  });
}
