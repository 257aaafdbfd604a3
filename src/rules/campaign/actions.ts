import type { Outcome } from '../common/outcome';
import type { BattleAction, BattleEvent, ManageAction, ManageEvent } from '../monstrinhomon';
import type { Item } from '../morning/basket';
import type { RoadEvent } from '../road/events';
import type { RoadInput } from '../road/knight/body';

export type CampaignAction =
  | { type: 'setOut' }
  /** Goes on along a road that was saved. */
  | { type: 'takeUp' }
  | { type: 'tick'; input: RoadInput }
  | { type: 'retry'; from: 'fountain' | 'start' }
  | { type: 'battle'; action: BattleAction }
  | { type: 'leaveBattle' }
  | { type: 'leaveTavern' }
  | { type: 'chooseItem'; item: Item }
  | { type: 'chooseBest' }
  | { type: 'leaveBakery' }
  | { type: 'deliver' }
  | { type: 'goOn' }
  /** The next piece of news, find or part of a scene at court has been shown. */
  | { type: 'seen'; what: 'news' | 'find' | 'part' }
  | { type: 'leaveMorning' }
  | { type: 'manage'; action: ManageAction }
  /** A rung of the tournament, from 0. */
  | { type: 'challenge'; rung: number }
  | { type: 'beginMorning'; morning: string };

export type CampaignEvent = RoadEvent | BattleEvent | ManageEvent;

/** The events that an action can give. */
export type CampaignEventOf<Action> = Action extends { type: 'battle' }
  ? BattleEvent
  : Action extends { type: 'manage' }
    ? ManageEvent
    : RoadEvent;

/** Besides the battle's and the courtyard's own reasons: `notNow`, `notHere`, `notOrdered`, `tooDear`, `morningClosed`. */
export type CampaignOutcome = Outcome<CampaignEvent>;
