import { MONSTRINHOMON } from '../../content/monstrinhomon';
import type { Game } from '../../game/game';
import { t } from '../../platform/language';
import { mayManage } from '../../rules/campaign/manage';
import type { Outcome } from '../../rules/common/outcome';
import {
  type ClassId,
  type ManageAction,
  type ManageEvent,
  manageRefusal,
  type Player,
} from '../../rules/monstrinhomon';
import type { Talent } from '../../rules/road/knight/knight';

/** Whoever keeps a player's state. `player` is read again after every action. */
export interface BinderOwner {
  readonly player: Player;
  manage(action: ManageAction): Outcome<ManageEvent>;
  allows(type: ManageAction['type']): boolean;
  /** The shop also takes the player's afterlife currency. */
  afterlife?: boolean;
  /** Without it the bag has no shelf of junk. */
  junk?: Readonly<Record<string, number>>;
  /** Without them there is no companion to choose. */
  talents?: Readonly<Record<ClassId, Talent>>;
  /** No flashes, no shakes and quieter sounds. */
  calm?: boolean;
  /** The binder leaves room for a sign that says whose it is. */
  hasSign?: boolean;
}

export function knightAsOwner(game: Game): BinderOwner {
  return {
    get player() {
      return game.campaign.player;
    },
    get junk() {
      return game.campaign.junk;
    },
    talents: game.content.talents,
    manage: (action) => game.dispatch({ type: 'manage', action }),
    allows: (type) => mayManage(game.campaign, type, game.content),
  };
}

/** Why an action would be refused, in the player's language, or null if it would be taken. */
export function objection(owner: BinderOwner, action: ManageAction): string | null {
  if (!owner.allows(action.type))
    return t(`courtyard.refusal.${action.type === 'chooseCompanion' ? 'notAtFountain' : 'notHere'}`);
  const reason = manageRefusal(owner.player, action, MONSTRINHOMON);
  return reason && t(`courtyard.refusal.${reason}`);
}
