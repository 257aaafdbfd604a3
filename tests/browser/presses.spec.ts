// On the real clock: nothing is spent or chosen by a double press or a passing mouse.
import { BEW } from '../../src/content/bew';
import { BuilderPart, newTavern } from '../../src/rules/tavern';
import { gameOnTheRoad, savedOf, standAt } from '../support/games';
import { pastOf, recordsOf } from '../support/table';
import { gameInBattle, loadDice } from './battle/battles';
import { keeperInTheCourtyard } from './courtyard/keepers';
import { savedAfter } from './kingdom/saves';
import { millFiles, zipOf } from '../support/zips';
import { expect } from './player';
import { deedsOf, type HastyPlayer, test } from './presses/hasty';

const rich = () => ({ tavern: { ...newTavern(1, BEW), rewbs: 500, parts: BuilderPart.options } });

/** Opens a screen to see where one of its controls lies, and goes back. Then opens it by a double press on that spot. */
async function doubleOnto(hasty: HastyPlayer, opener: string, brought: string, back = 'back') {
  await hasty.choose(opener);
  await hasty.aimAt(brought);
  const onto = await hasty.boxOf(brought);
  await hasty.choose(back);
  await hasty.choose(opener, onto);
  await hasty.aimAt(brought);
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('a double click in the Tavern buys no bew and no personality', async ({ hasty }) => {
  await hasty.open({ saved: rich() });
  await hasty.choose('tavern');
  await doubleOnto(hasty, 'shop', 'offer-2');
  for (const id of ['back', 'team']) await hasty.choose(id);
  await doubleOnto(hasty, 'temper-2', 'temper-INS');
  expect(await deedsOf(hasty)).toEqual([]);

  await hasty.choose('temper-INS');
  await hasty.aimAt('fight');
  expect(await deedsOf(hasty)).toEqual(['changePersonality COR003 INS']);
});

test('a double click in the courtyard deals in nothing, and boxes one monstrinho', async ({ hasty }) => {
  await hasty.open({ saved: savedOf(await keeperInTheCourtyard()) });
  await hasty.choose('shop');
  await doubleOnto(hasty, 'item-pena', 'deal', 'cancel');
  expect(await deedsOf(hasty)).toEqual([]);

  for (const id of ['cancel', 'back', 'team', 'tab-box', 'monster-knight-2']) await hasty.choose(id);
  await hasty.aimAt('back');
  expect(await deedsOf(hasty)).toEqual(['toBox knight-2']);
});

test('a mouse that crosses the other cards takes the class that it clicked', async ({ hasty }) => {
  await hasty.open();
  for (const id of ['start', 'mago']) await hasty.choose(id);
  for (const id of ['guerreiro', 'bardo']) await hasty.focus(id);
  expect(await deedsOf(hasty)).toEqual([]);
  await hasty.choose('take');
  await hasty.reach('order');
  expect(await deedsOf(hasty)).toEqual(['newGame mago']);
});

test('a mouse that crosses the map sets out on the morning that was picked', async ({ hasty }) => {
  await hasty.open({ saved: await savedAfter(5) });
  for (const id of ['gate', 'go']) await hasty.choose(id);
  await hasty.reach('order');
  expect(await deedsOf(hasty)).toEqual(['beginMorning morning-06']);
});

test('a double click in a dialog acts once', async ({ hasty, page }) => {
  await hasty.open({ saved: rich() });
  for (const id of ['tavern', 'codes']) await hasty.choose(id);
  await page.evaluate(() => {
    window.copies = 0;
    navigator.clipboard.writeText = async () => void window.copies++;
  });
  const copy = await centreOf(page.locator('[data-id=copy-code]'));
  await hasty.breathe();
  await hasty.pressQuickly([copy, copy]);
  expect(await page.evaluate(() => window.copies)).toBe(1);
});

test('Enter, tapped to hurry a turn, answers nothing; a slow one keeps the roll', async ({ hasty }) => {
  const { game } = await gameInBattle({ bag: { reroll: 1 } });
  loadDice(game, [{ type: 'attack' }], ([, roll]) => roll.type === 'rolled' && !roll.success);
  hasty.hand = 'keys';
  await hasty.open({ saved: savedOf(game) });
  const point = await hasty.aimAt('attack');
  await hasty.hammer(point, () => document.querySelector('[data-id=keep]') !== null);
  expect(await deedsOf(hasty)).toEqual(['attack']);

  await hasty.breathe();
  await hasty.press('confirm');
  await hasty.aimAt('attack');
  expect(await deedsOf(hasty)).toEqual(['attack', 'reroll false']);
});

test('a double Enter on Resume uses nothing on the road, and quick jumps all count', async ({ hasty, page }) => {
  const game = await gameOnTheRoad();
  standAt(game, 'Tavern');
  const ticksWith = (button: string) =>
    page.evaluate(
      (name) => window.beggars.recording.steps.filter(({ action }) => action?.input?.[name]).length,
      button,
    );
  await hasty.open({ saved: savedOf(game) });
  await hasty.reach('road');
  await hasty.choose('pause');
  hasty.hand = 'keys';
  await hasty.choose('resume');
  await hasty.reach('road');
  expect(await ticksWith('use')).toBe(0);

  // The pause button takes the focus from a mouse that passes, and must not take the jumps.
  const corner = await centreOf(hasty.control('pause'));
  await page.mouse.move(corner.x + 3, corner.y + 3, { steps: 2 });
  await expect(hasty.control('pause')).toBeFocused();
  const between = (index: number) => expect.poll(() => ticksWith('jump')).toBe(index + 1);
  await hasty.pressQuickly([corner, corner, corner], { key: 'Space', between });
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('the first offer needs a second tap, and a double tap is not one', async ({ hasty }) => {
    await hasty.open({ saved: rich() });
    for (const id of ['tavern', 'shop', 'offer-0']) await hasty.choose(id);
    await hasty.breathe();
    expect(await deedsOf(hasty)).toEqual([]);
    expect((await hasty.text()).texts).toContain('Tap again');
    await hasty.choose('offer-0');
    expect(await deedsOf(hasty)).toEqual([`buyBew ${rich().tavern.shop.bews[0]}`]);
  });

  test('quick taps all count on a stepper and on a PIN of 1122', async ({ hasty, page }) => {
    await hasty.storeRaw(recordsOf(pastOf(1).dossier, '1122'));
    await hasty.open();
    await hasty.choose('settings');
    const less = await hasty.aimAt('music-less');
    await hasty.pressQuickly([less, less, less]);
    expect((await hasty.state()).settings.music).toBe(4);

    for (const id of ['back', 'table', 'panel']) await hasty.choose(id);
    const [one, two] = await Promise.all([1, 2].map((digit) => centreOf(page.locator(`[data-id=digit-${digit}]`))));
    await hasty.breathe();
    await expect(page.locator('dialog .pin')).toHaveText('_ _ _ _');
    await hasty.pressQuickly([one, one, two, two]);
    await expect(page.locator('[data-id=tab-records]')).toBeVisible();
  });
});

test('a double press adds a pack once, opens it once, and picks no class', async ({ hasty, page }) => {
  await hasty.open({ saved: {} });
  await hasty.choose('roads');
  await hasty.choose('add');
  await expect(page.locator('dialog:modal')).toHaveCount(1);
  await page.locator('input[type=file]').setInputFiles({ name: 'a.zip', mimeType: '', buffer: zipOf(millFiles()) });
  await page.getByRole('button', { name: 'Later' }).waitFor();
  await hasty.breathe();
  await page.getByRole('button', { name: 'Later' }).dblclick();
  await hasty.choose('pack-flour-mill');
  await hasty.reach('classes');
  expect([await deedsOf(hasty), await page.locator('dialog:modal').count()]).toEqual([[], 0]);
});
