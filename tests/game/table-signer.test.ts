import { expect, test } from 'vitest';
import { writeBackup } from '../../src/save/table-backup';
import { writeProgress } from '../../src/save/export';
import { Desk } from '../../src/save/table-formats';
import { Device } from '../support/device';
import { pastOf } from '../support/table';

const SIGNER = { therapist: 'Helena Duarte', registration: 'CRP 06/123456' };

test("her name outlasts an import, a group's deletion and a reload, is in no file, and goes with everything else", async () => {
  const device = new Device();
  const tab = device.open();
  const table = await tab.table();
  table.setDesk(SIGNER);
  await table.archive.restore(await table.archive.preview([pastOf(1).dossier]));
  table.setDesk({ openGroup: 'g1', pin: '1234' });
  const backup = writeBackup((await table.archive.everything()).dossiers, '2026-06-02');
  await tab.game();
  expect(`${backup} ${writeProgress(await tab.holdings(), new Date())}`).not.toMatch(/Helena|CRP/);

  await table.archive.deleteGroup('g1');
  const again = await device.open().table();
  expect(again.desk).toMatchObject(SIGNER);
  await again.archive.wipe();
  expect([again.desk.therapist, JSON.stringify(await device.stored()).includes('Helena')]).toEqual(['', false]);
});

test('a released desk has no name, and a damaged name does not cost the PIN', () => {
  expect(Desk.parse({ pin: '1234' })).toMatchObject({ pin: '1234', therapist: '', registration: '' });
  expect(Desk.parse({ pin: '1234', therapist: 7 })).toMatchObject({ pin: '1234', therapist: '' });
});
