import { readFile } from 'node:fs/promises';
import { BEW } from '../../src/content/bew';
import TEXTS from '../../locales/en/bew.json' with { type: 'json' };
import { Study } from '../../src/rules/bew';
import { keeperPrize } from '../../src/rules/road/returns';
import { newTavern, stepTavern } from '../../src/rules/tavern';
import { MAX_REPLAY_BYTES } from '../../src/save/replay';
import { writeTeamCode } from '../../src/save/team-code';
import { gameOnTheRoad, meet, savedOf } from '../support/games';
import { tavernInANight } from '../support/nights';
import { expect, test, type Player } from './player';
import { english } from '../support/texts';

const tavernOf = async (player: Player) => (await player.state()).tavern;
const shown = async (player: Player) => (await player.text()).texts.join('\n');
const rowsOf = ({ team }) => team.bews.map(({ bewId }) => Number(bewId.slice(3)));

async function centreOf(player: Player, id: string) {
  const { x, y, width, height } = (await player.control(id).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(player: Player, from: string, to: string) {
  const [start, end] = [await centreOf(player, from), await centreOf(player, to)];
  for (const share of [0, 0.5, 1]) {
    await player.hands.touch('drag', {
      x: start.x + (end.x - start.x) * share,
      y: start.y + (end.y - start.y) * share,
    });
    await player.frames(2);
  }
  await player.hands.lift('drag');
  await player.frames(2);
}

async function enter(player: Player, tavern = newTavern(1, BEW)) {
  await player.open({ saved: { tavern } });
  await player.choose('tavern');
}

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test(
    'a team is built, the first keeper beaten and a bew bought, and a reload keeps it all',
    { tag: '@journey' },
    async ({ player }) => {
      await enter(player);
      for (const id of ['ladder', 'keeper-bartolo', 'next']) await player.choose(id);
      await player.frames(20);
      await drag(player, 'bew-3', 'bew-0');
      expect(rowsOf(await tavernOf(player))).toEqual([4, 2, 3, 1]);
      await drag(player, 'bew-1', 'tray-psytal');
      expect(rowsOf(await tavernOf(player))).toEqual([4, 3, 1]);
      for (const id of ['tray-rulio', 'bew-3']) await player.choose(id);
      const built = await tavernOf(player);
      expect(rowsOf(built)).toEqual([4, 3, 1, 2]);
      expect((await player.choices()).filter((id) => /^(grid|item|temper|map|response|tab)/.test(id))).toEqual([]);

      for (const id of ['fight', 'skip', 'next-keeper', 'next']) await player.choose(id);
      expect(await shown(player)).toContain(TEXTS['part.grid']);
      expect(await player.choices()).toContain('grid-0-0');
      for (const id of ['back', 'shop']) await player.choose(id);
      const won = await tavernOf(player);
      expect(won).toMatchObject({ beaten: ['bartolo'], rewbs: 75, match: null });
      await player.choose('offer-1');
      await player.choose('offer-2');
      expect(await shown(player)).toContain(TEXTS['refused.tooFewRewbs']);

      await player.reload();
      const bews = [...won.bews, won.shop.bews[1]];
      expect(await tavernOf(player)).toMatchObject({ team: built.team, beaten: ['bartolo'], rewbs: 25, bews });
    },
  );
});

test('items come in with their keeper, are new until a match is played, and then give way to her hint', async ({
  player,
}) => {
  await enter(player, { ...newTavern(1, BEW), beaten: BEW.keepers.slice(0, 3).map(({ id }) => id), parts: ['grid'] });
  await player.choose('team');
  expect(await shown(player)).toContain(TEXTS['part.item']);
  for (const id of ['item-1', 'tray-dagger']) await player.choose(id);
  expect((await tavernOf(player)).team.bews.map(({ item }) => item)).toEqual([null, 'dagger', null, null]);
  expect(await player.choices()).not.toContain('tray-soup');
  for (const id of ['fight', 'skip', 'hall', 'ladder', 'keeper-zuleica', 'next']) await player.choose(id);
  expect(await shown(player)).toContain(english(BEW.keepers[3].hint));
});

test('a reload in mid-battle shows the match again and pays once', async ({ player }) => {
  const game = meet(await gameOnTheRoad(), 'Tavern');
  const purse = game.campaign.road!.knight.purse + keeperPrize(game.context.level);
  await player.open({ saved: savedOf(game) });
  for (const id of ['next', 'fight']) await player.choose(id);
  await player.frames(200);
  const { match, rewbs, exp } = await tavernOf(player);
  expect(match).toMatchObject({ outcome: 'won', rewbs, exp });

  await player.reload();
  for (const id of ['continue', 'speed-4']) await player.choose(id);
  await player.until(() => document.querySelector('[data-id="leave"]'));
  await player.frames(90);
  const result = await shown(player);
  expect(result).toContain(`+${keeperPrize(game.context.level)}`);
  expect(result).toContain(english(BEW.keepers[1].name));
  expect(result).not.toContain('already paid');

  await test.step('watching again leads back to the report, and counts out no prize', async () => {
    for (const id of ['report', 'watch', 'skip']) await player.choose(id);
    await expect(player.control('watch')).toBeFocused();
    await player.choose('back');
    expect(await shown(player)).toContain(`+${rewbs}`);
  });
  await player.choose('leave');
  await player.reach('road');
  expect(await tavernOf(player)).toMatchObject({ match: null, rewbs, exp });
  expect((await player.state()).campaign!.road!.knight.purse).toBe(purse);
});

test('a match left unwatched in the hall takes over neither a link nor a door', async ({ player }) => {
  const game = meet(await gameOnTheRoad(), 'Tavern');
  stepTavern(game.state.tavern, { type: 'challenge', keeper: 'bartolo', fromRoad: false }, BEW);
  const { seed } = game.state.tavern.match!;
  await player.open({ saved: savedOf(game), stay: true, query: `team=${writeTeamCode(BEW.keepers[7].team, BEW)}` });
  expect(await player.choices()).toContain('rival-0');
  for (const id of ['fight', 'skip']) await player.choose(id);
  expect((await tavernOf(player)).match).toMatchObject({ seed });

  await player.open();
  for (const id of ['continue', 'next', 'fight']) await player.choose(id);
  expect((await tavernOf(player)).match).toMatchObject({ fromRoad: true });
});

test('a pen presses a button once, whether it comes as a mouse or as a touch', async ({ player, page }) => {
  const session = await page.context().newCDPSession(page);
  await player.open();
  await player.choose('settings');
  await player.reach('settings');
  const point = await centreOf(player, 'music-less');
  const pen = { ...point, pointerType: 'pen', button: 'left', clickCount: 1 } as const;
  for (const type of ['mousePressed', 'mouseReleased'] as const)
    await session.send('Input.dispatchMouseEvent', { type, ...pen });
  expect((await player.state()).settings.music).toBe(6);

  // An iPad's pencil sends touch events too, and so no click.
  await page.evaluate(() => Object.defineProperty(PointerEvent.prototype, 'pointerType', { get: () => 'pen' }));
  await player.hands.touch('pencil', point);
  await player.hands.lift('pencil');
  await expect.poll(async () => (await player.state()).settings.music).toBe(5);
});

test('a held match waits, moves by steps, and keeps its place through a resize', async ({ player, page }) => {
  await enter(player);
  for (const id of ['team', 'fight', 'hold']) await player.choose(id);
  await player.frames(150);
  const held = await shown(player);
  await player.frames(150);
  expect(await shown(player)).toBe(held);

  await player.choose('step');
  await player.frames(200);
  const stepped = await shown(player);
  expect(stepped).not.toBe(held);
  const { width } = (await player.control('step').boundingBox())!;
  await page.setViewportSize({ width: 1260, height: 750 });
  await expect.poll(async () => (await player.control('step').boundingBox())!.width).toBeGreaterThan(width);
  await player.frames(200);
  expect(await shown(player)).toBe(stepped);
});

test('a match is stepped backwards, and its log read through a resize and pressed to go to a line', async ({
  player,
  page,
}) => {
  await enter(player);
  for (const id of ['team', 'fight', 'speed-4']) await player.choose(id);
  await player.until(() => window.beggars.text().texts.some((text) => / faints$/.test(text)));
  await player.choose('step-back');
  const before = await shown(player);
  await player.frames(100);
  expect(await shown(player), 'stepping back holds the match').toBe(before);
  await player.choose('step');
  await player.frames(100);
  expect(await shown(player)).not.toBe(before);
  await player.choose('step-back');
  expect(await shown(player)).toBe(before);

  await player.choose('log');
  const focusedId = () => page.evaluate(() => (document.activeElement as HTMLElement).dataset.id);
  const present = await focusedId();
  expect(present).toMatch(/^line-/);
  const { width } = (await player.control('back').boundingBox())!;
  await page.setViewportSize({ width: 1260, height: 750 });
  await expect.poll(async () => (await player.control('back').boundingBox())!.width).toBeGreaterThan(width);
  await player.frames(30);
  expect(await focusedId()).toBe(present);
  await player.choose('lines-before');
  const line = (await player.choices()).find((id) => id.startsWith('line-'))!;
  const [title] = (await player.control(line).textContent())!.split('. ');
  await player.choose(line);
  await expect(player.control('hold')).toBeFocused();
  expect((await player.text()).texts).toContain(title);
  await player.choose('hold');
  await player.until(() => document.querySelector('[data-id="report"]'));
});

test('a pasted code may have spaces, line breaks and another case; a damaged one says so', async ({ player, page }) => {
  const { team } = BEW.keepers[7];
  const code = writeTeamCode(team, BEW);
  const paste = async (text: string) => {
    await page.getByLabel(TEXTS.pasteCode).selectText();
    await page.keyboard.insertText(text);
    await page.keyboard.press('Enter');
  };
  await enter(player);
  await player.choose('codes');
  await expect(page.getByLabel(TEXTS.yourCode)).toHaveValue(writeTeamCode(newTavern(1, BEW).team, BEW));
  await paste(code.slice(0, -1) + (code.endsWith('7') ? '8' : '7'));
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(TEXTS['refused.codeDamaged']);
  await paste(`  ${code.toLowerCase().replace('-', ' \n').replaceAll('-', '  ')}\r\n`);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const rival = await player.control('rival-0').textContent();
  expect(rival).toContain(english(BEW.races[rowsOf({ team })[0] - 1].name));

  await player.open({ query: `team=${code}` });
  await expect(player.control('rival-0')).toHaveText(rival!);
  const before = await tavernOf(player);
  for (const id of ['fight', 'skip']) await player.choose(id);
  expect(await tavernOf(player)).toEqual(before);
});

test('the report’s better order is adopted, and its replay saved and opened again', async ({ player, page }) => {
  const beaten = BEW.keepers.slice(0, 2).map(({ id }) => id);
  await enter(player, { ...newTavern(1, BEW), beaten });
  for (const id of ['team', 'fight']) await player.choose(id);
  const { match } = await tavernOf(player);
  for (const id of ['skip', 'report']) await player.choose(id);
  const figures = async () => (await player.text()).texts.filter((text) => /\d|decided/.test(text));
  const report = await figures();
  const [download] = await Promise.all([page.waitForEvent('download'), player.choose('save-replay')]);
  const saved = await readFile(await download.path());
  await player.choose('adopt');
  expect((await tavernOf(player)).team).toEqual(new Study(match!.event_log, BEW).findings.betterOrder!.team);

  for (const id of ['back', 'replays']) await player.choose(id);
  const open = (buffer: Buffer) =>
    page.getByLabel(TEXTS.openReplay).setInputFiles({ name: 'a.bew.json', mimeType: 'application/json', buffer });
  for (const [buffer, reason] of [
    [saved.subarray(0, 900), 'replayDamaged'],
    [Buffer.from('a shopping list'), 'notAReplay'],
    [Buffer.alloc(MAX_REPLAY_BYTES + 1), 'replayTooLarge'],
  ] as const) {
    await open(buffer);
    await expect(page.getByRole('dialog').getByRole('status')).toHaveText(TEXTS[`refused.${reason}`]);
  }
  await open(saved);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  for (const id of ['skip', 'report']) await player.choose(id);
  expect(await figures()).toEqual(report);
});

test.describe('a night, by touch', () => {
  test.use({ hasTouch: true });

  test('a link opens it, and a reload or a resize at any step loses nothing and pays once', async ({
    player,
    page,
  }) => {
    const resume = async () => {
      await player.reload();
      for (const id of ['tavern', 'night']) await player.choose(id);
    };
    await player.open({ query: 'night=4242' });
    expect(await shown(player)).toContain('Night 4242');
    await player.choose('next');
    await player.choose('fight');
    expect(await shown(player)).toContain(TEXTS['refused.noBews']);
    await drag(player, 'offer-2', 'bew-0');
    for (const id of ['offer-0', 'back', 'undo', 'offer-1', 'bew-0']) await player.choose(id);
    await player.choose('offer-0');
    await page.setViewportSize({ width: 900, height: 560 });
    await player.frames(30);
    await resume();
    const { bews } = (await tavernOf(player)).night!.rounds[0];
    for (const id of ['offer-0', 'bew-1', 'offer-2']) await player.choose(id);
    expect(await shown(player)).toContain(TEXTS['refused.tooFewCoins']);
    expect((await tavernOf(player)).night!.team.bews.map(({ bewId }) => bewId)).toEqual([bews[1], bews[0]]);

    await player.choose('fight');
    const fought = await tavernOf(player);
    await resume();
    for (const id of ['skip', 'report', 'back', 'next-round']) await player.choose(id);
    expect(await shown(player)).toContain('Round 2');
    expect(await tavernOf(player)).toEqual({ ...fought, night: { ...fought.night, match: null } });

    for (const id of ['back', 'any-night', 'no', 'next']) await player.choose(id);
    expect(await shown(player)).toContain('Round 2');
  });
});

test.describe('by pad', () => {
  test.use({ device: 'pad' });

  test('a finished night keeps its prize through Back and a reload, and gives it once', async ({ player }) => {
    const tavern = tavernInANight(Infinity);
    await enter(player, tavern);
    for (const id of ['night', 'back']) await player.choose(id);
    await player.reload();
    for (const id of ['tavern', 'night']) await player.choose(id);
    const prize = (await player.choices()).find((id) => id.startsWith('prize-'))!;
    for (const id of [prize, 'next']) await player.choose(id);
    expect(await shown(player)).toContain(TEXTS['night.best']);
    expect(await tavernOf(player)).toMatchObject({ bews: [...tavern.bews, prize.slice('prize-'.length)], night: null });
  });

  test('two players build unseen from all the content, and nothing is paid', async ({ player }) => {
    await enter(player);
    const before = await tavernOf(player);
    for (const id of ['duel', 'next', 'tray-mimo', 'bew-0', 'temper-0', 'temper-VIO']) await player.choose(id);
    await expect(player.control('bew-0')).toContainText(/Mimo.*Violent/s);
    for (const id of ['ready', 'next']) await player.choose(id);
    await expect(player.control('bew-0')).toContainText('Psytal');
    expect(await player.choices()).not.toContain('rival-0');
    for (const id of ['back', 'back', 'duel', 'next']) await player.choose(id);
    await expect(player.control('bew-0'), 'no way back leads through the first team').toContainText('Psytal');
    for (const id of ['ready', 'fight']) await player.choose(id);
    expect(await shown(player)).toMatch(/Mimo.*Psytal/s);
    await player.choose('skip');
    expect(await tavernOf(player)).toEqual(before);
  });
});
