// npx tsx tests/save/make-samples.ts
// Plays three games and a group's sittings into a store, and writes a sample of each format whose present version has none.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { BEW } from '../../src/content/bew';
import { CAMPAIGN, campaignOf } from '../../src/content/campaign';
import { CATALOGUES } from '../../src/content/catalogues';
import { Game } from '../../src/game/game';
import { STORED_FORMATS } from '../../src/game/stored-formats';
import { PROGRESS_FILE, writeProgress } from '../../src/save/export';
import { versionOf } from '../../src/save/formats';
import { CARD_VERSION } from '../../src/save/pack-shelf';
import { BACKUP_VERSION, writeBackup } from '../../src/save/table-backup';
import { GROUP } from '../../src/save/table-formats';
import { loadLevel } from '../../src/tiled/load-level';
import { HEADING } from '../../src/tiled/pack/manifest';
import { roadOf, Traveller } from '../campaign/traveller';
import { Device } from '../support/device';
import { deliverWith, meet } from '../support/games';
import { playNightRounds } from '../support/nights';
import { pastOf } from '../support/table';
import { millFiles, vet, zipOf } from '../support/zips';

const device = new Device();
const tab = device.open();
const { saves } = await tab.game();
const traveller = new Traveller('bardo');
const { game } = traveller;

function writeIfNew(name: string, data: string | Uint8Array, ending = 'json') {
  const file = new URL(`samples/${name}.${ending}`, import.meta.url);
  if (existsSync(file)) return;
  writeFileSync(file, typeof data === 'string' ? `${data}\n` : data);
  console.log(`Wrote ${name}.${ending}`);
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
playNightRounds(game, 4);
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
const tableStore = async () =>
  JSON.stringify(Object.entries(await device.stored()).filter(([key]) => key.startsWith('table')));
const tableBackup = async () => writeBackup((await table.archive.everything()).dossiers, '2026-06-02');
writeIfNew(`table-store-v${versionOf(GROUP)}`, await tableStore());
writeIfNew(`table-backup-v${BACKUP_VERSION}`, await tableBackup());

table.configure({
  together: true,
  round: true,
  journey: true,
  closing: true,
  asksHow: true,
  schedule: ['wild', 'boss'],
  minutes: 45,
});
table.setDesk({ therapist: 'Terapeuta', registration: 'CRP 00/00000' });
const [first, second] = table.group.players.map(({ id }) => id);
const goals = [{ objective: 'o1', baselineUntil: '2026-03-10', target: 'Espera sem lembrete', targetPercent: 80 }];
const wild = { kind: 'wild', region: 'meadow', foes: [{ species: 'javalito', level: 3 }] };
for (const request of [
  { type: 'leaveBattle' },
  { type: 'told' },
  {
    type: 'savePlan',
    child: first,
    plan: { goals, lines: [{ id: 'l1', date: '2026-04-10', text: 'Escola nova' }], conclusion: 'Segue.' },
  },
  ...['alone', 'helped', 'notYet'].map((how) => ({ type: 'mark', child: first, objective: 'o1', how })),
  { type: 'answer', child: first, feeling: 'good', helper: second },
  { type: 'end' },
])
  table.dispatch(request);
table.closeSitting();
table.dispatch({ type: 'begin', date: '2026-06-09', children: [first, second] });
table.dispatch({ type: 'start', encounter: wild, child: first, setback: 'getaway' });
table.dispatch({ type: 'battle', action: { type: 'boost', boost: 'cheer', from: second } });
await table.saved();
writeIfNew(`table-programme-store-v${versionOf(GROUP)}`, await tableStore());
writeIfNew(`table-programme-backup-v${BACKUP_VERSION}`, await tableBackup());

writeIfNew(`pack-v${HEADING.version}`, zipOf(millFiles(HEADING)), 'zip');
const { pack, files } = await vet(readFileSync(new URL('samples/pack-v1.zip', import.meta.url)));
writeIfNew(`pack-card-v${CARD_VERSION}`, JSON.stringify(pack));
const friend = new Device().open();
const packGame = new Game({
  seed: () => 1,
  content: campaignOf(pack),
  saves: (await friend.game()).saves.ofPack(pack.id),
});
packGame.dispatch({ type: 'newGame', classId: 'mago' });
packGame.useLevel((await loadLevel(pack.stops[0].file, files.readFile, CATALOGUES)).level);
packGame.dispatch({ type: 'setOut' });
deliverWith(packGame, 100).dispatch({ type: 'goOn' });
await packGame.saved();
writeIfNew(`progress-with-pack-v${PROGRESS_FILE.version}`, writeProgress(await friend.holdings(), new Date())!);
