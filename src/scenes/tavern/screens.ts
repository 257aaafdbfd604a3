import type { EventLog, Side, Team } from '../../rules/bew';
import type { Match, Tavern, TavernAction, TavernEvent, TavernReason } from '../../rules/tavern';
import type { Outcome } from '../../rules/common/outcome';
import type { Layer, LayerOptions } from '../../ui/layer';
import type { Stage } from '../stage';

/** Whose team is being built, and against whom. Only a keeper's match uses the collection, and pays. */
export type Bench = { kind: 'keeper'; keeper: string } | FreeBench;

export interface FreeBench {
  kind: 'code' | 'duel';
  seat: Side;
  teams: [Team, Team];
}

/** A battle that has been played, to watch and to talk about. */
export interface Bout {
  log: EventLog;
  seed: number;
  /** Where a rematch is built. A replay has none. */
  bench: Bench | null;
  /** A replay's own names. */
  names?: [string, string];
  pay?: Pay;
}

export interface Pay extends Pick<Match, 'rewbs' | 'exp' | 'firstWin'> {
  /** Into the purse, at a door on the road. */
  coins: number;
  news: TavernEvent[];
}

interface Playback {
  /** The last event shown. */
  index: number;
  held: boolean;
}

/** Plain data, which outlives a rebuild of the scene. */
export type Screen =
  | { name: 'hall' }
  | { name: 'ladder' }
  | { name: 'shop' }
  | { name: 'collection'; fromShop?: boolean }
  | { name: 'greeting'; keeper: string }
  | { name: 'builder'; bench: Bench; tab?: 'bews' | 'cards' }
  | { name: 'temper'; bewId: string; bench: Bench | null; fromShop?: boolean }
  | { name: 'cover'; bench: FreeBench; ready: boolean }
  | { name: 'match'; bout: Bout; playback: Playback }
  | { name: 'result'; bout: Bout; counted: boolean }
  | { name: 'report'; bout: Bout };
export type ScreenNamed<Name extends Screen['name']> = Extract<Screen, { name: Name }>;

/** The tavern's door on the road, when the player came in by one. */
export interface Door {
  keeper: string;
  prize: number;
  paid: boolean;
}

/** What a screen may ask of the scene. */
export interface Host extends Stage {
  readonly tavern: Tavern;
  readonly door: Door | null;
  /** Of the matches, for as long as the page is open. */
  speed: number | undefined;
  /** The two players' teams, kept so that a step back loses neither. */
  readonly duelTeams: [Team, Team];
  go(screen: Screen, focusedId?: string): void;
  /** A layer that goes when the screen does. */
  layer(options?: LayerOptions): Layer;
  act(action: TavernAction): Outcome<TavernEvent, TavernReason>;
  /** Back to the road, or to the title. */
  leave(): void;
}
