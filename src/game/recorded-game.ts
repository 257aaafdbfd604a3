import type { Outcome } from '../rules/common/outcome';
import type { RoadInput } from '../rules/road/knight/body';
import type { Level } from '../rules/road/level';
import type { Point } from '../rules/road/space';
import { Game, type EventOf, type GameAction, type GameOptions } from './game';
import type { GameState } from './state';

export const RECORDING_FILE = { format: 'beggars-and-bakers-recording', version: 1 } as const;

/** Past this many, the recording starts again from the state as it is. */
export const MOST_STEPS = 3000;

type LevelStep = { level: string; hash: string; origin: Point };
export type Step = { action: GameAction; times: number } | LevelStep;

/** A state, and all that has come into the game since: enough to play it again in Node. */
export interface Recording extends Readonly<typeof RECORDING_FILE> {
  opensOnTheRoad: boolean;
  /** The id of the pack that was played, if it was not the game's own. */
  pack?: string;
  start: GameState;
  steps: Step[];
  /** The seeds and dates that the steps asked for, in order. */
  drawn: number[];
}

function isSameTick(a: GameAction, b: GameAction): boolean {
  if (a.type !== 'tick' || b.type !== 'tick') return false;
  return (Object.keys(a.input) as (keyof RoadInput)[]).every((button) => a.input[button] === b.input[button]);
}

/** A game that notes each action before it takes it, so that the one that throws is in the recording too. */
export class RecordedGame extends Game {
  readonly recording: Recording;
  private lastLevel: LevelStep | undefined;
  private isChangingLevel = false;

  constructor({ seed, now = Date.now, ...options }: GameOptions) {
    const drawn: number[] = [];
    const noted = (draw: () => number) => (): number => (drawn[drawn.length] = draw());
    super({ ...options, seed: noted(seed), now: noted(now) });
    this.recording = {
      ...RECORDING_FILE,
      opensOnTheRoad: options.opensOnTheRoad ?? false,
      ...(options.content && { pack: options.content.pack.id }),
      start: this.state,
      steps: [],
      drawn,
    };
    this.startAgain();
  }

  override useLevel(level: Level, origin: Point = { x: 0, y: 0 }): boolean {
    this.lastLevel = { level: level.name, hash: level.hash, origin };
    this.recording.steps.push(this.lastLevel);
    // What `useLevel` dispatches, it will dispatch again in the replay.
    this.isChangingLevel = true;
    try {
      return super.useLevel(level, origin);
    } finally {
      this.isChangingLevel = false;
    }
  }

  override dispatch<Action extends GameAction>(action: Action): Outcome<EventOf<Action>> {
    if (!this.isChangingLevel) this.note(action);
    return super.dispatch(action);
  }

  private note(action: GameAction): void {
    const { steps } = this.recording;
    const last = steps.at(-1);
    if (last && 'action' in last && isSameTick(last.action, action)) return void last.times++;
    if (steps.length >= MOST_STEPS) this.startAgain();
    steps.push({ action: structuredClone(action), times: 1 });
  }

  private startAgain(): void {
    const { recording, lastLevel, state } = this;
    recording.start = structuredClone(state);
    recording.steps.length = recording.drawn.length = 0;
    if (state.place === 'campaign' && lastLevel?.level === state.campaign?.morning && lastLevel)
      recording.steps.push(lastLevel);
  }
}
