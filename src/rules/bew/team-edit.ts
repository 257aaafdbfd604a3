import { at } from '../common/lists';
import { rowOf } from './content';
import type { Team } from './team';
import { RESPONSE_SLOTS, TEAM_SIZE } from './terms';

/** One gesture in the builder. What is already elsewhere in the team changes places, so nothing is held twice. */
export type TeamEdit =
  | { type: 'placeBew'; slot: number; bewId: string }
  | { type: 'removeBew'; slot: number }
  | { type: 'moveBew'; slot: number; to: number }
  | { type: 'setItem'; slot: number; card: string | null }
  | { type: 'setMap'; card: string | null }
  | { type: 'setResponse'; slot: number; card: string | null };

function isSlot(slot: number, count: number): boolean {
  return Number.isInteger(slot) && slot >= 0 && slot < count;
}

/** Puts a value in a slot, or in the first empty one. If it comes from another slot, the two swap. */
function place<T>(list: T[], slot: number, from: number, value: T): void {
  if (from < 0) {
    list[Math.min(slot, list.length)] = value;
    return;
  }
  const to = Math.min(slot, list.length - 1);
  list[from] = at(list, to);
  list[to] = value;
}

/** The team after an edit, or `null` when there is no such slot. `teamProblems` says whether it may play. */
export function editTeam(before: Team, edit: TeamEdit): Team | null {
  const bews = before.bews.map((member) => ({ ...member }));
  const responses = [...before.responses];
  const team = { bews, map: before.map, responses };

  switch (edit.type) {
    case 'placeBew': {
      if (!isSlot(edit.slot, TEAM_SIZE)) return null;
      const from = bews.findIndex(({ bewId }) => rowOf(bewId) === rowOf(edit.bewId));
      const item = bews[from < 0 ? edit.slot : from]?.item ?? null;
      place(bews, edit.slot, from, { bewId: edit.bewId, item });
      return team;
    }
    case 'removeBew':
      if (!isSlot(edit.slot, bews.length)) return null;
      bews.splice(edit.slot, 1);
      return team;
    case 'moveBew':
      if (!isSlot(edit.slot, bews.length) || !isSlot(edit.to, TEAM_SIZE)) return null;
      bews.splice(edit.to, 0, ...bews.splice(edit.slot, 1));
      return team;
    case 'setItem': {
      if (!isSlot(edit.slot, bews.length)) return null;
      const receiver = at(bews, edit.slot);
      const giver = bews.find(({ item }) => item !== null && item === edit.card);
      if (giver) giver.item = receiver.item;
      receiver.item = edit.card;
      return team;
    }
    case 'setMap':
      return { ...team, map: edit.card };
    case 'setResponse':
      if (!isSlot(edit.slot, RESPONSE_SLOTS)) return null;
      if (edit.card === null) responses.splice(edit.slot, 1);
      else place(responses, edit.slot, responses.indexOf(edit.card), edit.card);
      return team;
  }
}
