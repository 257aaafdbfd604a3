import { TUTORIAL } from '../content/campaign';
import type { GameAction } from './game';
import { RecordedGame } from './recorded-game';

type Listener = (action: GameAction) => void;

/** The player's own game and, while the lesson or a dropped map is played, a second one that has no store. */
export class Games {
  private trial: RecordedGame | undefined;
  private readonly listeners = new Set<Listener>();

  constructor(
    readonly own: RecordedGame,
    private readonly seed: () => number,
  ) {
    own.subscribe((action) => !this.trial && this.tell(action));
  }

  /** The one on screen. */
  get current(): RecordedGame {
    return this.trial ?? this.own;
  }

  get inLesson(): boolean {
    return this.trial?.state.campaign?.morning === TUTORIAL;
  }

  /** Called after every action that the current game has taken. */
  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The player's own game waits at the title until the trial leaves its campaign. */
  tryLevel(morning: string): void {
    const { settings, tavern, chronicle, campaign } = this.own.state;
    const saved = structuredClone({ settings, tavern, chronicle });
    const trial = (this.trial = new RecordedGame({ seed: this.seed, saved, opensOnTheRoad: true }));
    this.own.dispatch({ type: 'goTo', place: 'title' });
    trial.subscribe((action) => trial === this.trial && this.follow(trial, action));
    trial.dispatch({ type: 'newGame', classId: campaign?.player.class ?? 'guerreiro', morning });
  }

  /** Only the settings, and the people met in the lesson, outlast a trial. */
  private follow({ state }: RecordedGame, action: GameAction): void {
    const { own } = this;
    if (action.type === 'configure') own.dispatch(action);
    if (this.inLesson && state.chronicle.met.length > own.state.chronicle.met.length)
      own.dispatch({ type: 'meet', people: [...state.chronicle.met] });
    if (action.type !== 'goTo' || action.place === 'campaign') return this.tell(action);
    this.trial = undefined;
    own.dispatch(action);
  }

  private tell(action: GameAction): void {
    for (const listener of [...this.listeners]) listener(action);
  }
}
