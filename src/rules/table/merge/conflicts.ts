// What a merge cannot settle by itself, or should not settle unseen.
import type { Both, Side } from './copy';
import type { Address, Game } from './facts';

/** A side's value, both texts, or whether what has one id on two devices is `one` thing or `two`. */
export type Choice = Side | 'both' | 'one' | 'two';
/** By a conflict's key. */
export type Choices = Readonly<Record<string, Choice>>;

type Dispute =
  /** Changed on both devices. A value is missing where it was removed. */
  | { type: 'value'; about: Address; values: Both<unknown> }
  /** Children who traded with each other are decided together. A `move` to another group always stands. */
  | { type: 'games' | 'move'; children: string[]; games: Both<Game[]> }
  /**
   * A child, a sitting or an attendance. It is contested if it would erase what the deleting device never saw, and
   * doubtful if that device may have meant another child with the same counted id.
   */
  | { type: 'deletion'; about: Address; deletedIn: Side; isContested: boolean; isDoubtful: boolean }
  | { type: 'twoChildren'; names: Both<string> }
  | { type: 'twoSittings'; date: string; marks: Both<number> };

export type Conflict = Dispute & { key: string; options: readonly Choice[]; chosen: Choice };

/** Lists the conflicts as they are met, and gives her choice for each, or else the rule's. */
export class Docket {
  private readonly listed = new Map<string, Conflict>();

  constructor(private readonly choices: Choices) {}

  get conflicts(): Conflict[] {
    return [...this.listed.values()];
  }

  ask<Option extends Choice>(key: string, dispute: Dispute, options: readonly Option[], byRule: Option): Option {
    const chosen = options.find((option) => option === this.choices[key]) ?? byRule;
    this.listed.set(key, { ...dispute, key, options, chosen });
    return chosen;
  }
}

/** The conflicts that no rule may settle for her, since either way undoes something that she did. */
export function unanswered(conflicts: readonly Conflict[], choices: Choices): Conflict[] {
  return conflicts.filter((one) => one.type === 'deletion' && one.isContested && !(one.key in choices));
}
