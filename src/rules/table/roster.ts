// A group's children and objectives, and the opening and closing of its sittings.
import type { Localised } from '../common/localised';
import { done, refuse } from '../common/outcome';
import { seeded } from '../common/random';
import { ClassId, MAX_SEATS, newPlayer, restTeam } from '../monstrinhomon';
import type { ActionOf, Stepped } from './actions';
import type { TableContent } from './content';
import {
  Child,
  CHILD_COLOURS,
  childOf,
  Day,
  type Group,
  MAX_CHILDREN,
  MAX_OBJECTIVES,
  Objective,
  type Sitting,
  Text,
} from './state';

export function newGroup(
  { id, name, seed, language }: { id: string; name: string; seed: number; language: keyof Localised },
  content: TableContent,
): Group {
  const objectives = content.examples.map(({ text, ...example }, index) => ({
    ...example,
    id: `o${index + 1}`,
    text: text[language],
    child: null,
  }));
  return {
    id,
    name: Text.parse(name),
    players: [],
    objectives,
    sessions: 0,
    lastDate: null,
    currentSession: null,
    currentEncounter: null,
    shelved: null,
    config: { calm: false, rolls: 'all' },
    random: seeded(seed),
    battles: 0,
    idsGiven: objectives.length,
  };
}

export function renameGroup(group: Group, { name }: ActionOf<'renameGroup'>): Stepped {
  const text = Text.safeParse(name);
  if (!text.success) return refuse('badName');
  group.name = text.data;
  return done([]);
}

/** The first of the colours that fewest children wear. */
export function nextColour(worn: readonly Child['colour'][]): Child['colour'] {
  const wearers = (colour: Child['colour']): number => worn.filter((other) => other === colour).length;
  return CHILD_COLOURS.reduce((best, colour) => (wearers(colour) < wearers(best) ? colour : best));
}

export function saveChild(group: Group, action: ActionOf<'saveChild'>, content: TableContent): Stepped {
  const { classId, portrait } = action;
  const name = Text.safeParse(action.name).data;
  if (name === undefined) return refuse('badName');
  if (!ClassId.safeParse(classId).success || !Child.shape.portrait.safeParse(portrait).success)
    return refuse('badChild');
  const starting = (id: string): ReturnType<typeof newPlayer> =>
    newPlayer(classId, content.monstrinhomon, { id, name, coins: content.startingCoins });

  if (action.id === undefined) {
    if (group.players.length >= MAX_CHILDREN) return refuse('groupFull');
    const colour = nextColour(group.players.map((child) => child.colour));
    group.players.push({
      ...starting(`c${++group.idsGiven}`),
      portrait,
      colour,
      keepsakes: [],
      sittings: 0,
      lastWild: 0,
    });
    return done([]);
  }
  const child = group.players.find(({ id }) => id === action.id);
  if (!child) return refuse('unknownChild');
  if (child.class !== classId && child.sittings > 0) return refuse('classIsSet');
  Object.assign(child, child.class === classId ? {} : starting(child.id), { name, portrait });
  return done([]);
}

/** The sitting keeps a copy of each objective that is ticked, or that has been marked. */
function copyObjectives({ objectives, currentSession: sitting }: Group): void {
  if (!sitting) return;
  const isMarked = ({ id }: Objective): boolean => sitting.marks.some(({ objective }) => objective === id);
  const removed = sitting.objectives.filter((copy) => !objectives.some(({ id }) => id === copy.id));
  sitting.objectives = [...objectives.filter((one) => one.active || isMarked(one)), ...removed.filter(isMarked)].map(
    (objective) => ({ ...objective }),
  );
}

export function saveObjective(group: Group, action: ActionOf<'saveObjective'>): Stepped {
  const { text, weight, icon, child, active } = action;
  const id = action.id ?? `o${group.idsGiven + 1}`;
  const objective = Objective.safeParse({ id, text, weight, icon, child, active }).data;
  if (!objective) return refuse('badObjective');
  if (child !== null && !group.players.some((player) => player.id === child)) return refuse('unknownChild');

  if (action.id === undefined) {
    if (group.objectives.length >= MAX_OBJECTIVES) return refuse('groupFull');
    group.idsGiven++;
    group.objectives.push(objective);
  } else {
    const old = group.objectives.find((other) => other.id === id);
    if (!old) return refuse('unknownObjective');
    // Marks already given must stay with a wording that their child may be shown.
    if (old.child !== child) return refuse('badObjective');
    Object.assign(old, objective);
  }
  copyObjectives(group);
  return done([]);
}

export function removeObjective(group: Group, { id }: ActionOf<'removeObjective'>): Stepped {
  if (!group.objectives.some((objective) => objective.id === id)) return refuse('unknownObjective');
  group.objectives = group.objectives.filter((objective) => objective.id !== id);
  copyObjectives(group);
  return done([]);
}

/** Those that fainted last time have woken. */
export function welcome(sitting: Sitting, child: Child): void {
  child.sittings++;
  restTeam(child);
  sitting.attendance.push({
    child: child.id,
    here: true,
    paidPoints: 0,
    coinsReturned: 0,
    catches: [],
    growth: [],
    battles: 0,
    trades: 0,
  });
}

export function begin(group: Group, { date, children }: ActionOf<'begin'>): Stepped {
  if (group.currentSession) return refuse('sittingOpen');
  if (!Day.safeParse(date).success) return refuse('badDate');
  const coming = new Set(children);
  if (coming.size === 0) return refuse('playerCount');
  if (coming.size > MAX_SEATS) return refuse('tableFull');
  if (!children.every((id) => group.players.some((child) => child.id === id))) return refuse('unknownChild');

  const sitting: Sitting = {
    number: group.sessions + 1,
    date,
    attendance: [],
    objectives: [],
    marks: [],
    marksMade: 0,
    encounters: [],
    foeRolls: 0,
    ended: false,
  };
  for (const id of coming) welcome(sitting, childOf(group, id));
  group.currentSession = sitting;
  copyObjectives(group);
  return done([]);
}

/** Takes an ended sitting out of the group, to be kept as a record. This is not a step, and is not undone. */
export function closeSitting(group: Group): Sitting | null {
  const sitting = group.currentSession;
  if (!sitting?.ended) return null;
  Object.assign(group, { currentSession: null, sessions: sitting.number, lastDate: sitting.date });
  return sitting;
}
