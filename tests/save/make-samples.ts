// npx tsx tests/save/make-samples.ts
// Plays three games into a store, and writes a sample of each format whose present version has none.
import 'fake-indexeddb/auto';
import { existsSync, writeFileSync } from 'node:fs';
import { get } from 'idb-keyval';
import { BEW } from '../../src/content/bew';
import { CAMPAIGN } from '../../src/content/campaign';
import { KEPT } from '../../src/game/kept';
import { Saves } from '../../src/game/saves';
import { exportProgress, PROGRESS_FILE } from '../../src/save/export';
import { versionOf } from '../../src/save/formats';
import { openStore } from '../../src/save/store';
import { roadOf, Traveller } from '../campaign/traveller';
import { meet } from '../support/games';

const store = openStore();
const saves = new Saves(console.error, store);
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

traveller.must({ type: 'tavern', action: { type: 'challenge', keeper: BEW.keepers[0].id, fromRoad: false } });
traveller.must({ type: 'configure', settings: { language: 'pt', music: 3, keys: { jump: 'KeyZ' } } });
for (const part of ['campaign', 'tavern', 'chronicle', 'settings'] as const) await saves.write(part, game.state);

for (const format of KEPT)
  writeIfNew(`${format.key}-v${versionOf(format)}`, JSON.stringify(await get(format.key, store)));
writeIfNew(`progress-v${PROGRESS_FILE.version}`, (await exportProgress(store, {}, new Date()))!);
