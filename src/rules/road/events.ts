import type { DuelEvent } from './duels/events';
import type { FolkEvent, Missile, Thief } from './people/events';
import type { Facing, Point } from './space';

/** What the knight's own movement reports. */
export type MoveEvent =
  | { type: 'jumped'; second: boolean }
  | { type: 'landed'; speed: number }
  | { type: 'bumpedHead' }
  | { type: 'sprung' }
  | { type: 'thrust' }
  | { type: 'thrustBounced'; off: 'spikes' | 'hazard' | 'other' }
  | { type: 'kicked'; side: Facing }
  | { type: 'slid' };

export interface MoveLog {
  push(event: MoveEvent): unknown;
}

export type Mishap =
  'beggar' | 'witch' | 'baker' | 'chase' | 'spikes' | 'water' | 'pit' | 'battle' | 'hazard' | 'boss' | Thief;
export type Blow = 'sword' | 'bounce' | 'thrust' | 'slide' | 'catch' | 'fall' | Missile;

export interface Challenge {
  kind: 'wild' | 'trainer' | 'boss';
  foes: { species: string; level: number }[];
  /** What a duel has earned him: the percent of its HP that the foe begins without. */
  advantage?: number;
}

/** `id` is the map object's. */
export type RoadEvent =
  | MoveEvent
  | DuelEvent
  | FolkEvent
  | { type: 'swung' }
  | { type: 'beaten'; id: number; by: Blow; at: Point }
  | { type: 'parried'; at: Point }
  | { type: 'ranOff'; id: number }
  | { type: 'warned'; id: number }
  | { type: 'coinsGained'; coins: number; at: Point }
  | { type: 'coinsStolen'; coins: number; by: Mishap }
  | { type: 'theftBlocked' }
  | { type: 'fell'; into: 'spikes' | 'water' | 'pit' }
  | { type: 'rescued' }
  | { type: 'morningLost' }
  | { type: 'laughed'; id: number }
  | { type: 'almsGiven'; id: number; coins: number }
  | { type: 'skidded'; id: number }
  | { type: 'goodBought'; id: number; good: string; coins: number; useless: boolean }
  | { type: 'tooDear'; id: number }
  | { type: 'drinkBought'; id: number; coins: number }
  | { type: 'hiccuped' }
  | { type: 'breadThrown'; id: number }
  | { type: 'breadBatted'; at: Point }
  | { type: 'breadBroke'; at: Point }
  | { type: 'coinsVanished'; coins: number; at: Point }
  | { type: 'chaseCaught'; id: number }
  | { type: 'chaseEscaped'; id: number }
  | { type: 'chaseEnded'; id: number }
  | { type: 'spellCast'; id: number }
  | { type: 'spellEnded'; at: Point }
  | { type: 'spellReturned'; at: Point }
  | { type: 'croaked'; at: Point }
  | { type: 'frogCaught'; at: Point }
  | { type: 'frogMended'; at: Point }
  | { type: 'fountainReached'; id: number }
  | { type: 'secretFound'; id: number }
  | { type: 'chestOpened'; id: number; prize: 'coins' | 'bew' | 'card' }
  /** Added by the game, which keeps the Tavern. `item` is null when the collection lacks nothing. */
  | { type: 'prizeFound'; id: number; prize: 'bew' | 'card'; item: string | null }
  /** Added by the campaign, which keeps the team. `level` is null unless one was gained. */
  | { type: 'companionCheered'; xp: number; level: number | null }
  | { type: 'chestLocked'; id: number }
  | { type: 'wallBroken'; column: number; row: number }
  | { type: 'springPressed'; id: number }
  | { type: 'gaveWay'; id: number }
  | { type: 'cameBack'; id: number }
  | { type: 'crateBroken'; id: number }
  | { type: 'arrowShot'; id: number }
  | { type: 'bridgeLowered'; id: number }
  | { type: 'bridgeRaised'; id: number }
  /** `coins` is what a toll took. */
  | { type: 'switchWorked'; id: number; coins: number }
  /** Too few coins for a toll or for the scales, or no key for a lock. */
  | { type: 'switchRefused'; id: number }
  | { type: 'switchRanOut'; id: number }
  | { type: 'gateMoved'; id: number; open: boolean }
  | { type: 'keyTaken'; id: number }
  | { type: 'doorEntered'; id: number }
  | { type: 'doorLeft'; id: number }
  | { type: 'hazardHit'; id: number }
  | { type: 'talked'; id: number }
  | { type: 'teamWanted' }
  | { type: 'battleWanted'; id: number; challenge: Challenge }
  | { type: 'bewWanted'; id: number; keeper: string }
  | { type: 'bakeryEntered' };
