import { CAMPAIGN } from '../../src/content/campaign';
import { openSandbox, type Sandbox } from '../../src/tools/vite/sandbox';
import { newRecord } from '../../src/rules/morning/record';
import { savedAfter } from './kingdom/saves';
import { expect, test as base, type Player } from './player';

const ADDED = Array.from({ length: 12 }, (_, index) => `more-${index + 1}`);

/** The campaign, with two errands beside its first morning and more mornings than its picture has room for. */
function lengthen(sandbox: Sandbox) {
  const pack = JSON.parse(sandbox.read('maps/pack.json'));
  const starter = sandbox.read('maps/starter.tmj');
  for (const id of [...ADDED, 'loft', 'cellar']) sandbox.save(`maps/${id}.tmj`, starter);
  const [foundBy] = CAMPAIGN.pack.stops[0].secrets;
  pack.stops.push(
    ...ADDED.map((id) => ({ map: `${id}.tmj` })),
    { map: 'loft.tmj', errand: true, after: ['morning-01'], times: [40, 30, 24] },
    { map: 'cellar.tmj', errand: true, after: ['morning-01'], foundBy },
  );
  sandbox.save('maps/pack.json', JSON.stringify(pack));
}

const test = base.extend<{ sandbox: Sandbox }>({
  sandbox: async ({ browser }, use) => {
    void browser;
    const sandbox = await openSandbox();
    lengthen(sandbox);
    await use(sandbox);
    await sandbox.close();
  },
  baseURL: ({ sandbox }, use) => use(sandbox.url),
});

async function openTheMap(player: Player) {
  const saved = await savedAfter(Infinity);
  for (const id of ADDED.slice(0, -1)) saved.campaign!.records[id] = { ...newRecord(), stars: 4 };
  saved.campaign!.records.loft = { ...newRecord(), stars: 3, ticks: 1705 };
  await player.open({ saved });
  await player.choose('gate');
  await player.reach('kingdom');
}

async function settled(player: Player) {
  await player.frames(12);
  const { texts, faults } = await player.text();
  expect(faults).toEqual([]);
  return texts;
}

test('the arrows go through every stop of a long pack, from sheet to sheet', async ({ player, page, sandbox }) => {
  await openTheMap(player);
  const focused = () => page.evaluate(() => document.activeElement!.dataset.id);
  const met = [await focused()];
  while (met.at(-1) !== 'morning-01' && met.length < 100) {
    await player.press('left');
    await settled(player);
    met.push(await focused());
  }
  const mornings = JSON.parse(sandbox.read('maps/pack.json')).stops.map(({ map }) => map.replace('.tmj', ''));
  expect(met.toSorted()).toEqual(mornings.toSorted());
  expect(met.slice(-3)).toEqual(['loft', 'errand-01', 'morning-01']);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('the sheets turn, an errand shows its times, and only one that is found can be begun', async ({ player }) => {
    await openTheMap(player);
    for (let turns = 0; turns < 5 && !(await player.choices()).includes('loft'); turns++) {
      await player.choose('sheet-after');
      await settled(player);
    }
    await player.choose('cellar');
    expect(await settled(player)).toContain('An errand, somewhere');
    await player.focus('loft');
    expect(await settled(player)).toEqual(expect.arrayContaining(['28.5 s', '40 s', '30 s', '24 s']));
    await player.choose('go');
    await player.reach('order');
    expect(await settled(player)).toContain('Errand · A Short Errand');
  });
});
