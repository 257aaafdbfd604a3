import { advise } from '../../tiled/names';

/** A subcommand of `npm run maps`. */
export interface Command {
  /** What follows its name. */
  takes: string;
  does: string;
  /** Gives the exit code. It throws a `UsageError`, or lets `parseArgs` throw, on a bad call. */
  run(args: string[]): Promise<number>;
}

export class UsageError extends Error {}

/** Where the command was typed. npm moves to the project's root before it runs a script. */
export const CALLER_FOLDER = process.env.INIT_CWD ?? process.cwd();

function isBadCall({ code }: NodeJS.ErrnoException): boolean {
  return code?.startsWith('ERR_PARSE_ARGS') ?? false;
}

/** Gives the exit code: a bad call is told with the usage, and a refusal by the system without a stack. */
export async function runTool(usage: string, run: () => Promise<number>): Promise<number> {
  try {
    return await run();
  } catch (thrown) {
    if (!(thrown instanceof Error)) throw thrown;
    const isUsage = thrown instanceof UsageError || isBadCall(thrown);
    if (!isUsage && !('syscall' in thrown)) throw thrown;
    console.error(isUsage ? `${thrown.message}\n\n${usage}` : thrown.message);
    return isUsage ? 2 : 1;
  }
}

/** Runs the subcommand that the first word names. */
export function runCommands(calledAs: string, all: Record<string, Command>, words: string[]): Promise<number> {
  const commands = new Map(Object.entries(all));
  const lines = [...commands].map(([name, { takes, does }]) => `  ${`${calledAs} ${name} ${takes}`.trim()}\n      ${does}`);
  const usage = ['Usage:', ...lines].join('\n');
  return runTool(usage, async () => {
    if (words.some((word) => word === '--help' || word === '-h')) {
      console.log(usage);
      return 0;
    }
    const [name = '', ...args] = words;
    const command = commands.get(name);
    if (command) return command.run(args);
    throw new UsageError(name ? `No command "${name}". ${advise(name, [...commands.keys()])}` : 'Name a command.');
  });
}
