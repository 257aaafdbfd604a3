import type { Outcome } from '../common/outcome';
import type {
  BattleAction,
  BattleEvent,
  BattleRefusal,
  ClassId,
  Encounter,
  GrowthEvent,
  KeepAction,
  KeepEvent,
  KeepRefusal,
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

/** Without an `id`, a child or an objective is a new one. */
type RosterAction =
  | { type: 'renameGroup'; name: string }
  | ({ type: 'saveChild'; id?: string } & ChildDraft)
  | ({ type: 'saveObjective'; id?: string } & Omit<Objective, 'id'>)
  | { type: 'removeObjective'; id: string }
  | { type: 'begin'; date: string; children: string[] };

export type SittingAction =
  | { type: 'attend'; child: string; here: boolean }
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
  | { type: 'keep'; child: string; action: KeepAction }
  | { type: 'keepsake'; child: string; keepsake: string }
  /** `agreed` lists the children who have said yes. */
  | { type: 'trade'; offers: [Offer, Offer]; agreed: string[] }
  | { type: 'end' };

export type TableAction = RosterAction | SittingAction;
export type ActionOf<Type extends TableAction['type']> = Extract<TableAction, { type: Type }>;

export type TableEvent =
  | { type: 'battle'; event: BattleEvent }
  | { type: 'keep'; event: KeepEvent }
  | { type: 'marked'; child: string; points: number; total: number }
  /** `coins` and `growth` are what was paid now: nothing, for a medal that was paid before. */
  | { type: 'medalWon'; child: string; medal: Medal; coins: number; growth: GrowthEvent[] }
  | { type: 'unmarked'; child: string; total: number; coinsReturned: number };

export type TableRefusal =
  | BattleRefusal
  | KeepRefusal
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
