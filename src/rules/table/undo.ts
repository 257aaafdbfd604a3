// Each step of a sitting keeps only what it overwrote, so that a whole sitting's undo is small enough to save every turn.
import { z } from 'zod';
import type { Stepped, TableAction } from './actions';
import type { TableContent } from './content';
import { Group } from './state';
import { stepTable } from './step';

export const DEEDS = [
  'roster',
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
  'end',
] as const;
export type Deed = (typeof DEEDS)[number];

/** A group, and the way back to the start of its sitting. A patch is JSON, which is quick to copy and store. */
export const Play = z.strictObject({
  group: Group,
  undo: z.array(z.strictObject({ deed: z.enum(DEEDS), patch: z.string() })),
});
export type Play = z.infer<typeof Play>;

type Tree = Record<string, unknown>;
type Overwritten = [path: string[], old: unknown];

function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null;
}

function differences(before: unknown, after: unknown, path: string[]): Overwritten[] {
  if (!isTree(before) || !isTree(after)) return before === after ? [] : [[path, before]];
  const keys = Object.keys(before);
  // The order of a bag's keys is the order of its buttons, so a changed set of keys is put back whole.
  if (!Array.isArray(before) && String(keys) !== String(Object.keys(after))) return [[path, before]];
  return (Array.isArray(before) ? ['length', ...keys] : keys).flatMap((key) =>
    differences(before[key], after[key], [...path, key]),
  );
}

/** Null if the patch does not fit, as in a damaged record. */
function patched(group: Group, patch: string): Group | null {
  // Through JSON, since two monstrinhos may share one effect's object.
  const copy = JSON.parse(JSON.stringify(group)) as Tree;
  try {
    for (const [path, old] of JSON.parse(patch) as Overwritten[]) {
      const parent = path.slice(0, -1).reduce((tree, key) => tree[key] as Tree, copy);
      parent[String(path.at(-1))] = old;
    }
  } catch {
    return null;
  }
  return Group.safeParse(copy).success ? (copy as Group) : null;
}

function deedOf(action: TableAction): Deed {
  if (action.type === 'battle') return action.action.type === 'roll' ? 'roll' : 'move';
  return DEEDS.find((deed) => deed === action.type) ?? 'roster';
}

export function stepPlay(play: Play, action: TableAction, content: TableContent): Stepped {
  // Reading a screen is not a step to take back.
  if (action.type === 'battle' && action.action.type === 'seen') return stepTable(play.group, action, content);
  const before = structuredClone(play.group);
  const outcome = stepTable(play.group, action, content);
  const changes = outcome.ok && play.group.currentSession ? differences(before, play.group, []) : [];
  if (changes.length > 0) play.undo.push({ deed: deedOf(action), patch: JSON.stringify(changes) });
  return outcome;
}

/** Takes back the last step, the dice included, and says what it was. `play.group` is then a new object. */
export function undoStep(play: Play): Deed | null {
  const last = play.undo.pop();
  const group = last && patched(play.group, last.patch);
  if (!group) {
    play.undo = [];
    return null;
  }
  play.group = group;
  return last.deed;
}
