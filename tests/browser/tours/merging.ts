import { writeBackup } from '../../../src/save/table-backup';
import { twoDevices } from '../../support/two-devices';
import { Therapist } from '../table/therapist';
import type { Tour } from '../tour';

export const tableMerging: Tour = async (player, look) => {
  const therapist = new Therapist(player);
  const show = async (screen: string, presses: string[], ready = 'close') => {
    await therapist.press(...presses);
    await therapist.see(ready);
    await look(`table-${screen}`);
    await therapist.audit(screen);
  };
  const { here, file, otherGroup, contested } = await twoDevices();
  await therapist.open(here);
  await therapist.press('panel', 'tab-records');
  // As the first release would have left it: changed, with no versions to say so.
  const older = structuredClone({ ...here, versions: undefined });
  Object.assign(older.group, { name: 'Terça à tarde', jar: { marks: 7, opened: 0 } });
  older.group.players[3].name = 'Caíto';
  older.group.objectives[0].weight = 3;
  older.sittings[1].marks.shift();
  await therapist.pickFile(writeBackup([older], '2026-06-09'));
  await show('merge-released', [], 'yes');
  await show('merge-released-more', ['file-0-journey/']);
  await therapist.press('no');
  await therapist.pickFile(writeBackup([file, otherGroup], '2026-06-09'));
  await show('merge', [], 'yes');
  await show('merge-answered', [`here-0-${contested}`, 'file-0-game//c8']);
  await show('merge-notes', [`both-0-note/${here.sittings[0].id}/c8`]);
  await show('replace', ['replace'], 'no');
  await therapist.press('no', 'yes');
  await show('one-child', ['tab-children', 'more-c8']);
  await show('export-child', ['export-child'], 'save-file');
  await show('move-to', ['no', 'move']);
  await show('move', ['to-0'], 'yes');
  await therapist.press('yes', 'more-c9', 'archive');
  await therapist.see('export-group');
  await show('archived', []);
  await show('export-group', ['export-group'], 'save-file');
};
