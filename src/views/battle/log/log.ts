import { type Battle, type BattleEvent, monsterAt, type Slot } from '../../../rules/monstrinhomon';
import type { BattleSource } from '../source';
import { type Named, storyName } from '../words';
import { lineOf } from './lines';

export interface LogLine {
  round: number;
  side: Slot['side'];
  words: string;
  /** It only opens a turn: a move is shown, or an effect ends. */
  isPrelude: boolean;
}

const PRELUDES = new Set<BattleEvent['type']>([
  'intentShown',
  'woundUp',
  'effectEnded',
  'poisonHurt',
  'healed',
  'entered',
]);

interface Step {
  /** The battle as it was before the step, and after. */
  from: string;
  to: string;
  /** Worded when they are read, so that they follow a change of language. */
  lines: () => LogLine[];
}

/** The last battle's steps. They outlive its view, which is made anew at every resize and undo, but not the page. */
let kept: { battle: Battle; now: string; steps: Step[] } | undefined;

/** Those that led to this state: all of them, fewer after an undo, and none in another battle. */
function stepsBefore(battle: Battle, now: string): Step[] {
  if (!kept) return [];
  const undoneFrom = kept.steps.findLastIndex(({ from }) => from === now);
  if (undoneFrom >= 0) return kept.steps.slice(0, undoneFrom);
  const reached = kept.steps.findLastIndex(({ to }) => to === now);
  if (reached >= 0) return kept.steps.slice(0, reached + 1);
  return kept.battle === battle || kept.now === now ? kept.steps : [];
}

/** What has happened in a battle, to be read back. */
export class BattleLog {
  private readonly steps: Step[];

  constructor(private readonly source: BattleSource) {
    const { battle } = source;
    const now = JSON.stringify(battle);
    this.steps = stepsBefore(battle, now);
    kept = { battle, now, steps: this.steps };
  }

  get lines(): LogLine[] {
    return this.steps.flatMap(({ lines }) => lines());
  }

  /** Call before an action. What it gives back takes that action's events. */
  prepare(): (events: readonly BattleEvent[]) => void {
    const { source, steps } = this;
    const { battle, players } = source;
    const from = JSON.stringify(battle);
    const firstRound = battle.round;
    const inFront = battle.seats.map((_, index): Named => ({ ...monsterAt(source, { side: 'players', index }) }));
    return (events) => {
      const lines = (): LogLine[] => {
        let round = firstRound;
        const fighters = [...inFront];
        const nameOf = (slot: Slot): string =>
          storyName(
            { battle, players },
            slot,
            (slot.side === 'players' && fighters[slot.index]) || monsterAt({ battle, players }, slot),
          );
        return events.flatMap((event) => {
          if (event.type === 'roundStarted') round = event.round;
          if (event.type === 'entered' && event.who.side === 'players') fighters[event.who.index] = event.monster;
          const words = lineOf(event, nameOf);
          const actor = event.type === 'answered' ? event.by : 'who' in event ? event.who : undefined;
          return words ? { round, side: actor?.side ?? 'players', words, isPrelude: PRELUDES.has(event.type) } : [];
        });
      };
      const to = JSON.stringify(source.battle);
      steps.push({ from, to, lines });
      kept = { battle: source.battle, now: to, steps };
    };
  }
}
