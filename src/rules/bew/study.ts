import type { BewContent } from './content';
import type { BewEvent } from './events';
import { allAtOnce, findBetterOrder, type BetterOrder, type InSteps } from './odds';
import { teamsOf } from './report';
import { findVerdict, type Verdict } from './verdict';

export interface Findings {
  verdict: Verdict;
  betterOrder: BetterOrder | null;
}

/** All the reruns of one match, a few at a time while it is watched. They depend on its log alone. */
export class Study {
  private readonly steps: InSteps<Findings>;
  private found: Findings | undefined;

  constructor(log: readonly BewEvent[], content: BewContent) {
    this.steps = (function* () {
      const verdict = yield* findVerdict(log, content);
      return { verdict, betterOrder: yield* findBetterOrder(teamsOf(log), verdict.asPlayed[0], content) };
    })();
  }

  get isDone(): boolean {
    return this.found !== undefined;
  }

  /** Does at once whatever is left. */
  get findings(): Findings {
    return (this.found ??= allAtOnce(this.steps));
  }

  /** Plays at most 25 battles. */
  advance(): void {
    if (this.found) return;
    const step = this.steps.next();
    if (step.done) this.found = step.value;
  }
}
