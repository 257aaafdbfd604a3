import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CALLER_FOLDER, runTool, UsageError } from '../command-line';
import { readRecording, replay } from './replay';

const USAGE = `Usage: npm run replay -- FILE [--pack DIR|ZIP]
  Plays a recording from the error screen, and prints the final state as JSON or the error that the rules throw`;

const args = process.argv.slice(2);
process.exitCode = await runTool(USAGE, args, async () => {
  const { values, positionals } = parseArgs({ args, options: { pack: { type: 'string' } }, allowPositionals: true });
  const [file, ...others] = positionals;
  if (!file || others.length > 0) throw new UsageError('Name one file.');
  const recording = readRecording(await readFile(resolve(CALLER_FOLDER, file), 'utf8'));
  console.log(JSON.stringify(await replay(recording, values.pack), null, 2));
  return 0;
});
