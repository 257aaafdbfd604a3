import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { TABLE } from '../../src/content/table';
import type { Table } from '../../src/game/table/table';
import { type Dossier, historyOf } from '../../src/rules/table';
import { versionOf } from '../../src/save/formats';
import { BACKUP_VERSION, readBackup, writeBackup } from '../../src/save/table-backup';
import { GROUP } from '../../src/save/table-formats';
import { FOUR, HELPED } from '../rules/table/circle';
import { Device } from '../support/device';
import { AWKWARD, pastOf } from '../support/table';
import { portuguese } from '../support/texts';

const sample = (name: string) => readFileSync(new URL(`../save/samples/${name}`, import.meta.url), 'utf8');
const restore = async ({ archive }: Table, ...groups: Dossier[]) => archive.restore(await archive.preview(groups));
const dossierOf = async ({ archive }: Table) => (await archive.dossier('g1'))!;
const everything = async ({ archive }: Table) => (await archive.everything()).dossiers;
const NEWCOMER = { type: 'saveChild', name: 'Lia', classId: 'bardo', portrait: 'bob' } as const;

async function inSitting(weeks = 2) {
  const device = new Device();
  const tab = device.open();
  const table = await tab.table();
  await restore(table, pastOf(weeks).dossier);
  table.setDesk({ openGroup: 'g1' });
  const children = table.group.players.map(({ id }) => id);
  table.dispatch({ type: 'begin', date: '2026-06-02', children });
  await table.saved();
  return {
    ...{ device, tab, table, children, troubles: tab.troubles },
    open: () => device.open().table(),
    dump: () => device.dump(),
    mark: (at = table) => at.dispatch({ type: 'mark', child: children[0], objective: HELPED }),
    finish: (at = table) => [at.dispatch({ type: 'end' }), at.closeSitting()],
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
    expect([again.undo().deed, again.undo().deed, again.group]).toEqual(['mark', 'move', before]);
  });

  test('calm mode stays on through an undo', async () => {
    const { table, mark } = await inSitting();
    mark();
    table.configure({ calm: true });
    table.undo();
    expect([table.group.config.calm, table.group.currentSession!.marks]).toEqual([true, []]);
  });

  test('each group and sitting has a key of its own, and every key starts with "table"', async () => {
    const { table, device, finish } = await inSitting(1);
    finish();
    await table.saved();
    expect(Object.keys(await device.stored())).toEqual([
      'table-desk',
      'table-group-g1.',
      'table-notes-g1.',
      ...Array(2).fill(expect.stringMatching(/^table-sitting-g1\.\w+$/)),
      expect.stringMatching(/^table-versions-g1\.\w+$/),
    ]);
    expect(table.undo().reason).toBe('nothingToUndo');
  });

  test('a mark of a filed sitting can be moved to the right child, and no coin or level changes', async () => {
    const { table, open, children } = await inSitting();
    const before = await dossierOf(table);
    const marks = { type: 'marks', sitting: before.sittings[0].id, objective: HELPED } as const;
    await table.archive.correct('g1', { ...marks, child: children[1], by: -1 });
    await table.archive.correct('g1', { ...marks, child: children[0], by: 1 });
    const after = await dossierOf(await open());
    const gain = (child: string) =>
      historyOf(after, child, TABLE)[0].points - historyOf(before, child, TABLE)[0].points;
    expect(children.map(gain)).toEqual([3, -3, 0, 0]);
    expect([after.group, after.sittings[1], table.lastDeed]).toEqual([before.group, before.sittings[1], 'begin']);
    expect(readBackup(writeBackup([after], '2026-06-02'), TABLE).ok).toBe(true);
  });

  test('a second tab cannot overwrite the first, nor make a backup of what it has missed', async () => {
    const { table, device, mark, finish, dump } = await inSitting();
    const tab = device.open();
    const second = await tab.table();
    mark();
    await table.saved();
    const written = await dump();
    finish(second);
    expect([await second.saved(), tab.troubles, await dump()]).toEqual([false, [{ type: 'stale' }], written]);
    await expect(everything(second)).rejects.toMatchObject({ reason: 'stale' });
  });

  test('a backup made in a tab left open holds what another has filed, and that tab goes on from there', async () => {
    const { table, open, finish } = await inSitting();
    const left = await open();
    finish();
    table.addGroup({ seed: 1, name: 'Quarta', wordsOf: portuguese, children: [] });
    await table.saved();
    expect(await everything(left)).toEqual(await everything(table));
    expect([left.groups.length, left.group.id, left.group.sessions]).toEqual([2, 'g1', 3]);
    left.dispatch(NEWCOMER);
    expect(await left.saved()).toBe(true);
  });

  test('a full store is said once, play and export go on, and nothing is lost when it has room again', async () => {
    const { table, tab, open, mark, finish, troubles } = await inSitting();
    tab.fault = () => 'full';
    mark();
    finish();
    expect([await table.saved(), troubles]).toEqual([false, [{ type: 'failed', cause: 'full' }]]);
    const held = await everything(table);
    expect(held[0].sittings).toHaveLength(3);
    tab.fault = () => undefined;
    expect([await table.saved(), await everything(await open())]).toEqual([true, held]);
  });

  test('while reads fail, nothing is shown as empty, backed up, deleted or replaced, and a note joins the others', async () => {
    const { table, tab, device, open, children, dump } = await inSitting(5);
    const [before, preview] = [await dump(), await table.archive.preview([pastOf(1).dossier])];
    const { archive } = table;
    const blind = device.open();
    tab.fault = blind.fault = (mode) => mode === 'readonly' && 'aborted';
    const tries = await Promise.allSettled([
      ...[blind.table(), archive.dossier('g1'), archive.everything(), archive.restore(preview)],
      ...[archive.deleteChild('g1', children[0]), archive.deleteGroup('g1'), archive.wipe()],
    ]);
    expect([tries.map(({ reason }) => reason?.reason), await dump()]).toEqual([Array(7).fill('lost'), before]);
    table.writeNote({ child: children[0], sitting: table.group.currentSession!.id, text: 'Calm' });
    await table.saved();
    expect((await open()).notes).toHaveLength(2);
  });

  test('a damaged record falls back on its last good value, or is kept untouched and listed', async () => {
    const { table, device, open, mark } = await inSitting();
    mark();
    await table.saved();
    const { 'table-group-g1.': stored } = await device.stored();
    await device.holding([['table-group-g1.', { ...stored, current: 7 }]]);
    expect((await open()).group.currentSession!.marks).toEqual([]);

    const later = { ...stored, version: versionOf(GROUP) + 1 };
    await device.holding([['table-group-g1.', later]]);
    const again = await open();
    expect([again.groups, [...again.unread]]).toEqual([[], [['table-group-g1.', later]]]);
    await restore(again, pastOf(1).dossier);
    const last = await open();
    // Its notes and two sittings, which nobody could see, are set aside with it.
    expect([last.groups.length, last.unread.size]).toEqual([1, 4]);
    expect([...last.unread.values()]).toContainEqual(later);
  });

  test('a damaged sitting is named before a backup, and outlasts the deletion of a child', async () => {
    const { table, device, children } = await inSitting();
    const key = Object.keys(await device.stored()).find((one) => one.includes('sitting'))!;
    await device.holding([[key, 'crumbs']]);
    await table.archive.deleteChild('g1', children[0]);
    expect((await table.archive.everything()).unread).toEqual([{ key, stored: 'crumbs', reason: 'damaged' }]);
  });
});

describe('ids', () => {
  test('no undo and no other device gives one twice, so a note stays with its child and its day', async () => {
    const [one, other] = [await inSitting(), await inSitting()];
    const ids = [one, other].flatMap(({ table, children }) => {
      const first = table.group.currentSession!.id;
      table.dispatch(NEWCOMER);
      table.dispatch({ type: 'saveObjective', text: 'Olhou', weight: 1, icon: 'eye', child: null, active: true });
      table.undo();
      table.dispatch(NEWCOMER);
      table.dispatch({ type: 'begin', date: '2026-06-09', children });
      const { players, objectives, currentSession } = table.group;
      return [first, currentSession!.id, players[4].id, players[5].id, objectives.at(-1)!.id];
    });
    expect(new Set(ids).size).toBe(10);
  });
});

describe('export, import and deletion', () => {
  test('export, wipe and import gives the same records', async () => {
    const { table, device, open, mark } = await inSitting();
    await restore(table, pastOf(3, AWKWARD, 'g10').dossier);
    mark();
    table.setDesk({ pin: '4321' });
    const before = await everything(table);
    const file = writeBackup(before, '2026-06-02');
    expect(file).not.toContain('"pin"');
    await table.archive.wipe();
    expect([await device.stored(), table.groups, table.desk.pin]).toEqual([{}, [], null]);
    await restore(table, ...readBackup(file, TABLE).backup.groups);
    expect(await everything(await open())).toEqual(before);
  });

  test('an import replaces a group whole, and leaves the others alone', async () => {
    const { table, open } = await inSitting(5);
    await restore(table, pastOf(2, FOUR, 'g10').dossier);
    await restore(await open(), pastOf(3).dossier);
    const counts = (await everything(await open())).map(({ group, sittings }) => [group.id, sittings.length]);
    expect(counts.sort()).toEqual([
      ['g1', 3],
      ['g10', 2],
    ]);
  });

  test('an import does only what its preview showed', async () => {
    const { table, open, mark, dump } = await inSitting();
    const preview = await table.archive.preview(await everything(table));
    const other = await open();
    mark(other);
    await other.saved();
    const before = await dump();
    expect([(await table.archive.restore(preview))![0].lost!.marks, await dump()]).toEqual([1, before]);
  });

  test('a deleted child leaves no trace on the device, even from the middle of a battle', async () => {
    const { table, tab, open, children, dump } = await inSitting();
    const encounter = { kind: 'boss', region: 'meadow', foes: [{ species: 'touraco', level: 3 }] };
    tab.fault = () => 'full';
    table.dispatch({ type: 'start', encounter });
    table.store.leaveUnsaved();
    const others = historyOf(await dossierOf(table), children[0], TABLE);
    const traces = /Ana Lu|Falou do medo|tímida/g;
    expect(new Set((await dump()).match(traces)).size).toBe(3);
    tab.fault = () => undefined;
    await table.archive.deleteChild('g1', children[1]);
    expect((await dump()).match(traces)).toBeNull();
    const again = await open();
    expect(historyOf(await dossierOf(again), children[0], TABLE)).toEqual(others);
    expect(again.group.currentEncounter!.children).toHaveLength(3);
  });

  test('a deleted group takes its sittings and notes with it, and makes room in a full store', async () => {
    const { table, tab, device, finish } = await inSitting();
    table.setDesk({ openGroup: null });
    await table.saved();
    const other = await tab.table();
    other.desk = { ...other.desk, openGroup: 'g1' };
    tab.fault = () => 'full';
    finish(other);
    await other.saved();
    await other.archive.deleteGroup('g1');
    expect([Object.keys(await device.stored()), other.store.failure]).toEqual([['table-desk'], undefined]);
  });

  test.each<[string, (file) => unknown, string, string]>([
    ['is cut short', (file) => JSON.stringify(file).slice(0, -40), 'unreadable', ''],
    ['is another export', () => JSON.parse(sample('replay-v1.bew.json')), 'otherFile', ''],
    ['is null', () => 'null', 'otherFile', ''],
    ['comes from a later version', (file) => void (file.version = BACKUP_VERSION + 1), 'later', ''],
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

describe.each([1, 2])('samples of version %i', (version) => {
  test('the stored records open in mid-battle, with their undo, history and PIN', async () => {
    const table = await (await new Device().holding(JSON.parse(sample(`table-store-v${version}.json`)))).open().table();
    const history = historyOf(await dossierOf(table), table.group.players[1].id, TABLE);
    expect([table.desk.pin, table.unread.size, history.map(({ points }) => points)]).toEqual(['1234', 0, [10, 10, 0]]);
    expect(history[0].note).toContain('Chegou tímida');
    expect([table.group.currentEncounter!.battle.phase.type, table.undo().deed]).toEqual(['roll', 'move']);
    expect([table.undo().deed, table.undo().deed, await table.saved()]).toEqual(['start', 'begin', true]);
  });

  test('the backup opens, and its battle goes on', async () => {
    const table = await new Device().open().table();
    await restore(table, ...readBackup(sample(`table-backup-v${version}.json`), TABLE).backup.groups);
    table.setDesk({ openGroup: 'g1' });
    expect(table.group.players.map(({ name }) => name)).toEqual(['João', 'Ana Lu', 'Bia', 'Caio']);
    expect(historyOf(await dossierOf(table), table.group.players[1].id, TABLE)[0].note).toContain('Chegou tímida');
    expect(table.dispatch({ type: 'battle', action: { type: 'roll', natural: 12 } }).ok).toBe(true);
  });
});

describe('what version 1 could leave', () => {
  const changedStore = (change) => {
    const records = Object.fromEntries(JSON.parse(sample('table-store-v1.json')));
    change(records['table-group-g1.'].current, records['table-notes-g1.'].current);
    return new Device().holding(Object.entries(records)).then((device) => device.open().table());
  };

  test('a note on a sitting whose start was undone does not come back under a later date', async () => {
    const table = await changedStore((play, notes) => {
      Object.assign(play, { undo: [] }).group.currentSession = play.group.currentEncounter = null;
      notes.push({ child: play.group.players[0].id, sitting: 3, text: 'Undone' });
    });
    const child = table.group.players[0].id;
    table.dispatch({ type: 'begin', date: '2026-09-01', children: [child] });
    expect(historyOf(await dossierOf(table), child, TABLE).at(-1)).toMatchObject({ sitting: 3, note: '' });
  });

  test('an edit in its undo is not taken back', async () => {
    const table = await changedStore(({ undo }) => undo.splice(2, 0, { deed: 'roster', patch: '[[["name"],"Old"]]' }));
    expect([table.undo().deed, table.undo().reason, table.group.name]).toEqual(['move', 'nothingToUndo', 'Terça']);
  });
});
