// Each step of a sitting keeps only what it overwrote, so that a whole sitting's undo is small enough to save every turn.
import { z } from 'zod';
import { refuse } from '../common/outcome';
import type { Edit, Stepped, TableAction } from './actions';
import type { TableContent } from './content';
import { Versions } from './merge/versions';
import { copyObjectives } from './objectives';
import { attendanceOf, childOf, Group, type Note } from './state';
import { stepTable } from './step';

export const DEEDS = [
  'tickObjective',
  'begin',
  'attend',
  'mark',
  'unmark',
  'start',
  'move',
  'roll',
  'leaveBattle',
  'shelve',
  'resume',
  'rest',
  'revive',
  'giveStarter',
  'keep',
  'keepsake',
  'trade',
  'give',
  'retry',
  'award',
  'told',
  'mission',
  'chooseWay',
  'finishStop',
  'travel',
  'openJar',
  'turnStep',
  'answer',
  'end',
] as const;
export type Deed = (typeof DEEDS)[number];

/**
 * A group, and the way back to the start of its sitting. A patch is JSON, which is quick to copy and store. That of a
 * tick is the objective's id, since the therapist may meanwhile have moved the objective.
 */
export const Play = z.strictObject({
  group: Group,
  undo: z.array(z.strictObject({ deed: z.enum(DEEDS), patch: z.string() })),
  /** The versions of what has changed since the last sitting was filed. No undo takes them back. */
  changes: Versions.optional(),
});
export type Play = z.infer<typeof Play>;

type Tree = Record<string, unknown>;
/** With no old value, the step added the key. */
type Overwritten = [path: string[], old?: unknown];

function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null;
}

function differences(before: unknown, after: unknown, path: string[]): Overwritten[] {
  if (!isTree(before) || !isTree(after)) return before === after ? [] : [[path, before]];
  const keys = Object.keys(before);
  const within = (key: string): Overwritten[] => differences(before[key], after[key], [...path, key]);
  if (Array.isArray(before)) return ['length', ...keys].flatMap(within);
  const now = Object.keys(after);
  // The order of a bag's keys is the order of its buttons, so what has lost a key is put back whole.
  if (keys.some((key, place) => key !== now[place])) return [[path, before]];
  return [...keys.flatMap(within), ...now.slice(keys.length).map((key): Overwritten => [[...path, key]])];
}

/** Null if the patch does not fit, as in a damaged record. */
function patched(group: Group, patch: string): Group | null {
  // Through JSON, since two monstrinhos may share one effect's object.
  const copy = JSON.parse(JSON.stringify(group)) as Tree;
  try {
    for (const [path, ...old] of JSON.parse(patch) as Overwritten[]) {
      const parent = path.slice(0, -1).reduce((tree, key) => tree[key] as Tree, copy);
      const key = String(path.at(-1));
      if (old.length > 0) parent[key] = old[0];
      else Reflect.deleteProperty(parent, key);
    }
  } catch {
    return null;
  }
  return Group.safeParse(copy).success ? (copy as Group) : null;
}

const EDITS: readonly Edit['type'][] = [
  'renameGroup',
  'saveChild',
  'saveObjective',
  'removeObjective',
  'savePlan',
  'setPictures',
];

function isEdit(action: TableAction): action is Edit {
  return EDITS.some((type) => type === action.type);
}

function deedOf(action: Exclude<TableAction, Edit>): Deed {
  // Stored steps have the older name.
  if (action.type === 'manage') return 'keep';
  if (action.type === 'markSeveral') return 'mark';
  if (action.type !== 'battle') return action.type;
  return action.action.type === 'roll' ? 'roll' : 'move';
}

/** An edit is no step, and stays through an undo: it touches nothing that a step's patch puts back. */
function edit(play: Play, action: Edit, content: TableContent): Stepped {
  const { group } = play;
  const classes = group.players.map((child) => child.class);
  const outcome = stepTable(group, action, content);
  // A new class replaces the team that earlier steps knew.
  if (classes.some((classId, place) => classId !== group.players[place]?.class)) play.undo = [];
  const isGone = (objective: string): boolean => !group.objectives.some(({ id }) => id === objective);
  play.undo = play.undo.filter(({ deed, patch }) => deed !== 'tickObjective' || !isGone(patch));
  return outcome;
}

export function stepPlay(play: Play, action: TableAction, content: TableContent): Stepped {
  if (isEdit(action)) return edit(play, action, content);
  // Reading a screen is not a step to take back.
  if (action.type === 'battle' && action.action.type === 'seen') return stepTable(play.group, action, content);
  const before = structuredClone(play.group);
  const outcome = stepTable(play.group, action, content);
  const changes = outcome.ok && play.group.currentSession ? differences(before, play.group, []) : [];
  // The sitting's copies of the objectives follow from its marks and the group's own, which an edit may yet change.
  const own = changes.filter(([[part, field]]) => part !== 'currentSession' || field !== 'objectives');
  const patch = action.type === 'tickObjective' ? action.id : JSON.stringify(own);
  if (changes.length > 0) play.undo.push({ deed: deedOf(action), patch });
  return outcome;
}

function unticked(group: Group, id: string, content: TableContent): Group | null {
  const copy = structuredClone(group);
  const active = !copy.objectives.find((objective) => objective.id === id)?.active;
  return stepTable(copy, { type: 'tickObjective', id, active }, content).ok ? copy : null;
}

function attends({ currentSession }: Group, child: string): boolean {
  return currentSession !== null && attendanceOf(currentSession, child) !== undefined;
}

export type Undone = { ok: true; deed: Deed } | { ok: false; reason: 'nothingToUndo' | 'hasNote' };

/**
 * Takes back the last step, the dice included, and says what it was. `play.group` is then a new object.
 * A child's coming is not taken back from under a note about her.
 */
export function undoStep(play: Play, notes: readonly Note[], content: TableContent): Undone {
  const { group: now, undo } = play;
  const last = undo.at(-1);
  const group = last && (last.deed === 'tickObjective' ? unticked(now, last.patch, content) : patched(now, last.patch));
  if (!last || !group) {
    play.undo = [];
    return refuse('nothingToUndo');
  }
  const leaves = (child: string): boolean => attends(now, child) && !attends(group, child);
  if (notes.some(({ child, sitting }) => sitting === now.currentSession?.id && leaves(child))) return refuse('hasNote');

  // The count may have been corrected since the patch was made.
  for (const child of group.players) {
    const gain = Number(attends(group, child.id)) - Number(attends(now, child.id));
    child.sittings = Math.max(0, childOf(now, child.id).sittings + gain);
  }
  copyObjectives(group);
  undo.pop();
  play.group = group;
  return { ok: true, deed: last.deed };
}
