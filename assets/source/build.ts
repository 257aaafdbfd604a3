import { parseNames, runTool } from '../../src/tools/command-line';
import { artPacks, buildArt } from './art/build';
import { buildSound, SOUND_FILES } from './sound/build';

const SOUND = 'sound';
const ART = artPacks();
const USAGE = `Usage: npm run assets -- [NAME…] [--preview]
  Rebuilds these parts of assets/, or all of it. --preview draws contact sheets and spectrograms in screens/

Art: ${ART.join(', ')}
Sound, which needs ffmpeg: ${SOUND} for all of it, or ${SOUND_FILES.join(', ')}`;

const args = process.argv.slice(2);
process.exitCode = await runTool(USAGE, args, async () => {
  const { names, flagged: withPreviews } = parseNames(args, [...ART, SOUND, ...SOUND_FILES], 'preview');
  const isWanted = (name: string): boolean => names.length === 0 || names.includes(name);
  for (const pack of ART.filter(isWanted)) {
    console.error(`Drawing ${pack}…`);
    await buildArt(pack, withPreviews);
  }
  const sounds = isWanted(SOUND) ? SOUND_FILES : SOUND_FILES.filter(isWanted);
  if (sounds.length > 0) await buildSound(withPreviews, sounds);
  return 0;
});
