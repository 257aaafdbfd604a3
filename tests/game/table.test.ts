import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { createStore, entries, get, set, setMany } from 'idb-keyval';
import { describe, expect, test } from 'vitest';
import { TABLE } from '../../src/content/table';
import { Table } from '../../src/game/table/table';
import { historyOf } from '../../src/rules/table';
import { readBackup, writeBackup } from '../../src/save/table-backup';
import { FOUR, HELPED } from '../rules/table/circle';
import { AWKWARD, pastOf } from '../support/table';

let devices = 0;
const sample = (name: string) => readFileSync(new URL(`../save/samples/${name}`, import.meta.url), 'utf8');

/** A blank device, on which the Table can be opened again and again. */
function device() {
  const records = createStore(`device-${devices++}`, 'records');
  const troubles: string[] = [];
  const fault = { on: false };
  const store = (mode, use) =>
    fault.on && mode === 'readwrite' ? Promise.reject(new Error('Full')) : records(mode, use);
  const open = () => Table.open(({ type }) => troubles.push(type), store);
  return { records, troubles, fault, open, dump: async () => JSON.stringify(await entries(records)) };
}

async function inSitting(weeks = 2) {
  const home = device();
  const table = await home.open();
  await table.restore([pastOf(weeks).dossier]);
  table.setDesk({ openGroup: 'g1' });
  const children = table.group.players.map(({ id }) => id);
  table.dispatch({ type: 'begin', date: '2026-06-02', children });
  await table.saved();
  return {
    ...home,
    table,
    children,
    mark: (at = table) => at.dispatch({ type: 'mark', child: children[0], objective: HELPED }),
  };
}

describe('saving', () => {
  test('a reload comes back to the same turn, and its steps can still be undone', async () => {
    const { table, open, mark } = await inSitting();
    const encounter = { kind: 'boss', region: 'meadow', foes: [{ species: 'touraco', level: 3 }] };
    table.dispatch({ type: 'start', encounter });
    const before = structuredClone(table.group);
    table.dispatch({ type: 'battle', action: { type: 'attack' } });
    mark();
    await table.saved();
    const again = await open();
    expect(again.group).toEqual(table.group);
    expect([again.undo(), again.undo(), again.group]).toEqual(['mark', 'move', before]);
  });

  test('calm mode stays on through an undo', async () => {
    const { table, mark } = await inSitting();
    mark();
    table.configure({ calm: true });
    table.undo();
    expect([table.group.config.calm, table.group.currentSession!.marks]).toEqual([true, []]);
  });

  test('each group and sitting has a key of its own, and every key starts with "table"', async () => {
    const { table, records } = await inSitting(1);
    table.dispatch({ type: 'end' });
    table.closeSitting();
    await table.saved();
    expect((await entries(records)).map(([key]) => key)).toEqual([
      'table-desk',
      'table-group-g1.',
      'table-notes-g1.',
      'table-sitting-g1.00001',
      'table-sitting-g1.00002',
    ]);
    expect(table.undo()).toBeNull();
  });

  test('a mark of a filed sitting can be moved to the right child, and no coin or level changes', async () => {
    const { table, open, children } = await inSitting();
    const before = await table.dossier();
    const [filed] = (await table.dossier()).sittings;
    table.correct(filed, { child: children[1], objective: HELPED, by: -1 });
    table.correct(filed, { child: children[0], objective: HELPED, by: 1 });
    await table.saved();
    const after = await (await open()).dossier();
    const gain = (child: string) =>
      historyOf(after, child, TABLE)[0].points - historyOf(before, child, TABLE)[0].points;
    expect(children.map(gain)).toEqual([3, -3, 0, 0]);
    expect([after.group, after.sittings[1]]).toEqual([before.group, before.sittings[1]]);
    expect(readBackup(writeBackup([after], '2026-06-02'), TABLE).ok).toBe(true);
  });

  test('a second tab cannot overwrite the first', async () => {
    const { table, open, mark, troubles, dump } = await inSitting();
    const second = await open();
    mark();
    await table.saved();
    const written = await dump();
    second.dispatch({ type: 'end' });
    second.closeSitting();
    expect([await second.saved(), troubles, await dump()]).toEqual([false, ['stale'], written]);
  });

  test('a full store is said once, play and export go on, and nothing is lost when it has room again', async () => {
    const { table, open, mark, fault, troubles } = await inSitting();
    fault.on = true;
    mark();
    table.dispatch({ type: 'end' });
    table.closeSitting();
    expect([await table.saved(), troubles]).toEqual([false, ['failed']]);
    const held = await table.dossiers();
    expect(held[0].sittings).toHaveLength(3);
    fault.on = false;
    expect([await table.saved(), await (await open()).dossiers()]).toEqual([true, held]);
  });

  test('a damaged record falls back on its last good value, or is kept untouched and listed', async () => {
    const { table, records, open, mark } = await inSitting();
    mark();
    await table.saved();
    const stored = await get('table-group-g1.', records);
    await set('table-group-g1.', { ...stored, current: 7 }, records);
    expect((await open()).group.currentSession!.marks).toEqual([]);

    const later = { ...stored, version: 2 };
    await set('table-group-g1.', later, records);
    const again = await open();
    expect([again.groups, again.unread]).toEqual([[], [{ key: 'table-group-g1.', stored: later }]]);
    await again.restore([pastOf(1).dossier]);
    const last = await open();
    expect([last.groups.length, last.unread.map((one) => one.stored)]).toEqual([1, [later]]);
  });
});

describe('export, import and deletion', () => {
  test('export, wipe and import gives the same records', async () => {
    const { table, open, mark, dump } = await inSitting();
    await table.restore([pastOf(3, AWKWARD, 'g10').dossier]);
    mark();
    table.setDesk({ pin: '4321' });
    const before = await table.dossiers();
    const file = writeBackup(before, '2026-06-02');
    expect(file).not.toContain('"pin"');
    await table.wipe();
    expect(await dump()).toBe('[]');
    await table.restore(readBackup(file, TABLE).backup.groups);
    expect(await (await open()).dossiers()).toEqual(before);
  });

  test('an import replaces a group whole, and leaves the others alone', async () => {
    const { table, open } = await inSitting(5);
    await table.restore([pastOf(2, FOUR, 'g10').dossier]);
    await (await open()).restore([pastOf(3).dossier]);
    const counts = (await (await open()).dossiers()).map(({ group, sittings }) => [group.id, sittings.length]);
    expect(counts.sort()).toEqual([
      ['g1', 3],
      ['g10', 2],
    ]);
  });

  test('a deleted child leaves no trace in the store, even from the middle of a battle', async () => {
    const { table, open, children, dump } = await inSitting();
    const encounter = { kind: 'boss', region: 'meadow', foes: [{ species: 'touraco', level: 3 }] };
    table.dispatch({ type: 'start', encounter });
    const others = historyOf(await table.dossier(), children[0], TABLE);
    const traces = /Ana Lu|Falou do medo|tímida/g;
    expect(new Set((await dump()).match(traces)).size).toBe(3);
    await table.deleteChild(children[1]);
    expect((await dump()).match(traces)).toBeNull();
    expect(historyOf(await (await open()).dossier(), children[0], TABLE)).toEqual(others);
  });

  test('a deleted group takes its sittings and notes with it', async () => {
    const { open, records } = await inSitting();
    await (await open()).deleteGroup('g1');
    expect((await entries(records)).map(([key]) => key)).toEqual(['table-desk']);
  });

  test.each<[string, (file) => unknown, string, string]>([
    ['is cut short', (file) => JSON.stringify(file).slice(0, -40), 'unreadable', ''],
    ['is another export', () => JSON.parse(sample('replay-v1.bew.json')), 'otherFile', ''],
    ['is null', () => 'null', 'otherFile', ''],
    ['comes from a later version', (file) => void (file.version = 2), 'later', ''],
    ['holds no group', (file) => void (file.groups = []), 'empty', ''],
    ['holds a group twice', (file) => void file.groups.push(file.groups[0]), 'damaged', 'groups.1.id'],
    [
      'has a debt',
      (file) => void (file.groups[0].group.players[0].coins = -1),
      'damaged',
      'groups.0.group.players.0.coins',
    ],
    [
      'names no species',
      (file) => void (file.groups[0].group.players[0].team[0].monsterId = 'x'),
      'damaged',
      'groups.0.children',
    ],
    [
      'marks a stranger',
      (file) => void (file.groups[0].sittings[0].marks[0].child = 'x'),
      'damaged',
      'groups.0.sittings',
    ],
    [
      'seats a stranger',
      (file) => void (file.groups[0].group.currentEncounter.children[0] = 'x'),
      'damaged',
      'groups.0.battle',
    ],
  ])('a file that %s is refused with the reason', (_, spoil, reason, where) => {
    const file = JSON.parse(sample('table-backup-v1.json'));
    const spoilt = spoil(file) ?? file;
    expect(readBackup(typeof spoilt === 'string' ? spoilt : JSON.stringify(spoilt), TABLE)).toEqual({
      ok: false,
      reason,
      where,
    });
  });
});

describe('samples of version 1', () => {
  test('the stored records open in mid-battle, with their undo, history and PIN', async () => {
    const { records, open } = device();
    await setMany(JSON.parse(sample('table-store-v1.json')), records);
    const table = await open();
    const history = historyOf(await table.dossier(), table.group.players[1].id, TABLE);
    expect([table.desk.pin, table.unread, history.map(({ points }) => points)]).toEqual(['1234', [], [10, 10, 0]]);
    expect(history[0].note).toContain('Chegou tímida');
    expect([table.group.currentEncounter!.battle.phase.type, table.undo()]).toEqual(['roll', 'move']);
  });

  test('the backup opens, and its battle goes on', async () => {
    const table = await device().open();
    await table.restore(readBackup(sample('table-backup-v1.json'), TABLE).backup.groups);
    table.setDesk({ openGroup: 'g1' });
    expect(table.group.players.map(({ name }) => name)).toEqual(['João', 'Ana Lu', 'Bia', 'Caio']);
    expect(table.dispatch({ type: 'battle', action: { type: 'roll', natural: 12 } }).ok).toBe(true);
  });
});
