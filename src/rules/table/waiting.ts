// Who has waited how long, so that a battle can call on that child. The seconds are the pace's estimates.
import { at } from '../common/lists';
import { type Battle, turnOrder } from '../monstrinhomon';
import type { Meeting } from './actions';
import type { TableContent } from './content';
import { attendanceOf, type Bout, type Child, type Group, present, seated } from './state';

function waitOf({ currentSession: sitting }: Group, { id }: Child): number {
  return (sitting && attendanceOf(sitting, id)?.waited) ?? 0;
}

/** Time passes for all but those who are doing something. */
export function pass({ sitting }: Meeting, { battle }: Bout, seconds: number, doers: readonly string[] = []): void {
  if (!battle.together) return;
  for (const attendance of sitting.attendance)
    attendance.waited = doers.includes(attendance.child) || !attendance.here ? 0 : (attendance.waited ?? 0) + seconds;
}

export function longestFirst(group: Group, children: readonly Child[]): Child[] {
  return children.toSorted((a, b) => waitOf(group, b) - waitOf(group, a));
}

/** Whose turn follows the present one, in a battle for everyone. */
export function upNext(group: Group, bout: Bout, content: TableContent): Child | undefined {
  const players = seated(group, bout);
  const field = { battle: bout.battle, players, content: content.monstrinhomon };
  const { side, queue, result } = bout.battle;
  const [seat] = side === 'players' && queue.length > 0 ? queue : turnOrder(field, 'players');
  return result || seat === undefined || bout.children.length < 2 ? undefined : at(players, seat);
}

/** From a choice in battle to the next one: the turn, and the foes' if it may be the last of its round. */
function secondsToNextChoice({ queue, foes, together, round }: Battle, { pace }: TableContent): number {
  const mayJoin = together?.joinedIn !== round;
  const answering = queue.length > Number(mayJoin) ? 0 : foes.filter(({ state }) => state === 'fighting').length;
  return pace.childTurnSeconds + answering * pace.foeTurnSeconds;
}

/** Whether the child would have waited too long by the next choice. */
export function isOverdue(group: Group, { battle }: Bout, child: Child, content: TableContent): boolean {
  return waitOf(group, child) + secondsToNextChoice(battle, content) > content.pace.patienceSeconds;
}

/** Who may give a boost just now, longest waiting first: anyone who is overdue, and in a wild's battle each of the others once. */
export function boosters(group: Group, content: TableContent): Child[] {
  const { currentEncounter: bout, currentSession: sitting } = group;
  if (!bout?.battle.together || !sitting) return [];
  const { kind, phase } = bout.battle;
  if (phase.type !== 'choose') return [];
  const others = present(group).filter(({ id }) => id !== bout.children[phase.seat]);
  const hasOwn = ({ id }: Child): boolean => kind === 'wild' && attendanceOf(sitting, id)?.boostedIn !== group.battles;
  return longestFirst(
    group,
    others.filter((child) => hasOwn(child) || isOverdue(group, bout, child, content)),
  );
}
