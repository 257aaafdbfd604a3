/** Where something is, in the words and numbers that Tiled shows. */
export interface Whereabouts {
  file: string;
  /** With its groups: `town/roofs`. */
  layer?: string;
  object?: { id: number; class: string };
  tile?: { x: number; y: number };
}

/** A level with warnings plays. One with an error does not. */
export interface Problem extends Whereabouts {
  severity: 'error' | 'warning';
  message: string;
}

export function error(place: Whereabouts, message: string): Problem {
  return { ...place, severity: 'error', message };
}

export function warning(place: Whereabouts, message: string): Problem {
  return { ...place, severity: 'warning', message };
}

export function hasErrors(problems: readonly Problem[]): boolean {
  return problems.some((problem) => problem.severity === 'error');
}

/** `marsh.tmx › people › Witch #12 at (40, 9): no property "rnage". Did you mean "range"?` */
export function describeProblem({ file, layer, object, tile, message }: Problem): string {
  const steps = [file, layer, object && `${object.class || 'Object'} #${object.id}`].filter(Boolean);
  return `${steps.join(' › ')}${tile ? ` at (${tile.x}, ${tile.y})` : ''}: ${message}`;
}

const MOST_LINES = 200;

/** A line for each, errors first. Past what anyone would read, the last line counts the rest. */
export function describeProblems(problems: readonly Problem[]): string[] {
  const sorted = problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const rest = problems.length - MOST_LINES;
  return [...sorted.slice(0, MOST_LINES).map(describeProblem), ...(rest > 0 ? [`… +${rest}`] : [])];
}

/** A problem's words are a designer's, and English. This much can be told to any player, in their language. */
export type Fault = 'mistake' | 'tooLarge' | 'damaged' | 'notAZip';

/** Thrown where reading cannot go on. Whoever knows the place turns it into a problem, with `attempt`. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly fault: Fault = 'mistake',
  ) {
    super(message);
  }
}

/** The result of `read`, or nothing and one more problem if it refuses. */
export function attempt<T>(place: Whereabouts, problems: Problem[], read: () => T): T | undefined {
  try {
    return read();
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    problems.push(error(place, thrown.message));
    return undefined;
  }
}
