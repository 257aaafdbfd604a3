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
import type { TableContent } from './content';
import { fillJar } from './jar';
import { appliesTo, copyObjectives } from './objectives';
import { HOWS } from './programme';
import { type Attendance, attendanceOf, type Child, childOf, type Group, type Mark, type Sitting } from './state';

/** “Not yet” is on record, and neither earns nor costs. */
export function worthOf({ points, how }: Mark): number {
  return how === 'notYet' ? 0 : points;
}

export function pointsOf({ marks }: Sitting, child: string): number {
  return sum(marks.filter((mark) => mark.child === child).map(worthOf));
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

/** Pays what the child's points have come to. `known` is the total whose medal has been cheered already. */
function settle(meeting: Meeting, attendance: Attendance, known: number): TableEvent[] {
  const { group, sitting } = meeting;
  const content = meeting.content.monstrinhomon;
  const child = childOf(group, attendance.child);
  const total = pointsOf(sitting, child.id);
  const purse = child.afterlifeCurrency;
  const growth = payMedals(child, activeMonster(group, child), { paid: attendance.paidPoints, now: total }, content);
  for (const event of growth) noteGrowth(attendance, event);
  attendance.paidPoints = Math.max(attendance.paidPoints, total);
  const dueAgain = Math.max(0, attendance.coinsReturned - coinsUnearned(meeting, attendance));
  attendance.coinsReturned -= dueAgain;
  child.afterlifeCurrency += dueAgain;

  const { medal } = medalsAt(total, content);
  if (!medal || medal === medalsAt(known, content).medal) return [];
  return [{ type: 'medalWon', child: child.id, medal, coins: child.afterlifeCurrency - purse, growth }];
}

/** For one child or several, as one step. */
export function mark(meeting: Meeting, action: ActionOf<'mark' | 'markSeveral'>): Stepped {
  const { group, sitting } = meeting;
  const { how, quiet, newId: tag } = action;
  const children = action.type === 'mark' ? [action.child] : [...new Set(action.children)];
  const marked = children.flatMap((child) => attendanceOf(sitting, child) ?? []);
  if (marked.length === 0 || marked.length < children.length) return refuse('notHere');
  const objective = group.objectives.find(({ id }) => id === action.objective);
  if (!objective?.active || !children.every((child) => appliesTo(objective, child))) return refuse('unknownObjective');
  if (how && !HOWS.includes(how)) return refuse('unknownMark');

  const events = marked.flatMap((attendance): TableEvent[] => {
    const { child, paidPoints } = attendance;
    const before = pointsOf(sitting, child);
    const given = {
      id: ++sitting.marksMade,
      child,
      objective: objective.id,
      points: objective.weight,
      ...(how && { how }),
      ...(tag && { tag }),
    };
    const points = worthOf(given);
    sitting.marks.push(given);
    if (points > 0) fillJar(group, 1);
    const won = quiet || points === 0 ? [] : settle(meeting, attendance, Math.min(before, paidPoints));
    return [{ type: 'marked', child, points, total: before + points }, ...won];
  });
  return done(events);
}

/** Those whose quiet marks have come to a medal that has not been handed over. */
export function awaitingMedals(sitting: Sitting, { monstrinhomon }: TableContent): Attendance[] {
  const coinsAt = (points: number): number => medalsAt(points, monstrinhomon).coins;
  return sitting.attendance.filter(
    ({ child, paidPoints, coinsReturned }) => coinsAt(pointsOf(sitting, child)) + coinsReturned > coinsAt(paidPoints),
  );
}

export function award(meeting: Meeting): TableEvent[] {
  return awaitingMedals(meeting.sitting, meeting.content).flatMap((attendance) => settle(meeting, attendance, 0));
}

/** A medal that is no longer earned gives back its coins, as far as they are unspent. Its XP stays. */
export function unmark(meeting: Meeting, action: ActionOf<'unmark'>): Stepped {
  const { group, sitting } = meeting;
  const removed = sitting.marks.find(({ id }) => id === action.mark);
  const attendance = removed && attendanceOf(sitting, removed.child);
  if (!removed || !attendance) return refuse('unknownMark');

  const child = childOf(group, attendance.child);
  sitting.marks = sitting.marks.filter((other) => other !== removed);
  if (worthOf(removed) > 0) fillJar(group, -1);
  copyObjectives(group);
  // A sitting that was corrected and opened again may hold points that were never paid for.
  const owed = Math.max(0, coinsUnearned(meeting, attendance) - attendance.coinsReturned);
  const coinsReturned = Math.min(child.afterlifeCurrency, owed);
  child.afterlifeCurrency -= coinsReturned;
  attendance.coinsReturned += coinsReturned;
  return done([{ type: 'unmarked', child: child.id, total: pointsOf(sitting, child.id), coinsReturned }]);
}
