// npx tsx tests/save/make-samples.ts
// Plays three games and a group's sittings into a store, and writes a sample of each format whose present version has none.
import { existsSync, writeFileSync } from 'node:fs';
import { BEW } from '../../src/content/bew';
import { CAMPAIGN } from '../../src/content/campaign';
import { STORED_FORMATS } from '../../src/game/stored-formats';
import { PROGRESS_FILE, writeProgress } from '../../src/save/export';
import { versionOf } from '../../src/save/formats';
import { BACKUP_VERSION, writeBackup } from '../../src/save/table-backup';
import { GROUP } from '../../src/save/table-formats';
import { roadOf, Traveller } from '../campaign/traveller';
import { Device } from '../support/device';
import { meet } from '../support/games';
import { pastOf } from '../support/table';

const device = new Device();
const tab = device.open();
const { saves } = await tab.game();
const traveller = new Traveller('bardo');
const { game } = traveller;

function writeIfNew(name: string, text: string) {
  const file = new URL(`samples/${name}.json`, import.meta.url);
  if (existsSync(file)) return;
  writeFileSync(file, `${text}\n`);
  console.log(`Wrote ${name}.json`);
}

async function beginIn(slot, classId) {
  await saves.write('campaign', game.state);
  traveller.must({ type: 'goTo', place: 'title' });
  traveller.must({ type: 'pickSlot', slot });
  traveller.must({ type: 'newGame', classId });
  await traveller.setOut('morning-01');
}

for (const morning of CAMPAIGN.mornings) {
  await traveller.setOut(morning);
  traveller.hunt();
  await traveller.run();
  traveller.deliver();
  traveller.provide();
}
traveller.must({ type: 'signRanking', name: 'João 🥐' });

await beginIn(2, 'mago');
for (const input of (await roadOf('morning-01')).route.slice(0, 400)) game.dispatch({ type: 'tick', input });

await beginIn(3, 'guerreiro');
meet(game, 'Fountain');
meet(game, 'Wild');
traveller.must({ type: 'battle', action: { type: 'attack' } });

traveller.must({ type: 'tavern', action: { type: 'playKeeper', keeper: BEW.keepers[0].id } });
traveller.must({ type: 'configure', settings: { language: 'pt', music: 3, keys: { jump: 'KeyZ' } } });
for (const part of ['campaign', 'tavern', 'chronicle', 'settings'] as const) await saves.write(part, game.state);

const stored = await device.stored();
for (const format of STORED_FORMATS)
  writeIfNew(`${format.key}-v${versionOf(format)}`, JSON.stringify(stored[format.key]));
writeIfNew(`progress-v${PROGRESS_FILE.version}`, writeProgress(await tab.holdings(), new Date())!);

const table = await tab.table();
await table.archive.restore(await table.archive.preview([pastOf(2).dossier]));
table.setDesk({ openGroup: 'g1', pin: '1234' });
table.dispatch({ type: 'begin', date: '2026-06-02', children: table.group.players.map(({ id }) => id) });
table.dispatch({
  type: 'start',
  encounter: { kind: 'boss', region: 'meadow', foes: [{ species: 'touraco', level: 3 }] },
});
table.dispatch({ type: 'battle', action: { type: 'attack' } });
await table.saved();
const tableRecords = Object.entries(await device.stored()).filter(([key]) => key.startsWith('table'));
writeIfNew(`table-store-v${versionOf(GROUP)}`, JSON.stringify(tableRecords));
writeIfNew(`table-backup-v${BACKUP_VERSION}`, writeBackup((await table.archive.everything()).dossiers, '2026-06-02'));
