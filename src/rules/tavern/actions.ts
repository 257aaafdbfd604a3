import type { PersonalityCode, Team, TeamEdit, TeamReason } from '../bew';
import type { Outcome } from '../common/outcome';
import type { MatchOutcome, Visit } from './state';

export type NightAction =
  /** With `null`, any night. */
  | { type: 'beginNight'; number: number | null }
  | { type: 'draft'; edit: TeamEdit }
  | { type: 'undoDraft' }
  | { type: 'fightNight' }
  | { type: 'dismissNightMatch' }
  | { type: 'takePrize'; id: string | null }
  | { type: 'closeNight' };

export type TavernAction =
  | NightAction
  | { type: 'editTeam'; edit: TeamEdit }
  | { type: 'setTeam'; team: Team }
  | { type: 'buyBew'; bewId: string }
  | { type: 'buyCard'; card: string }
  | { type: 'changePersonality'; bewId: string; personality: PersonalityCode }
  /** A chest's gift: the race or card named, or else any that is not yet owned. */
  | { type: 'findPrize'; prize: 'bew' | 'card'; id?: string }
  | { type: 'challenge'; keeper: string; fromRoad: boolean; visit?: Visit }
  | { type: 'dismissMatch' };

export type TavernEvent =
  | { type: 'teamChanged' }
  /** A prize has a price of 0. */
  | { type: 'bewGained'; bewId: string; price: number }
  | { type: 'cardGained'; card: string; price: number }
  | { type: 'personalityChanged'; from: string; to: string; price: number }
  | { type: 'matchPlayed'; keeper: string; fromRoad: boolean; outcome: MatchOutcome; rewbs: number; exp: number }
  | { type: 'nightChanged' }
  | { type: 'nightMatchPlayed'; won: boolean; rewbs: number }
  | { type: 'rewbsTaken'; rewbs: number }
  | { type: 'keeperOpened'; keeper: string }
  | { type: 'racesStocked'; races: string[] }
  | { type: 'matchDismissed'; keeper: string; fromRoad: boolean; outcome: MatchOutcome };

export type TavernReason =
  | TeamReason
  | 'noSuchSlot'
  | 'notOwned'
  | 'alreadyOwned'
  | 'notInShop'
  | 'tooFewRewbs'
  | 'samePersonality'
  | 'unknownKeeper'
  | 'keeperLocked'
  | 'matchPending'
  | 'noMatch'
  | 'teamIsSecret'
  | 'notReady'
  | 'noNight'
  | 'noSuchNight'
  | 'tooFewCoins'
  | 'noPrize'
  | 'prizeWaiting';

export type TavernOutcome = Outcome<TavernEvent, TavernReason>;
