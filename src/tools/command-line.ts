import { parseArgs } from 'node:util';
import { advise } from '../tiled/names';

/** A subcommand, such as the `check` of `npm run maps`. */
export interface Command {
  /** What follows its name. */
  takes: string;
  does: string;
  /** Gives the exit code. It throws a `UsageError`, or lets `parseArgs` throw, on a bad call. */
  run(args: string[]): Promise<number> | number;
}

export class UsageError extends Error {}

/** The call was right but cannot be carried out, for a reason that the message gives in full. */
export class ToolError extends Error {}

/** Where the command was typed. npm moves to the project's root before it runs a script. */
export const CALLER_FOLDER = process.env.INIT_CWD ?? process.cwd();

// A reader such as `head` may leave early. The work goes on, since its exit code and files still count.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

function isBadCall({ code }: NodeJS.ErrnoException): boolean {
  return code?.startsWith('ERR_PARSE_ARGS') ?? false;
}

/** Gives the exit code. `--help` and a bad call are answered with the usage, and a refusal without a stack. */
export async function runTool(usage: string, words: string[], run: () => Promise<number>): Promise<number> {
  if (words.includes('--help') || words.includes('-h')) {
    console.log(usage);
    return 0;
  }
  try {
    return await run();
  } catch (thrown) {
    if (!(thrown instanceof Error)) throw thrown;
    const isUsage = thrown instanceof UsageError || isBadCall(thrown);
    if (!isUsage && !(thrown instanceof ToolError) && !('syscall' in thrown)) throw thrown;
    console.error(isUsage ? `${thrown.message}\n\n${usage}` : thrown.message);
    return isUsage ? 2 : 1;
  }
}

/** Runs the subcommand that the first word names. */
export function runCommands(calledAs: string, all: Record<string, Command>, words: string[]): Promise<number> {
  const commands = new Map(Object.entries(all));
  const lines = [...commands].map(
    ([name, { takes, does }]) => `  ${`${calledAs} ${name} ${takes}`.trim()}\n      ${does}`,
  );
  const usage = ['Usage:', ...lines].join('\n');
  return runTool(usage, words, async () => {
    const [name = '', ...args] = words;
    const command = commands.get(name);
    if (command) return command.run(args);
    throw new UsageError(name ? `No command "${name}". ${advise(name, [...commands.keys()])}` : 'Name a command.');
  });
}

/** Reads a call of the form `[NAME…] [--FLAG]`. Every name is checked before any work begins. */
export function parseNames(
  args: string[],
  known: readonly string[],
  flag: string,
): { names: string[]; flagged: boolean } {
  const { values, positionals } = parseArgs({ args, options: { [flag]: { type: 'boolean' } }, allowPositionals: true });
  const unknown = positionals.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new UsageError(`There is no "${unknown}". ${advise(unknown, known)}`);
  return { names: positionals, flagged: values[flag] === true };
}
