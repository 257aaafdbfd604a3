import type { EventLog, Side, Team } from '../../rules/bew';
import type { Match, Tavern, TavernAction, TavernEvent, TavernReason, Visit } from '../../rules/tavern';
import type { Outcome } from '../../rules/common/outcome';
import type { Layer, LayerOptions } from '../../ui/layer';
import type { GameScene } from '../../views/scene/game-scene';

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

export type Pay = Pick<Match, 'rewbs' | 'exp' | 'firstWin' | 'fromRoad' | 'visit' | 'opened' | 'stocked'>;

interface Playback {
  /** The last event shown. */
  index: number;
  held: boolean;
}

/** Plain data, which outlives a rebuild of the scene. */
export type TavernRoom =
  | { name: 'hall' }
  | { name: 'ladder' }
  | { name: 'shop' }
  | { name: 'collection'; fromShop?: boolean }
  | { name: 'greeting'; keeper: string }
  | { name: 'builder'; bench: Bench; tab?: 'bews' | 'cards' }
  | { name: 'temper'; bewId: string; bench: Bench | null; fromShop?: boolean }
  | { name: 'cover' }
  | { name: 'match'; bout: Bout; playback: Playback; fromReport?: boolean }
  | { name: 'result'; bout: Bout; counted: boolean }
  | { name: 'report'; bout: Bout };
export type RoomNamed<Name extends TavernRoom['name']> = Extract<TavernRoom, { name: Name }>;

/** Two players' teams, kept so that a step back loses neither. */
export interface Duel {
  teams: [Team, Team];
  /** How many are ready. A ready team is a secret, and no way leads back to it before the match. */
  ready: 0 | 1 | 2;
}

/** What a screen may ask of the scene. */
export interface TavernScreen extends GameScene {
  readonly tavern: Tavern;
  /** The tavern's door on the road, when the player came in by one. */
  readonly door: Visit | null;
  /** Of the matches, for as long as the page is open. */
  speed: number | undefined;
  duel: Duel;
  go(screen: TavernRoom, focusedId?: string): void;
  /** A layer that goes when the screen does. */
  layer(options?: LayerOptions): Layer;
  act(action: TavernAction): Outcome<TavernEvent, TavernReason>;
  /** Back to the road, or to the title. */
  leave(): void;
}
