// Section 11: objectives, points and medals.
import { at, sum } from '../common/lists';
import { done, refuse } from '../common/outcome';
import {
  fightersOf,
  type GrowthEvent,
  medalsAt,
  type Monster,
  owned,
  payMedals,
  standingFighters,
} from '../monstrinhomon';
import type { ActionOf, Meeting, Stepped, TableEvent } from './actions';
import { appliesTo, copyObjectives } from './objectives';
import { type Attendance, attendanceOf, type Child, childOf, type Group, type Sitting } from './state';

export function pointsOf({ marks }: Sitting, child: string): number {
  return sum(marks.filter((mark) => mark.child === child).map(({ points }) => points));
}

/** The one on the field, or else the one that would be sent in. */
export function activeMonster({ currentEncounter: bout }: Group, child: Child): Monster {
  const seat = bout?.battle.seats[bout.children.indexOf(child.id)];
  return owned(child, seat?.monster ?? null) ?? standingFighters(child)[0] ?? fightersOf(child)[0] ?? at(child.team, 0);
}

/** Keeps each monstrinho's climb for the summary. */
export function noteGrowth({ growth }: Attendance, event: GrowthEvent): void {
  if (event.type !== 'levelUp') return;
  const { monster, species: monsterId, level } = event;
  const climb = growth.find((entry) => entry.monster === monster);
  if (climb) climb.to = level;
  else growth.push({ monster, monsterId, from: level - 1, to: level });
}

/** The coins of medals that were paid and are no longer held. */
function coinsUnearned({ sitting, content }: Meeting, { child, paidPoints }: Attendance): number {
  const coinsAt = (points: number): number => medalsAt(points, content.monstrinhomon).coins;
  return coinsAt(paidPoints) - coinsAt(pointsOf(sitting, child));
}

export function mark(meeting: Meeting, action: ActionOf<'mark'>): Stepped {
  const { group, sitting } = meeting;
  const content = meeting.content.monstrinhomon;
  const attendance = attendanceOf(sitting, action.child);
  if (!attendance) return refuse('notHere');
  const objective = group.objectives.find(({ id }) => id === action.objective);
  if (!objective?.active || !appliesTo(objective, action.child)) return refuse('unknownObjective');

  const child = childOf(group, action.child);
  const points = objective.weight;
  const total = pointsOf(sitting, child.id) + points;
  const purse = child.afterlifeCurrency;
  sitting.marks.push({ id: ++sitting.marksMade, child: child.id, objective: objective.id, points });

  const growth = payMedals(child, activeMonster(group, child), { paid: attendance.paidPoints, now: total }, content);
  for (const event of growth) noteGrowth(attendance, event);
  attendance.paidPoints = Math.max(attendance.paidPoints, total);
  const dueAgain = Math.max(0, attendance.coinsReturned - coinsUnearned(meeting, attendance));
  attendance.coinsReturned -= dueAgain;
  child.afterlifeCurrency += dueAgain;

  const events: TableEvent[] = [{ type: 'marked', child: child.id, points, total }];
  const { medal } = medalsAt(total, content);
  if (medal && medal !== medalsAt(total - points, content).medal)
    events.push({ type: 'medalWon', child: child.id, medal, coins: child.afterlifeCurrency - purse, growth });
  return done(events);
}

/** A medal that is no longer earned gives back its coins, as far as they are unspent. Its XP stays. */
export function unmark(meeting: Meeting, action: ActionOf<'unmark'>): Stepped {
  const { group, sitting } = meeting;
  const removed = sitting.marks.find(({ id }) => id === action.mark);
  const attendance = removed && attendanceOf(sitting, removed.child);
  if (!attendance) return refuse('unknownMark');

  const child = childOf(group, attendance.child);
  sitting.marks = sitting.marks.filter((other) => other !== removed);
  copyObjectives(group);
  // A sitting that was corrected and opened again may hold points that were never paid for.
  const owed = Math.max(0, coinsUnearned(meeting, attendance) - attendance.coinsReturned);
  const coinsReturned = Math.min(child.afterlifeCurrency, owed);
  child.afterlifeCurrency -= coinsReturned;
  attendance.coinsReturned += coinsReturned;
  return done([{ type: 'unmarked', child: child.id, total: pointsOf(sitting, child.id), coinsReturned }]);
}
