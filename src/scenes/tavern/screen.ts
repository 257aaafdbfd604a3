import type { Outcome } from '../../rules/common/outcome';
import type { GuestAction } from '../../rules/progress/taverns';
import type { Bout, Night, Room, Stay, Tavern, TavernEvent, TavernReason, Visit } from '../../rules/tavern';
import type { Layer, LayerOptions } from '../../ui/layer';
import type { GameScene } from '../../views/scene/game-scene';

export type { Bench, Bout, Pay, Room as TavernRoom } from '../../rules/tavern';
export type RoomNamed<Name extends Room['name']> = Extract<Room, { name: Name }>;

/** How far the showing of a room has got. It outlives a rebuild, and starts again in the next room. */
export interface Showing {
  tab: 'bews' | 'cards';
  /** The last event of a match that was shown. */
  index: number;
  /** The furthest that it has got, to which the log can be read. */
  furthest: number;
  held: boolean;
  /** The log is open in the match's place. */
  reading: boolean;
  /** The pay has been counted up. */
  counted: boolean;
}

/** What a room may ask of the scene. */
export interface TavernScreen extends GameScene {
  readonly tavern: Tavern;
  readonly stay: Stay;
  /** For the rooms that show only while there is one of these. */
  readonly bout: Bout;
  readonly night: Night;
  /** The tavern's door on the road, when the player came in by one. */
  readonly door: Visit | null;
  readonly showing: Showing;
  /** Of the matches, for as long as the page is open. */
  speed: number | undefined;
  go(room: Room, focusedId?: string): void;
  /** A layer that goes when the room does. */
  layer(options?: LayerOptions): Layer;
  act(action: GuestAction): Outcome<TavernEvent, TavernReason>;
  /** Back to the road, or to the title. */
  leave(): void;
}
