// Who has waited how long, so that a battle can call on that child. The seconds are the pace's estimates.
import { at } from '../common/lists';
import { turnOrder } from '../monstrinhomon';
import type { Meeting } from './actions';
import type { TableContent } from './content';
import { attendanceOf, type Bout, type Child, type Group, present, seated } from './state';

export function waitOf({ currentSession: sitting }: Group, { id }: Child): number {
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

/**
 * Who may give a boost just now, longest waiting first. In a wild's battle each of the others has one. In a battle for
 * everyone it is for a child who has waited long, and whose turn is not about to come.
 */
export function boosters(group: Group, content: TableContent): Child[] {
  const { currentEncounter: bout, currentSession: sitting } = group;
  if (!bout?.battle.together || !sitting) return [];
  const { kind, phase, queue } = bout.battle;
  if (phase.type !== 'choose') return [];
  const others = present(group).filter(({ id }) => id !== bout.children[phase.seat]);
  const mayBoost = (child: Child): boolean =>
    kind === 'wild'
      ? attendanceOf(sitting, child.id)?.boostedIn !== group.battles
      : waitOf(group, child) >= content.pace.patienceSeconds && child.id !== bout.children[queue[0] ?? -1];
  return longestFirst(group, others.filter(mayBoost));
}
