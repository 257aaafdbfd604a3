import { advise } from '../../tiled/names';
import { check } from './check';
import { UsageError, type Command } from './command';
import { inspect } from './inspect';
import { play } from './play';
import { project } from './project';

const COMMANDS = new Map<string, Command>(Object.entries({ check, inspect, play, project }));

const USAGE = [
  'Usage:',
  ...[...COMMANDS].map(([name, { takes, does }]) => `  ${`npm run maps -- ${name} ${takes}`.trim()}\n      ${does}`),
].join('\n');

async function main([name = '', ...args]: string[]): Promise<number> {
  if ([name, ...args].some((word) => word === '--help' || word === '-h')) {
    console.log(USAGE);
    return 0;
  }
  const command = COMMANDS.get(name);
  if (command) return command.run(args);
  throw new UsageError(name ? `No command "${name}". ${advise(name, [...COMMANDS.keys()])}` : 'Name a command.');
}

function isBadCall({ code }: NodeJS.ErrnoException): boolean {
  return code?.startsWith('ERR_PARSE_ARGS') ?? false;
}

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (thrown) {
  if (!(thrown instanceof Error)) throw thrown;
  if (thrown instanceof UsageError || isBadCall(thrown)) {
    console.error(`${thrown.message}\n\n${USAGE}`);
    process.exitCode = 2;
  } else if ('syscall' in thrown) {
    console.error(thrown.message);
    process.exitCode = 1;
  } else throw thrown;
}
