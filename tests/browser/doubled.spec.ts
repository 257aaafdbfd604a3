// The game is built again with twice the content, and each item is reached on its screen, on the smallest view.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { BEW } from '../../src/content/bew';
import { CAMPAIGN } from '../../src/content/campaign';
import { MONSTRINHOMON } from '../../src/content/monstrinhomon';
import { GOODS } from '../../src/content/road';
import { TABLE } from '../../src/content/table';
import { bewIdOf } from '../../src/rules/bew';
import { adopt, newMonster } from '../../src/rules/monstrinhomon';
import { CLASSES } from '../../src/rules/road/classes';
import { newTavern } from '../../src/rules/tavern';
import { PROJECT_ROOT } from '../../src/tools/maps/disk';
import { fullChronicle } from '../support/chronicles';
import { savedOf } from '../support/games';
import { pastOf } from '../support/table';
import { enter, gameInBattle } from './battle/battles';
import { keeperInTheCourtyard } from './courtyard/keepers';
import { TWIN, TWIN_ROWS, twins, withTwins } from './doubled/twins';
import { savedAfter } from './kingdom/saves';
import { expect, test as base, type Player } from './player';
import { Therapist } from './table/therapist';

const SPECIES = withTwins(Object.keys(MONSTRINHOMON.species));
const ITEMS = withTwins(Object.keys(MONSTRINHOMON.items));
const ORBS = ITEMS.filter((id) => MONSTRINHOMON.items[id.replace(TWIN, '')].kind === 'orb');
const idsOf = (rows: { id: string }[]) => withTwins(rows.map(({ id }) => id));
const oneOfEach = (ids: string[]) => Object.fromEntries(ids.map((id) => [id, 1]));

const test = base.extend<object, { doubledSite: string }>({
  doubledSite: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures that one needs from this pattern.
    async ({}, use) => {
      const outDir = mkdtempSync(join(tmpdir(), 'doubled-'));
      const shared = { root: PROJECT_ROOT, logLevel: 'warn', build: { outDir, emptyOutDir: true } } as const;
      await build({ ...shared, plugins: [twins()] });
      const site = await preview({ ...shared, preview: { port: 0 } });
      await use(site.resolvedUrls!.local[0]);
      await site.close();
      rmSync(outDir, { recursive: true });
    },
    { scope: 'worker' },
  ],
  baseURL: ({ doubledSite }, use) => use(doubledSite),
});

// In one worker, so that there is one build.
test.describe.configure({ mode: 'default' });
test.beforeEach(({ player }) => void (player.lang = 'pt'));

/** Turns a grid's pages with the device in hand until it has come round, and reads the screen with the focus on each item. */
async function reachAll(player: Player, grid: string, prefix: string, ids: string[]) {
  const wanted = ids.map((id) => prefix + id);
  const reached = new Set<string>();
  await player.skipTo(`${grid}-after`);
  for (let isNew = true; isNew;) {
    const shown = (await player.choices()).filter((id) => wanted.includes(id) && !reached.has(id));
    const faults = await player.page.evaluate(
      (all) =>
        all.flatMap((id) => {
          document.querySelector<HTMLElement>(`#controls > :not([inert]) [data-id="${id}"]`)!.focus();
          return window.beggars.text().faults.map((fault) => `${id}: ${fault}`);
        }),
      shown,
    );
    expect.soft(faults).toEqual([]);
    for (const id of shown) reached.add(id);
    isNew = shown.length > 0;
    if (isNew) await player.choose(`${grid}-after`);
  }
  expect([...reached].sort()).toEqual(wanted.sort());
}

async function collector() {
  const saved = savedOf(await keeperInTheCourtyard());
  const { player } = saved.campaign!;
  for (const species of Object.keys(MONSTRINHOMON.species)) adopt(player, newMonster(species, 9, MONSTRINHOMON));
  for (const monster of player.box) monster.monsterId += TWIN;
  player.album = { seen: SPECIES, caught: SPECIES };
  player.bag = oneOfEach(ITEMS);
  saved.campaign!.junk = oneOfEach(withTwins(Object.keys(GOODS)));
  return { saved, keeper: player };
}

test('the album shows twice the species, and keeps its page and focus in a new size', async ({ player, page }) => {
  await player.open(await collector());
  await player.choose('album');
  await reachAll(player, 'album', 'species-', SPECIES);

  await player.choose('album-before');
  const [first] = (await player.choices()).filter((id) => id.startsWith('species-'));
  await page.setViewportSize({ width: 816, height: 480 });
  await player.frames(30);
  await expect(player.control('album-before')).toBeFocused();
  expect(await player.choices()).toContain(first);
  await player.focus(first);
  await page.setViewportSize({ width: 640, height: 360 });
  await player.frames(30);
  await expect(player.control(first)).toBeFocused();
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('the box, the bag, the shop and the trader show twice as much', async ({ player }) => {
    const { saved, keeper } = await collector();
    await player.open({ saved });
    for (const id of ['team', 'item']) await player.choose(id);
    const remedies = ITEMS.filter((id) => ['heal', 'energy'].includes(MONSTRINHOMON.items[id.replace(TWIN, '')].kind));
    await reachAll(player, 'remedies', 'item-', remedies);
    for (const id of ['cancel', 'tab-box']) await player.choose(id);
    await reachAll(
      player,
      'box',
      'monster-',
      keeper.box.map(({ id }) => id),
    );
    await player.choose('tab-bag');
    await reachAll(player, 'items', 'item-', ITEMS);
    await reachAll(player, 'junk', 'junk-', Object.keys(saved.campaign!.junk));
    for (const id of ['back', 'shop']) await player.choose(id);
    await reachAll(player, 'wares', 'item-', ITEMS);
    for (const id of ['back', 'trader']) await player.choose(id);
    const others = [...keeper.team, ...keeper.box].filter((monster) => monster.class !== keeper.class);
    await reachAll(
      player,
      'offers',
      'monster-',
      others.map(({ id }) => id),
    );
  });

  test("the Table's corner shows twice the keepsakes", async ({ player }) => {
    const therapist = new Therapist(player);
    const { circle, dossier } = pastOf(1);
    circle.begin(new Date().toLocaleDateString('sv'));
    await therapist.open(dossier);
    await therapist.press(`child-${circle.id(0)}`, 'corner');
    await reachAll(player, 'wares', 'ware-', withTwins(Object.keys(TABLE.keepsakes)));
  });
});

test.describe('by pad', () => {
  test.use({ device: 'pad' });

  test('a battle offers twice the items and orbs', async ({ player }) => {
    await enter(player, (await gameInBattle({ bag: oneOfEach(ITEMS) })).game);
    await player.choose(await player.skipTo('capture'));
    await reachAll(player, 'orbs', 'item:', ORBS);
    for (const id of ['back', 'bag']) await player.choose(id);
    const remedies = ITEMS.filter((id) => !ORBS.includes(id) && !id.startsWith('reroll'));
    await reachAll(player, 'items', 'item:', remedies);
  });
});

test('the Tavern shows twice the bews, cards and keepers, and the last card can be played', async ({ player }) => {
  const bews = BEW.races.flatMap(({ number }) =>
    [0, TWIN_ROWS].map((more) => bewIdOf('COR', { number: number + more })),
  );
  const start = newTavern(1, BEW);
  const own = bews.map((bewId) => start.bews.find((other) => other.slice(3) === bewId.slice(3)) ?? bewId);
  const tavern = {
    ...start,
    bews: own,
    cards: idsOf(BEW.cards),
    beaten: idsOf(BEW.keepers),
    shop: { bews: [], cards: [] },
  };
  await player.open({ saved: { tavern } });
  for (const id of ['tavern', 'collection']) await player.choose(id);
  await reachAll(player, 'bews', 'own-', idsOf(BEW.races));
  await reachAll(player, 'cards', 'own-', idsOf(BEW.cards));
  for (const id of ['back', 'ladder']) await player.choose(id);
  await reachAll(player, 'keepers', 'keeper-', idsOf(BEW.keepers));
  for (const id of ['back', 'team']) await player.choose(id);
  await reachAll(player, 'tray-of-bew', 'tray-', idsOf(BEW.races));
  await player.choose('tab-cards');
  const cardsOf = (kind: string) => idsOf(BEW.cards.filter((card) => card.kind === kind));
  for (const kind of ['item', 'response', 'map']) await reachAll(player, `tray-of-${kind}`, 'tray-', cardsOf(kind));

  const last = cardsOf('map').at(-1);
  for (const id of ['tray-of-map-before', `tray-${last}`, 'map']) await player.choose(id);
  expect((await player.state()).tavern.team.map).toBe(last);
  await player.choose('codes');
  await expect(player.page.locator('[data-id=own-code]')).toHaveValue(/^BEW(-\w{5}){7}$/);
});

test('the picture book shows twice the people', async ({ player }) => {
  const chronicle = { ...fullChronicle(), met: withTwins(Object.keys(CLASSES)) };
  await player.open({ saved: { chronicle } });
  await player.choose('tutorial');
  const people = ['Beggar', 'Vendor', 'Witch', 'Baker', 'Tavern', 'PotionSeller', 'Wild', 'Trainer', 'Boss'];
  await reachAll(player, 'people', '', withTwins(people));
});

test('the title, the ranking and the kingdom show twice the mornings', async ({ player }) => {
  const mornings = withTwins([...CAMPAIGN.mornings]);
  const saved = { ...(await savedAfter(Infinity)), chronicle: fullChronicle() };
  const [best] = Object.values(saved.chronicle.mornings);
  for (const id of mornings) {
    saved.campaign!.records[id] ??= saved.campaign!.records[mornings[1]];
    saved.chronicle.mornings[id] = best;
  }
  await player.open({ saved, stay: true });
  expect((await player.text()).faults).toEqual([]);

  for (const id of ['ranking', 'tab-mornings']) await player.choose(id);
  const ranked = new Set<string>();
  for (let page = 0; page < mornings.length / 6; page++) {
    const { texts, faults } = await player.text();
    expect.soft(faults).toEqual([]);
    for (const text of texts) ranked.add(text);
    await player.choose('mornings-after');
  }
  expect([...ranked]).toEqual(expect.arrayContaining(mornings.map((_, index) => String(index + 1))));

  for (const id of ['back', 'continue', 'gate']) await player.choose(id);
  await player.reach('kingdom');
  const stops = [...mornings, ...CAMPAIGN.pack.stops.filter(({ errand }) => errand).map(({ id }) => id)];
  const visited = new Set<string>();
  for (const direction of ['left', 'right'] as const) {
    for (let step = 0; step < stops.length; step++) {
      await player.press(direction);
      // A new sheet of the map takes no press for a moment.
      await player.frames(4, { fps: 20 });
      visited.add(await player.page.evaluate(() => (document.activeElement as HTMLElement).dataset.id!));
      expect.soft((await player.text()).faults).toEqual([]);
    }
  }
  expect([...visited].sort()).toEqual(stops.sort());
});
