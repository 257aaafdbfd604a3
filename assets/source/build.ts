// npm run assets -- [NAME…] [--preview]
import { parseArgs } from 'node:util';
import { artPacks, buildArt } from './art/build';

const SOUND = 'sound';
const known = [...artPacks(), SOUND];
const { values, positionals } = parseArgs({ options: { preview: { type: 'boolean' } }, allowPositionals: true });

for (const name of positionals.length > 0 ? positionals : known) {
  if (!known.includes(name)) {
    console.error(`No pack "${name}". Choose from: ${known.join(', ')}.`);
    process.exit(2);
  }
  console.error(`Building ${name}…`);
  if (name === SOUND) await (await import('./sound/build')).buildSound(values.preview ?? false);
  else await buildArt(name, values.preview ?? false);
}
