import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { createStore, entries, get, set, setMany } from 'idb-keyval';
import { describe, expect, test } from 'vitest';
import { Game } from '../../src/game/game';
import { KEPT } from '../../src/game/kept';
import { Saves } from '../../src/game/saves';
import { NO_INPUT } from '../../src/rules/road/knight/body';
import { exportProgress } from '../../src/save/export';
import { versionOf } from '../../src/save/formats';
import { importProgress, readProgress } from '../../src/save/import';
import { openEnvelope } from '../../src/save/record';
import { levelNamed } from '../support/games';

const text = (name: string) => readFileSync(new URL(`samples/${name}.json`, import.meta.url), 'utf8');
const sample = (name: string) => JSON.parse(text(name));
const DATE = new Date('2026-06-02T12:00:00Z');
let stores = 0;
const newStore = () => createStore(`progress-${stores++}`, 'records');

async function openTab(store) {
  const troubles = [];
  const saves = new Saves((trouble) => troubles.push(trouble), store);
  const settings = await saves.readSettings();
  const game = new Game({ seed: () => 1, saved: { ...(await saves.readProgress(settings)), settings }, saves });
  return { game, saves, troubles };
}

async function sampleStore() {
  const store = newStore();
  await setMany(
    KEPT.map(({ key }) => [key, sample(`${key}-v1`)]),
    store,
  );
  return store;
}

function changedFile(change: (file) => unknown) {
  const file = sample('progress-v1');
  change(file);
  return JSON.stringify(file);
}

describe('samples', () => {
  const versions = KEPT.flatMap((format) =>
    Array.from({ length: versionOf(format) }, (_, index) => [`${format.key}-v${index + 1}`, format] as const),
  );
  test.each(versions)('%s opens', (name, format) => {
    expect(openEnvelope(format, { ...sample(name), previous: null })).toMatchObject({ ok: true });
  });

  test('the games of version 1 are all there, and play on', async () => {
    const { game, troubles } = await openTab(await sampleStore());
    const { otherSlots, chronicle, tavern, settings } = game.state;
    expect([troubles, settings.language, chronicle.games[0].name]).toEqual([[], 'pt', 'João 🥐']);
    expect([Object.keys(otherSlots[1].records).length, otherSlots[2].phase.name]).toEqual([12, 'road']);
    expect([game.campaign.phase.name, tavern.match.keeper]).toEqual(['battle', 'bartolo']);

    game.dispatch({ type: 'pickSlot', slot: 2 });
    game.dispatch({ type: 'goTo', place: 'campaign' });
    if (game.useLevel(await levelNamed('morning-01'))) game.dispatch({ type: 'setOut' });
    expect(game.dispatch({ type: 'tick', input: NO_INPUT }).ok).toBe(true);
  });

  test('the progress file of version 1 holds every part', () => {
    const { values, damaged } = readProgress(text('progress-v1'), KEPT).progress;
    expect([[...values.keys()], damaged]).toEqual([KEPT.map(({ key }) => key), []]);
  });
});

describe('export', () => {
  test("it holds every record as stored, readable or not, and none of the Table's", async () => {
    const store = await sampleStore();
    await set('slot-2', 'crumbs', store);
    await set('slot-2-unread-5', { old: true }, store);
    const own = Object.fromEntries(await entries(store));
    await setMany([...sample('table-store-v1'), ['table-unread-table-desk', 'x']], store);
    expect(JSON.parse(await exportProgress(store, {}, DATE)).records).toEqual(own);
  });

  test("with nothing stored but the Table's, there is no file", async () => {
    const store = newStore();
    await setMany(sample('table-store-v1'), store);
    expect(await exportProgress(store, {}, DATE)).toBeUndefined();
  });

  test('what a tab could not store is exported, and an import prefers it', async () => {
    const store = await sampleStore();
    const { game, saves } = await openTab((mode, use) => (mode === 'readonly' ? store(mode, use) : Promise.reject()));
    game.dispatch({ type: 'newGame', classId: 'ladino' });
    await game.saved();
    const { values } = readProgress(await exportProgress(store, saves.unsaved, DATE), KEPT).progress;
    expect(values.get('slot-3')).toEqual(game.campaign);
  });
});

describe('import', () => {
  test('an export imported on another device gives the same game', async () => {
    const [from, to] = [await sampleStore(), newStore()];
    const { progress } = readProgress(`\uFEFF${await exportProgress(from, {}, DATE)}`, KEPT);
    await importProgress(to, progress, KEPT);
    expect([(await openTab(to)).game.state, progress.date]).toEqual([(await openTab(from)).game.state, DATE]);
  });

  test.each([
    ['otherFile', ''],
    ['otherFile', 'null'],
    ['otherFile', text('table-backup-v1')],
    ['damagedFile', text('progress-v1').slice(0, 5000)],
    ['damagedFile', changedFile((file) => (file.records = []))],
    ['damagedFile', changedFile((file) => (file.records = { 'slot-1': 7 }))],
    ['laterFile', changedFile((file) => (file.version = 2))],
    ['laterFile', changedFile((file) => (file.records.tavern.version = 99))],
  ])('refusal %#: %s', (reason, file) => {
    expect(readProgress(file, KEPT)).toEqual({ ok: false, reason });
  });

  test('a damaged part is named and left out, and no other key is taken', async () => {
    const store = newStore();
    const file = changedFile(({ records }) => Object.assign(records, { 'slot-2': {}, 'table-desk': records.settings }));
    const { progress } = readProgress(file, KEPT);
    await importProgress(store, progress, KEPT);
    expect(progress.damaged).toEqual(['slot-2']);
    expect((await entries(store)).map(([key]) => key)).toEqual(['chronicle', 'settings', 'slot-1', 'slot-3', 'tavern']);
  });

  test('it sets aside what it could not read, and an open tab cannot write over it', async () => {
    const store = newStore();
    await set('slot-2', { version: 99 }, store);
    const { game, troubles } = await openTab(store);
    await importProgress(store, readProgress(text('progress-v1'), KEPT).progress, KEPT);
    game.dispatch({ type: 'newGame', classId: 'ladino' });
    await game.saved();
    expect(troubles.map(({ type }) => type)).toEqual(['later', 'stale']);
    expect((await get('slot-1', store)).current.player.class).toBe('bardo');
    expect(await entries(store)).toContainEqual([expect.stringMatching(/^slot-2-unread-/), { version: 99 }]);
  });

  test('when one record cannot be written, none is', async () => {
    const store = newStore();
    const { progress } = readProgress(text('progress-v1'), KEPT);
    progress.values.set('settings', () => 'a function cannot be stored');
    await expect(importProgress(store, progress, KEPT)).rejects.toBeDefined();
    expect(await entries(store)).toEqual([]);
  });
});

describe('saves', () => {
  test.each([
    ['slot-1', ({ player }) => (player.team[0].monsterId = 'dragon')],
    ['slot-1', ({ player }) => (player.bag.constructor = 1)],
    ['slot-3', ({ phase }) => (phase.battle.foes[0].monster.monsterId = 'dragon')],
    ['tavern', ({ cards }) => cards.push('joker')],
  ])('a record that names what the game lacks is damaged (%s, %#)', async (key, spoil) => {
    const store = newStore();
    const record = sample(`${key}-v1`);
    spoil(record.current);
    await set(key, record, store);
    expect((await openTab(store)).troubles).toMatchObject([{ type: 'damaged', key }]);
  });

  test('a tab that is stale in one part stores no other, and says so once', async () => {
    const store = await sampleStore();
    const [first, second] = [await openTab(store), await openTab(store)];
    await first.saves.write('campaign', first.game.state);
    const before = await entries(store);
    for (const part of ['campaign', 'tavern', 'campaign'] as const) await second.saves.write(part, second.game.state);
    expect([second.troubles, await entries(store)]).toEqual([[{ type: 'stale' }], before]);
  });
});
