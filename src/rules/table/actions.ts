import type { Outcome } from '../common/outcome';
import type {
  BattleAction,
  BattleEvent,
  BattleRefusal,
  ClassId,
  Encounter,
  GrowthEvent,
  ManageAction,
  ManageEvent,
  ManageRefusal,
  Medal,
  StartRefusal,
} from '../monstrinhomon';
import type { TableContent } from './content';
import type { Child, Group, Objective, Sitting } from './state';

export interface ChildDraft extends Pick<Child, 'name' | 'portrait'> {
  classId: ClassId;
}

/** One side of a trade. */
export interface Offer {
  child: string;
  monster: string;
}

/** `newId` is for whatever the action makes. It is random, so no undo and no other device gives it again. */
interface Making {
  newId: string;
}

/** What the therapist does in her panel. Without an `id`, a child or an objective is a new one. */
export type Edit =
  | { type: 'renameGroup'; name: string }
  | ({ type: 'saveChild'; id?: string } & ChildDraft & Making)
  | ({ type: 'saveObjective'; id?: string } & Omit<Objective, 'id'> & Making)
  | { type: 'removeObjective'; id: string };

type RosterAction =
  | { type: 'tickObjective'; id: string; active: boolean }
  | ({ type: 'begin'; date: string; children: string[] } & Making);

export type SittingAction =
  /** One who is unticked with nothing on record never came, unless there is a note about her. */
  | { type: 'attend'; child: string; here: boolean; hasNote?: boolean }
  | { type: 'mark'; child: string; objective: string }
  | { type: 'unmark'; mark: number }
  /** `child` meets a wild. Any other battle is for all who can fight. */
  | { type: 'start'; encounter: Encounter; child?: string }
  | { type: 'battle'; action: BattleAction }
  /** Leaves a battle, whether it is over or not. */
  | { type: 'leaveBattle' }
  | { type: 'shelve' }
  | { type: 'resume' }
  | { type: 'rest' }
  | { type: 'revive' }
  | { type: 'giveStarter'; child: string }
  | { type: 'manage'; child: string; action: ManageAction }
  | { type: 'keepsake'; child: string; keepsake: string }
  /** `agreed` lists the children who have said yes. */
  | { type: 'trade'; offers: [Offer, Offer]; agreed: string[] }
  /** With a battle under way and another on the shelf, `shelf` says which of them waits for the next sitting. */
  | { type: 'end'; shelf?: 'current' | 'shelved' };

export type TableAction = Edit | RosterAction | SittingAction;
export type ActionOf<Type extends TableAction['type']> = Extract<TableAction, { type: Type }>;

export type TableEvent =
  | { type: 'battle'; event: BattleEvent }
  | { type: 'manage'; event: ManageEvent }
  | { type: 'marked'; child: string; points: number; total: number }
  /** `coins` and `growth` are what was paid now: nothing, for a medal that was paid before. */
  | { type: 'medalWon'; child: string; medal: Medal; coins: number; growth: GrowthEvent[] }
  | { type: 'unmarked'; child: string; total: number; coinsReturned: number };

export type TableRefusal =
  | BattleRefusal
  | ManageRefusal
  | StartRefusal
  | 'badChild'
  | 'badObjective'
  | 'badDate'
  | 'groupFull'
  | 'tableFull'
  | 'classIsSet'
  | 'unknownChild'
  | 'unknownObjective'
  | 'unknownMark'
  | 'notHere'
  | 'noSitting'
  | 'sittingOpen'
  | 'sittingOver'
  | 'inBattle'
  | 'noBattle'
  | 'shelfFull'
  | 'unknownSitting'
  | 'notLast'
  | 'busy'
  | 'sameChild'
  | 'notAgreed'
  | 'alreadyOwned';

export type Stepped = Outcome<TableEvent, TableRefusal>;

/** A group in the middle of a sitting. */
export interface Meeting {
  group: Group;
  sitting: Sitting;
  content: TableContent;
}
