import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TABLE } from '../../src/content/table';
import { BACKUP_VERSION, readBackup } from '../../src/save/table-backup';
import { Device } from '../support/device';

const sample = (name: string) => readFileSync(new URL(`../save/samples/${name}.json`, import.meta.url), 'utf8');
const SINCE = 2;

test.each(Array.from({ length: BACKUP_VERSION - SINCE + 1 }, (_, later) => SINCE + later))(
  'a group on the programme opens whole from the store and the backup of version %i, and plays on',
  async (version) => {
    const table = await (
      await new Device().holding(JSON.parse(sample(`table-programme-store-v${version}`)))
    )
      .open()
      .table();
    const { dossiers, unread } = await table.archive.everything();
    const { groups } = readBackup(sample(`table-programme-backup-v${version}`), TABLE).backup;
    expect([unread, dossiers]).toEqual([[], groups]);

    const [{ group, sittings }] = groups;
    expect([group.journey.stage, group.jar.marks, group.players[0].plan.goals[0].targetPercent]).toEqual([
      'told',
      2,
      80,
    ]);
    expect(sittings.at(-1).marks.map(({ how }) => how)).toEqual(['alone', 'helped', 'notYet']);
    expect([table.group.currentEncounter.battle.lastRound, table.undo().deed]).toEqual([2, 'move']);
    expect(table.dispatch({ type: 'battle', action: { type: 'pass' } }).ok).toBe(true);
  },
);
