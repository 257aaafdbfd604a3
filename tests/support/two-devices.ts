import { Table } from '../../src/game/table/table';
import { MemoryDatabase } from '../../src/save/database';
import { HELPED } from '../rules/table/circle';
import { mergeInto } from './practice';
import { pastOf } from './table';

async function sat(date: string, marks: number, note: string) {
  const table = await Table.open(() => undefined, new MemoryDatabase());
  const { dossier } = pastOf(3);
  await mergeInto(table, [dossier]);
  table.setDesk({ openGroup: 'g1' });
  table.dispatch({ type: 'begin', date, children: ['c7', 'c8'] });
  for (let count = 0; count < marks; count++) table.dispatch({ type: 'mark', child: 'c8', objective: HELPED });
  table.dispatch({ type: 'end' });
  table.closeSitting();
  table.writeNote({ child: 'c8', sitting: dossier.sittings[0].id, text: note });
  return { table, third: dossier.sittings[2].id, now: async () => (await table.archive.dossier('g1'))! };
}

/**
 * One group on two devices. Each has held a sitting with Ana Lu and rewritten a note on her, and the file's device
 * has deleted a sitting about which this one has since written. `contested` is that conflict's key.
 */
export async function twoDevices() {
  const one = await sat('2026-06-02', 2, 'Esperou a vez com a Bia, sem ajuda.');
  const other = await sat('2026-06-09', 9, 'Chegou cansada.\nMelhorou depois do lanche.');
  one.table.writeNote({ child: 'c9', sitting: one.third, text: 'Riu muito.' });
  await other.table.archive.correct('g1', { type: 'delete', sitting: other.third });
  other.table.dispatch({ type: 'saveChild', name: 'Lia', classId: 'bardo', portrait: 'bob' });
  const otherGroup = pastOf(
    1,
    [
      ['Davi', 'bardo'],
      ['Eva', 'mago'],
    ],
    'g2',
  ).dossier;
  otherGroup.group.name = 'Quinta';
  return { here: await one.now(), file: await other.now(), otherGroup, contested: `sitting/${one.third}` };
}
