// A group's objectives, and the copies of them that a sitting keeps.
import { done, refuse } from '../common/outcome';
import type { ActionOf, Stepped } from './actions';
import { type Group, MAX_OBJECTIVES, Objective, type Sitting } from './state';

function isMarked({ marks }: Sitting, id: string): boolean {
  return marks.some(({ objective }) => objective === id);
}

export function appliesTo(objective: Objective, child: string): boolean {
  return objective.child === null || objective.child === child;
}

/** Those that were set or marked. An open sitting also holds removed ones, for a mark that an undo may bring back. */
export function objectivesOf(sitting: Sitting): Objective[] {
  return sitting.objectives.filter(({ id, active }) => active || isMarked(sitting, id));
}

export function copyObjectives({ objectives, currentSession: sitting }: Group): void {
  if (!sitting) return;
  const removed = sitting.objectives.filter((copy) => !objectives.some(({ id }) => id === copy.id));
  const kept = objectives.filter(({ id, active }) => active || isMarked(sitting, id));
  sitting.objectives = [...kept, ...removed].map((objective) => ({ ...objective }));
}

function mayHaveMarks({ currentSession: sitting }: Group, id: string): boolean {
  return sitting !== null && (isMarked(sitting, id) || sitting.marks.length < sitting.marksMade);
}

/** For one that the group is about to lose. The open sitting keeps a copy if a mark may need it. */
function retire(group: Group, objective: Objective): void {
  const sitting = group.currentSession;
  if (!sitting) return;
  sitting.objectives = sitting.objectives.filter(({ id }) => id !== objective.id);
  if (mayHaveMarks(group, objective.id)) sitting.objectives.push({ ...objective, active: false });
}

export function saveObjective(group: Group, action: ActionOf<'saveObjective'>): Stepped {
  const { text, weight, icon, child, active, newId } = action;
  const objective = Objective.safeParse({ id: action.id ?? newId, text, weight, icon, child, active }).data;
  if (!objective) return refuse('badObjective');
  if (child !== null && !group.players.some((player) => player.id === child)) return refuse('unknownChild');

  if (action.id === undefined) {
    if (group.objectives.length >= MAX_OBJECTIVES) return refuse('groupFull');
    group.objectives.push(objective);
  } else {
    const old = group.objectives.find(({ id }) => id === action.id);
    if (!old) return refuse('unknownObjective');
    // Marks already given must stay with a wording that their child may be shown.
    if (old.child !== child) return refuse('badObjective');
    // Today's marks stay under the words that they were given for, so new words go on as a new objective.
    if (old.text !== objective.text && mayHaveMarks(group, old.id)) {
      retire(group, old);
      objective.id = newId;
    }
    Object.assign(old, objective);
  }
  copyObjectives(group);
  return done([]);
}

export function tickObjective(group: Group, { id, active }: ActionOf<'tickObjective'>): Stepped {
  const objective = group.objectives.find((one) => one.id === id);
  if (!objective) return refuse('unknownObjective');
  if (objective.active === active) return refuse('noEffect');
  objective.active = active;
  copyObjectives(group);
  return done([]);
}

export function removeObjective(group: Group, { id }: ActionOf<'removeObjective'>): Stepped {
  const objective = group.objectives.find((one) => one.id === id);
  if (!objective) return refuse('unknownObjective');
  retire(group, objective);
  group.objectives = group.objectives.filter((other) => other !== objective);
  return done([]);
}

/** For a sitting that is opened again. Marks for an objective that has been reworded since keep their words. */
export function renewObjectives(group: Group): void {
  const sitting = group.currentSession;
  if (!sitting) return;
  for (const copy of sitting.objectives) {
    const { id, text } = copy;
    copy.active = false;
    if (!group.objectives.some((objective) => objective.id === id && objective.text !== text)) continue;
    copy.id = `${id}-${sitting.objectives.length}-${sitting.marksMade}`;
    for (const mark of sitting.marks) if (mark.objective === id) mark.objective = copy.id;
  }
  copyObjectives(group);
}
