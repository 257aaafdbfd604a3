import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { campaignOf } from '../../src/content/campaign';
import { CATALOGUES } from '../../src/content/catalogues';
import { Games } from '../../src/game/games';
import { RecordedGame } from '../../src/game/recorded-game';
import { Saves } from '../../src/game/saves';
import { formatsAmong } from '../../src/game/stored-formats';
import { scoreOf, starsOf } from '../../src/rules/campaign/campaign';
import { writeProgress } from '../../src/save/export';
import { importProgress, readProgress } from '../../src/save/import';
import { CARD_VERSION, PackShelf } from '../../src/save/pack-shelf';
import { loadLevel } from '../../src/tiled/load-level';
import { Device } from '../support/device';
import { deliverWith, gameInTheCourtyard, meet, savedOf } from '../support/games';
import { millFiles, peopleIn, starterWith, vet, zipOf, type Files } from '../support/zips';

const sample = (name: string) => readFileSync(new URL(`../save/samples/${name}`, import.meta.url));

async function visit(device: Device) {
  const tab = device.open();
  const saves = new Saves(tab.tell, tab.database, tab.journal('game'));
  const saved = await saves.read();
  saves.tellUnread();
  const games = new Games(new RecordedGame({ seed: () => 1, saved, saves }), () => 1, saves);
  async function play(files: Files | Uint8Array = millFiles()) {
    const read = await vet(files instanceof Uint8Array ? files : zipOf(files));
    games.playPack(campaignOf(read.pack!));
    const game = games.current;
    if (game.state.place === 'classes') game.dispatch({ type: 'newGame', classId: 'mago' });
    const load = async () => {
      const { file } = read.pack!.stops.find(({ id }) => id === game.campaign.morning)!;
      game.useLevel((await loadLevel(file, read.files!.readFile, CATALOGUES)).level!);
    };
    await load();
    const setOut = async (morning?: string) => {
      if (morning) expect(game.dispatch({ type: 'beginMorning', morning }).ok).toBe(true);
      await load();
      game.dispatch({ type: 'setOut' });
      while (game.campaign.news.length > 0) game.dispatch({ type: 'seen', what: 'news' });
      return game;
    };
    const finish = async (morning?: string) => deliverWith(await setOut(morning), 100).dispatch({ type: 'goOn' });
    return { game, setOut, finish, stars: () => starsOf(game.campaign, read.pack!) };
  }
  return { tab, saves, games, play };
}

async function afterOneMorning() {
  const device = new Device();
  const { play, saves } = await visit(device);
  await (await play()).finish();
  await saves.store.saved();
  return device;
}

test("a pack's game writes its own three records, and leaves the slots, the Tavern, the Table and other packs alone", async () => {
  const device = await new Device().holding([['table-group-1', { kept: true }]]);
  const first = await visit(device);
  Object.assign(first.games.own.state, savedOf(await gameInTheCourtyard()));
  for (const part of ['campaign', 'tavern', 'settings'] as const) first.games.own.save(part);
  await (await first.play(millFiles({ id: 'flour' }))).finish();
  await first.saves.store.saved();
  const before = await device.stored();

  const { play, saves, games } = await visit(device);
  const prize = (map) =>
    (peopleIn(map).find(({ template }) => /Chest/.test(template)).properties = [{ name: 'prize', value: 'card' }]);
  const { setOut } = await play({
    'pack.json': '{ "id": "campaign", "stops": [{ "map": "morning-01.tmj" }] }',
    'morning-01.tmj': starterWith({}, prize),
  });
  const game = meet(await setOut(), 'Chest');
  expect(game.state.tavern.cards.length).toBe(games.own.state.tavern.cards.length + 1);
  deliverWith(game, 100).dispatch({ type: 'goOn' });
  game.dispatch({ type: 'goTo', place: 'title' });
  await saves.store.saved();

  const after = await device.stored();
  const changed = Object.keys(after).filter((key) => JSON.stringify(after[key]) !== JSON.stringify(before[key]));
  expect(changed).toEqual(['pack/campaign/chronicle', 'pack/campaign/game', 'pack/campaign/tavern']);
  expect([games.current, games.own.state.chronicle.mornings]).toEqual([games.own, {}]);
});

test('any id that a pack can have finds its game again', async () => {
  const [device, files] = [new Device(), millFiles({ id: '𠀀'.repeat(30) + '-किला' })];
  const { play, saves } = await visit(device);
  await (await play(files)).finish();
  await saves.store.saved();
  expect((await (await visit(device)).play(files)).stars()).toBe(5);
});

test('a setting changed in a pack is the whole game’s', async () => {
  const device = new Device();
  const { play, saves } = await visit(device);
  (await play()).game.dispatch({ type: 'configure', settings: { music: 2 } });
  await saves.store.saved();
  expect((await visit(device)).games.own.state.settings.music).toBe(2);
});

describe('a newer zip', () => {
  test('keeps the stars, and starts again only a road whose map has changed', async () => {
    const { play } = await visit(await afterOneMorning());
    await (await play()).setOut('tower');
    expect((await play(millFiles({ title: 'Renamed' }))).game.campaign.phase.name).toBe('road');
    const { game, stars } = await play({ ...millFiles(), 'tower.tmj': starterWith({ theft: 2 }) });
    expect([game.campaign.morning, game.campaign.phase.name, stars()]).toEqual(['tower', 'order', 5]);
  });

  test('that has dropped the stop in hand goes on from the courtyard', async () => {
    const { play } = await visit(await afterOneMorning());
    await (await play()).setOut('tower');
    const { game, stars, finish } = await play({
      ...millFiles({ stops: [{ map: 'pátio.tmj' }, { map: 'loft.tmj' }] }),
      'loft.tmj': starterWith(),
    });
    expect([game.campaign.phase.name, game.campaign.road, stars()]).toEqual(['courtyard', null, 5]);
    await finish('loft');
    expect(game.campaign.phase.name).toBe('ending');
  });

  test('that has dropped every stop begins at its first, and their stars come back with them', async () => {
    const { play } = await visit(await afterOneMorning());
    const { game, stars } = await play({ ...millFiles({ stops: [{ map: 'tower.tmj' }] }) });
    expect([game.campaign.morning, game.campaign.phase.name, stars()]).toEqual(['tower', 'order', 0]);
    expect(scoreOf(game.campaign, game.content.pack)).toBe(0);
    expect((await play()).stars()).toBe(5);
  });
});

test("the export carries a pack's game to a device that gets the pack later", async () => {
  const file = writeProgress(await (await afterOneMorning()).open().holdings(), new Date())!;
  const other = new Device();
  await importProgress(other.open().database, readProgress(file, formatsAmong).progress, formatsAmong);
  expect((await (await visit(other)).play()).stars()).toBe(5);
});

test('a forgotten game is gone from the store, and the pack can be begun again at once', async () => {
  const device = await afterOneMorning();
  const { saves, play, tab } = await visit(device);
  await saves.forgetPack('flour-mill');
  expect(Object.keys(await device.stored())).toEqual([]);
  expect((await play()).stars()).toBe(0);
  expect([await saves.store.saved(), tab.troubles]).toEqual([true, []]);
});

test('two tabs can play two packs, but the one that is behind in a pack does not write over it', async () => {
  const device = new Device();
  const [one, two] = [await visit(device), await visit(device)];
  await (await one.play()).finish();
  await (await two.play(millFiles({ id: 'other' }))).finish();
  expect([await one.saves.store.saved(), await two.saves.store.saved()]).toEqual([true, true]);
  await two.play();
  expect([await two.saves.store.saved(), two.tab.troubles]).toEqual([false, [{ type: 'stale' }]]);
  expect((await (await visit(device)).play()).stars()).toBe(5);
});

test("a pack's damaged game is told of, and kept", async () => {
  const device = await new Device().holding([['pack/flour-mill/game', { version: 2, current: 'crumbs' }]]);
  const { tab, play, saves } = await visit(device);
  expect(tab.troubles).toMatchObject([{ type: 'damaged', key: 'pack/flour-mill/game' }]);
  await play();
  await saves.store.saved();
  expect((await device.stored())['pack/flour-mill/game'].current).toBe('crumbs');
});

describe('the shelf', () => {
  test('a write that fails leaves the old pack whole', async () => {
    const tab = new Device().open();
    const shelf = new PackShelf(tab.database);
    const zip = zipOf(millFiles());
    const card = { name: 'mill.zip', pack: (await vet(zip)).pack! };
    await shelf.put(card, zip);
    tab.fault = (mode) => mode === 'readwrite' && 'full';
    await expect(shelf.put({ ...card, name: 'newer.zip' }, new Uint8Array(9))).rejects.toMatchObject({
      reason: 'full',
    });
    const kept = await shelf.take('flour-mill');
    expect([kept!.card!.name, kept!.zip.length]).toEqual(['mill.zip', zip.length]);
  });

  test('a stored card is what the reader still makes of its zip, or CARD_VERSION must go up', async () => {
    const { pack } = await vet(sample('pack-v1.zip'));
    expect(JSON.parse(JSON.stringify(pack))).toEqual(JSON.parse(String(sample(`pack-card-v${CARD_VERSION}.json`))));
  });

  test('a released progress file goes on in a released zip', async () => {
    const device = new Device();
    const { progress } = readProgress(String(sample('progress-with-pack-v1.json')), formatsAmong);
    await importProgress(device.open().database, progress, formatsAmong);
    const { game, stars, finish } = await (await visit(device)).play(sample('pack-v1.zip'));
    expect(stars()).toBe(5);
    await finish('tower');
    expect(game.campaign.phase.name).toBe('ending');
  });
});
