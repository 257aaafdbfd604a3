// A group's children, and the opening and closing of its sittings.
import type { TextKey } from '../common/text-key';
import { done, refuse } from '../common/outcome';
import { seeded } from '../common/random';
import { ClassId, MAX_SEATS, newPlayer, restTeam } from '../monstrinhomon';
import { monsterIdOf } from '../monstrinhomon/player';
import type { ActionOf, Stepped } from './actions';
import type { TableContent } from './content';
import { travel } from './journey';
import { copyObjectives, objectivesOf } from './objectives';
import { Plan } from './plan';
import { timeIn } from './schedule';
import {
  type Attendance,
  attendanceOf,
  Child,
  CHILD_COLOURS,
  childOf,
  Day,
  enrolled,
  type Group,
  MAX_CHILDREN,
  MAX_ON_RECORD,
  type Sitting,
  Text,
} from './state';

export function newGroup(
  { id, name, seed, wordsOf }: { id: string; name: string; seed: number; wordsOf: (key: TextKey) => string },
  content: TableContent,
): Group {
  const objectives = content.examples.map(({ text, ...example }, index) => ({
    ...example,
    id: `o${index + 1}`,
    text: wordsOf(text),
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

/** A new class starts the child afresh, so it is only for one who has nothing to lose. */
export function mayChangeClass(child: Child): boolean {
  const [starter, ...others] = [...child.team, ...child.box];
  const hasEarned = others.length + child.keepsakes.length + child.afterlifeCurrency > 0;
  return (
    child.sittings === 0 && !child.moved && !hasEarned && child.joined === 1 && starter?.id === monsterIdOf(child, 1)
  );
}

export function hasPlace(group: Group): boolean {
  return enrolled(group).length < MAX_CHILDREN && group.players.length < MAX_ON_RECORD;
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
    if (!hasPlace(group)) return refuse('groupFull');
    const colour = nextColour(enrolled(group).map((child) => child.colour));
    group.players.push({
      ...starting(action.newId),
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
  if (child.class !== classId && !mayChangeClass(child)) return refuse('classIsSet');
  Object.assign(child, child.class === classId ? {} : starting(child.id), { name, portrait });
  return done([]);
}

export function savePlan(group: Group, action: ActionOf<'savePlan'>): Stepped {
  const child = group.players.find(({ id }) => id === action.child);
  if (!child) return refuse('unknownChild');
  const plan = Plan.safeParse(action.plan).data;
  if (!plan) return refuse('badPlan');
  child.plan = plan;
  return done([]);
}

export function enrol(sitting: Sitting, child: Child, here: boolean): Attendance {
  const attendance = {
    child: child.id,
    here,
    paidPoints: 0,
    coinsReturned: 0,
    catches: [],
    growth: [],
    battles: 0,
    trades: 0,
  };
  child.sittings++;
  sitting.attendance.push(attendance);
  return attendance;
}

/** Those that fainted last time have woken. */
export function welcome(sitting: Sitting, child: Child): Attendance {
  restTeam(child);
  return enrol(sitting, child, true);
}

/** The child never came to this sitting. What she gained there stays hers. */
export function strikeOff(group: Group, sitting: Sitting, id: string): void {
  const child = group.players.find((player) => player.id === id);
  if (child && attendanceOf(sitting, id)) child.sittings = Math.max(0, child.sittings - 1);
  sitting.attendance = sitting.attendance.filter((entry) => entry.child !== id);
  sitting.marks = sitting.marks.filter((mark) => mark.child !== id);
  for (const other of sitting.attendance) if (other.helper === id) delete other.helper;
}

export function begin(group: Group, { date, children, newId, now }: ActionOf<'begin'>, content: TableContent): Stepped {
  if (group.currentSession) return refuse('sittingOpen');
  if (!Day.safeParse(date).success) return refuse('badDate');
  const coming = new Set(children);
  if (coming.size === 0) return refuse('playerCount');
  if (coming.size > MAX_SEATS) return refuse('tableFull');
  if (!children.every((id) => enrolled(group).some((child) => child.id === id))) return refuse('unknownChild');

  const beganAt = timeIn({ date }, now);
  const sitting: Sitting = {
    id: newId,
    number: group.sessions + 1,
    date,
    attendance: [],
    objectives: [],
    marks: [],
    marksMade: 0,
    encounters: [],
    foeRolls: 0,
    ended: false,
    ...(beganAt && { beganAt }),
  };
  for (const id of coming) welcome(sitting, childOf(group, id));
  group.currentSession = sitting;
  copyObjectives(group);
  // A stop that is done is left with the next sitting.
  travel(group, content);
  return done([]);
}

/** Drops what only an open sitting needs. */
export function fileAway(sitting: Sitting): void {
  sitting.ended = true;
  sitting.objectives = objectivesOf(sitting);
  for (const attendance of sitting.attendance) {
    delete attendance.waited;
    delete attendance.boostedIn;
  }
}

/** Takes an ended sitting out of the group, to be kept as a record. This is not a step, and is not undone. */
export function closeSitting(group: Group): Sitting | null {
  const sitting = group.currentSession;
  if (!sitting?.ended) return null;
  fileAway(sitting);
  Object.assign(group, { currentSession: null, sessions: sitting.number, lastDate: sitting.date });
  return sitting;
}
