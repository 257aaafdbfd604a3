// What F5 runs in Tiled: the source's `play` in a checkout, and else that of the package installed above this folder.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import process from 'node:process';

const root = dirname(createRequire(import.meta.url).resolve('beggars-and-bakers/package.json'));
const source = join(root, 'src/tools/maps/cli.ts');
const program = existsSync(source) ? ['--import', 'tsx', source] : [join(root, 'build/command/main.js'), 'maps'];
const call = [...program, 'play', ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, call, { cwd: root, stdio: 'inherit' }).status ?? 1;
