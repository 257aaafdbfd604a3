import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { CALLER_FOLDER } from '../maps/command';
import { CannotReplay, readRecording, replay } from './replay';

const USAGE = `Usage: npm run replay -- FILE
  Plays a recording from the error screen, and prints the final state as JSON or the error that the rules throw`;

const [file, ...others] = process.argv.slice(2);
if (file === '--help' || file === '-h') console.log(USAGE);
else if (!file || others.length > 0) {
  console.error(USAGE);
  process.exitCode = 2;
} else {
  try {
    const recording = readRecording(await readFile(resolve(CALLER_FOLDER, file), 'utf8'));
    console.log(JSON.stringify(await replay(recording), null, 2));
  } catch (thrown) {
    if (!(thrown instanceof CannotReplay || (thrown instanceof Error && 'syscall' in thrown))) throw thrown;
    console.error(thrown.message);
    process.exitCode = 1;
  }
}
