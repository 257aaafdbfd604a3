import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CATALOGUES } from '../../src/content/catalogues';
import { formatsAmong, STORED_FORMATS } from '../../src/game/stored-formats';
import { NO_INPUT } from '../../src/rules/road/knight/body';
import { openEnvelope } from '../../src/save/envelope';
import { writeProgress } from '../../src/save/export';
import { versionOf } from '../../src/save/formats';
import { importProgress, readProgress } from '../../src/save/import';
import { loadLevel } from '../../src/tiled/load-level';
import { Device } from '../support/device';
import { levelNamed } from '../support/games';

const text = (name: string) => readFileSync(new URL(`samples/${name}.json`, import.meta.url), 'utf8');
const sample = (name: string) => JSON.parse(text(name));
const DATE = new Date('2026-06-02T12:00:00Z');
const exported = async (device: Device) => writeProgress(await device.open().holdings(), DATE);
const importInto = (device: Device, progress) => importProgress(device.open().database, progress, formatsAmong);
const sampleDevice = () => new Device().holding(STORED_FORMATS.map(({ key }) => [key, sample(`${key}-v1`)]));

async function releasedFirstMorning() {
  const MAP = 'maps/morning-01.tmj';
  const read = async (path: string) => readFileSync(path === MAP ? 'tests/save/samples/morning-01-v1.tmj' : path);
  return (await loadLevel(MAP, read, CATALOGUES)).level!;
}

async function openTab(device: Device) {
  const tab = device.open();
  return { tab, troubles: tab.troubles, ...(await tab.game()) };
}

function changedFile(change: (file) => unknown) {
  const file = sample('progress-v1');
  change(file);
  return JSON.stringify(file);
}

describe('samples', () => {
  const versions = STORED_FORMATS.flatMap((format) =>
    Array.from({ length: versionOf(format) }, (_, index) => [`${format.key}-v${index + 1}`, format] as const),
  );
  test.each(versions)('%s opens', (name, format) => {
    expect(openEnvelope(format, { ...sample(name), previous: null })).toMatchObject({ ok: true });
  });

  test('the ghosts of version 1 are all kept, each with the hash of the map that it ran', async () => {
    const { mornings } = (await openTab(await sampleDevice())).game.state.chronicle;
    expect(mornings).toMatchObject(sample('chronicle-v1').current.mornings);
    expect(new Set(Object.values(mornings).map(({ levelHash }) => levelHash)).size).toBe(12);
    expect(mornings['morning-01'].levelHash).toBe('e88c1fc053f5c257');
  });

  test('the games of version 1 are all there, and play on', async () => {
    const { game, troubles } = await openTab(await sampleDevice());
    const { otherSlots, chronicle, tavern, settings } = game.state;
    expect([troubles, settings.language, chronicle.games[0].name]).toEqual([[], 'pt', 'João 🥐']);
    expect([Object.keys(otherSlots[1].records).length, otherSlots[2].phase.name]).toEqual([12, 'road']);
    expect([game.campaign.phase.name, tavern.match.keeper]).toEqual(['battle', 'bartolo']);

    game.dispatch({ type: 'pickSlot', slot: 2 });
    game.dispatch({ type: 'goTo', place: 'campaign' });
    const { tick } = game.campaign.road;
    expect(game.useLevel(await releasedFirstMorning())).toBe(false);
    game.dispatch({ type: 'takeUp' });
    expect(game.dispatch({ type: 'tick', input: NO_INPUT }).ok).toBe(true);
    expect(game.campaign.road.tick).toBe(tick + 1);
  });

  test('a game of version 1 on a road that has changed starts that morning again, with all else that it had', async () => {
    const { game } = await openTab(await sampleDevice());
    game.dispatch({ type: 'pickSlot', slot: 2 });
    game.dispatch({ type: 'goTo', place: 'campaign' });
    const { player, records } = structuredClone(game.campaign);
    expect(game.useLevel(await levelNamed('morning-01'))).toBe(true);
    expect(game.campaign).toMatchObject({
      morning: 'morning-01',
      phase: { name: 'order' },
      road: null,
      player,
      records,
    });
  });

  test('the progress file of version 1 holds every part', () => {
    const { values, damaged } = readProgress(text('progress-v1'), formatsAmong).progress;
    expect([[...values.keys()], damaged]).toEqual([STORED_FORMATS.map(({ key }) => key), []]);
  });
});

describe('export', () => {
  test("it holds every record as stored, readable or not, and none of the Table's", async () => {
    const device = await sampleDevice();
    await device.holding(Object.entries({ 'slot-2': 'crumbs', 'slot-2-unread-5': { old: true } }));
    const own = await device.stored();
    await device.holding([...sample('table-store-v1'), ['table-unread-table-desk', 'x']]);
    expect(JSON.parse(await exported(device)).records).toEqual(own);
  });

  test("with nothing stored but the Table's, there is no file", async () => {
    expect(await exported(await new Device().holding(sample('table-store-v1')))).toBeUndefined();
  });

  test('a store that cannot be read gives no file', async () => {
    const tab = (await sampleDevice()).open();
    tab.fault = () => 'aborted';
    await expect(tab.holdings()).rejects.toMatchObject({ reason: 'lost' });
  });

  test('what a tab could not store is exported, even after it has closed, and an import prefers it', async () => {
    const device = await sampleDevice();
    const { tab, game, saves } = await openTab(device);
    tab.fault = () => 'full';
    game.dispatch({ type: 'newGame', classId: 'ladino' });
    await game.saved();
    const files = [writeProgress({ ...(await tab.holdings()), unsaved: saves.unsaved }, DATE)];
    saves.store.leaveUnsaved();
    tab.close();
    files.push(await exported(device));
    for (const file of files)
      expect(readProgress(file, formatsAmong).progress.values.get('slot-3')).toEqual(game.campaign);
  });
});

describe('import', () => {
  test('an export imported on another device gives the same game', async () => {
    const [from, to] = [await sampleDevice(), new Device()];
    const { progress } = readProgress(`\uFEFF${await exported(from)}`, formatsAmong);
    await importInto(to, progress);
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
    expect(readProgress(file, formatsAmong)).toEqual({ ok: false, reason });
  });

  test('a damaged part is named and left out, and no other key is taken', async () => {
    const device = new Device();
    const file = changedFile(({ records }) => Object.assign(records, { 'slot-2': {}, 'table-desk': records.settings }));
    const { progress } = readProgress(file, formatsAmong);
    await importInto(device, progress);
    expect(progress.damaged).toEqual(['slot-2']);
    expect(Object.keys(await device.stored())).toEqual(['chronicle', 'settings', 'slot-1', 'slot-3', 'tavern']);
  });

  test('it sets aside what it could not read, and an open tab cannot write over it', async () => {
    const device = new Device();
    await device.holding([['slot-2', { version: 99 }]]);
    const { game, troubles } = await openTab(device);
    await importInto(device, readProgress(text('progress-v1'), formatsAmong).progress);
    game.dispatch({ type: 'newGame', classId: 'ladino' });
    await game.saved();
    expect(troubles.map(({ type }) => type)).toEqual(['later', 'stale']);
    expect((await device.stored())['slot-1'].current.player.class).toBe('bardo');
    expect(Object.entries(await device.stored())).toContainEqual([
      expect.stringMatching(/^slot-2-unread-/),
      { version: 99 },
    ]);
  });

  test('when one record cannot be written, none is', async () => {
    const device = new Device();
    const { progress } = readProgress(text('progress-v1'), formatsAmong);
    progress.values.set('settings', () => 'a function cannot be stored');
    await expect(importInto(device, progress)).rejects.toBeDefined();
    expect(Object.entries(await device.stored())).toEqual([]);
  });
});

describe('saves', () => {
  test.each([
    ['slot-1', ({ player }) => (player.team[0].monsterId = 'dragon')],
    ['slot-1', ({ player }) => (player.bag.constructor = 1)],
    ['slot-3', ({ phase }) => (phase.battle.foes[0].monster.monsterId = 'dragon')],
    ['tavern', ({ cards }) => cards.push('joker')],
  ])('a record that names what the game lacks is damaged (%s, %#)', async (key, spoil) => {
    const device = new Device();
    const record = sample(`${key}-v1`);
    spoil(record.current);
    await device.holding([[key, record]]);
    expect((await openTab(device)).troubles).toMatchObject([{ type: 'damaged', key }]);
  });

  test('a tab that is stale in one part stores no other, and says so once', async () => {
    const device = await sampleDevice();
    const [first, second] = [await openTab(device), await openTab(device)];
    first.game.campaign.player.coins++;
    await first.saves.write('campaign', first.game.state);
    second.game.campaign.player.coins += 2;
    second.game.state.tavern.cards.pop();
    const before = Object.entries(await device.stored());
    for (const part of ['campaign', 'tavern', 'campaign'] as const) await second.saves.write(part, second.game.state);
    expect([second.troubles, Object.entries(await device.stored())]).toEqual([[{ type: 'stale' }], before]);
  });
});
