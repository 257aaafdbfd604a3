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
