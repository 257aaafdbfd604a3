// npx tsx assets/source/sound/render.ts music/NAME… effects/BANK… [--preview]
import { parseArgs } from 'node:util';
import { buildSound, SOUND_FILES } from './build';

const { values, positionals } = parseArgs({ options: { preview: { type: 'boolean' } }, allowPositionals: true });
const unknown = positionals.find((name) => !SOUND_FILES.includes(name));

if (unknown !== undefined || positionals.length === 0) {
  const fault = unknown === undefined ? 'Name what to render' : `No piece or bank "${unknown}"`;
  console.error(`${fault}. Choose from: ${SOUND_FILES.join(', ')}.`);
  process.exit(2);
}
await buildSound(values.preview ?? false, positionals);
