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
import type { Plan } from './plan';
import type { Feeling, How, Setback } from './programme';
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

/** The device's day and time, which the rules cannot know. */
export interface Moment {
  date: string;
  time: string;
}

interface Timed {
  now?: Moment;
}

/** A quiet mark's medal waits for `award`, or for the sitting's end. */
interface Marking {
  objective: string;
  how?: How;
  quiet?: boolean;
  /** The mark's tag. */
  newId?: string;
}

export type Gift = { monster: string } | { item: string };

/** What the therapist does in her panel. Without an `id`, a child or an objective is a new one. */
export type Edit =
  | { type: 'renameGroup'; name: string }
  | ({ type: 'saveChild'; id?: string } & ChildDraft & Making)
  | ({ type: 'saveObjective'; id?: string } & Omit<Objective, 'id'> & Making)
  | { type: 'removeObjective'; id: string }
  | { type: 'setPictures'; child: string; pictures: boolean }
  | { type: 'savePlan'; child: string; plan: Plan };

type RosterAction =
  | { type: 'tickObjective'; id: string; active: boolean }
  | ({ type: 'begin'; date: string; children: string[] } & Making & Timed);

export type SittingAction =
  /** One who is unticked with nothing on record never came, unless there is a note about her. */
  | ({ type: 'attend'; child: string; here: boolean; hasNote?: boolean } & Timed)
  | ({ type: 'mark'; child: string } & Marking)
  | ({ type: 'markSeveral'; children: string[] } & Marking)
  | { type: 'award' }
  | { type: 'unmark'; mark: number }
  /** `child` meets a wild, or is the one to rescue. Any other battle is for all who can fight. */
  | { type: 'start'; encounter: Encounter; child?: string; setback?: Setback }
  | { type: 'retry' }
  /** `asked` is for a boost that the fighter asked for. */
  | { type: 'battle'; action: BattleAction; asked?: boolean }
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
  | { type: 'give'; from: string; to: string; gift: Gift }
  /** The stop's story has been told. */
  | { type: 'told' }
  /** The therapist has seen the child do the mission, or takes that back. */
  | { type: 'mission'; child: string; done: boolean }
  | { type: 'chooseWay'; way: 0 | 1; agreed: string[] }
  | { type: 'finishStop' }
  | { type: 'travel' }
  | { type: 'openJar' }
  | { type: 'turnStep'; to: number }
  | { type: 'answer'; child: string; feeling?: Feeling; helper?: string }
  /** With a battle under way and another on the shelf, `shelf` says which of them waits for the next sitting. */
  | ({ type: 'end'; shelf?: 'current' | 'shelved' } & Timed);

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
  | 'alreadyOwned'
  | 'notNow'
  | 'bagFull'
  | 'badPlan'
  | 'badTime';

export type Stepped = Outcome<TableEvent, TableRefusal>;

/** A group in the middle of a sitting. */
export interface Meeting {
  group: Group;
  sitting: Sitting;
  content: TableContent;
}
