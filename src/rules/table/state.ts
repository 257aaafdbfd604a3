import { z } from 'zod';
import { Random } from '../common/random';
import { Battle, BattleResult, EncounterKind, Level, MAX_SEATS, Player } from '../monstrinhomon';
import { Versions } from './merge/versions';
import { Plan } from './plan';
import { HOWS, ProgrammeAttendance, ProgrammeChild, ProgrammeConfig, ProgrammeGroup, SETBACKS } from './programme';

/** Six sit at the table; a group also keeps those who come on other days. An archived child takes no place. */
export const MAX_CHILDREN = 12;
/** With the archived. A merge may join two groups that each have as many. */
export const MAX_ON_RECORD = 100;
export const MAX_OBJECTIVES = 60;
export const LONGEST_TEXT = 200;
export const LONGEST_NOTE = 4000;
/** A merge keeps both devices' notes in one, so it may be longer than she can type. */
export const LONGEST_KEPT_NOTE = 10 * LONGEST_NOTE;

/** An excerpt's name, once the child that it went by has been deleted. */
export const NAMELESS = '?';

export const CHILD_COLOURS = ['gold', 'blue', 'rose', 'lime', 'salmon', 'plum', 'green', 'cream'] as const;
export const PORTRAITS = [
  'puffs',
  'fringe',
  'braids',
  'curls',
  'bob',
  'cap',
  'scarf',
  'spikes',
  'afro',
  'ponytail',
  'muffs',
  'bowl',
  'pigtails',
  'fade',
  'waves',
  'beanie',
] as const;
export const OBJECTIVE_ICONS = [
  'hourglass',
  'voice',
  'heart',
  'hand',
  'ear',
  'breath',
  'smile',
  'gift',
  'bulb',
  'sprout',
  'puzzle',
  'eye',
] as const;
export const WEIGHTS = [1, 2, 3] as const;

const Amount = z.int().nonnegative();
const Positive = z.int().positive();
const Id = z.string().regex(/^[a-z\d]{1,32}$/);
export const Text = z.string().trim().min(1).max(LONGEST_TEXT);
export const Day = z.iso.date();
/** On the device's clock, as 14:05. */
export const Time = z.iso.time({ precision: -1 });

export const Child = Player.extend({
  name: Text,
  portrait: z.enum(PORTRAITS),
  colour: z.enum(CHILD_COLOURS),
  keepsakes: z.array(z.string()),
  /** How many sittings the child has come to. */
  sittings: Amount,
  /** The group's count of battles when this child last met a wild. */
  lastWild: Amount,
  plan: Plan.optional(),
  /** No longer comes. The records stay. */
  archived: z.boolean().optional(),
  /** For each return to this group, the day of its last sitting before that. */
  returns: z.array(Day).optional(),
  /** For a child who has been in several groups. `self` is the same in each, and all but one of them are `away`. */
  moved: z
    .strictObject({
      self: z.string(),
      times: Positive,
      away: z
        .strictObject({ group: Id, took: z.array(z.strictObject({ id: z.string(), monsterId: z.string() })) })
        .optional(),
    })
    .optional(),
  ...ProgrammeChild.shape,
});
export type Child = z.infer<typeof Child>;

export const Objective = z.strictObject({
  id: z.string(),
  text: Text,
  weight: z.literal(WEIGHTS),
  icon: z.enum(OBJECTIVE_ICONS),
  /** Null for the whole group. The wording of one child's is private. */
  child: z.string().nullable(),
  /** Ticked for today. */
  active: z.boolean(),
});
export type Objective = z.infer<typeof Objective>;

export const Mark = z.strictObject({
  id: Positive,
  child: z.string(),
  objective: z.string(),
  /** The weight when it was marked. */
  points: z.literal(WEIGHTS),
  /** Missing for one that does not say. See `worthOf`. */
  how: z.enum(HOWS).optional(),
  /** Tells it from a mark that another device gave the same `id`. See `tagOf`. */
  tag: z
    .string()
    .regex(/^[a-z\d.]{1,32}$/)
    .optional(),
});
export type Mark = z.infer<typeof Mark>;

/** One child's sitting. */
export const Attendance = z.strictObject({
  child: z.string(),
  /** False for one who has left early. */
  here: z.boolean(),
  /** The most points reached, up to which medals have been paid. */
  paidPoints: Amount,
  /** Afterlife coins taken back with a removed mark, which are due again if the medal is. */
  coinsReturned: Amount,
  catches: z.array(z.strictObject({ monsterId: z.string(), level: Level })),
  growth: z.array(z.strictObject({ monster: z.string(), monsterId: z.string(), from: Level, to: Level })),
  battles: Amount,
  trades: Amount,
  /** For a child who came after the sitting began, or left before its end. */
  cameAt: Time.nullable().optional(),
  leftAt: Time.nullable().optional(),
  ...ProgrammeAttendance.shape,
});
export type Attendance = z.infer<typeof Attendance>;

export const Sitting = z.strictObject({
  id: Id,
  /** Its place among the group's sittings, which changes if an earlier one is deleted. */
  number: Positive,
  date: Day,
  attendance: z.array(Attendance),
  /** Copies, so that a later change to an objective does not rewrite the past. See `objectivesOf`. */
  objectives: z.array(Objective),
  marks: z.array(Mark),
  marksMade: Amount,
  /** The result is null for a battle that the therapist ended or shelved. */
  encounters: z.array(z.strictObject({ kind: EncounterKind, result: BattleResult.nullable() })),
  /** Counts whose turn it is to roll for a wild. */
  foeRolls: Amount,
  /** The summary is showing. */
  ended: z.boolean(),
  /** Missing where they are not known, as for a sitting that was ended on a later day. */
  beganAt: Time.optional(),
  endedAt: Time.optional(),
  /** The place in the schedule of what is on now. */
  step: Amount.optional(),
});
export type Sitting = z.infer<typeof Sitting>;

/** A battle, and the child in each of its seats. */
export const Bout = z.strictObject({
  battle: Battle,
  children: z.array(z.string()).min(1).max(MAX_SEATS),
  /** Once shelved: in which sitting, as which of its encounters, and for whom it has been counted there. */
  counted: z.strictObject({ sitting: Id, encounter: Amount, children: z.array(z.string()) }).optional(),
  setback: z.enum(SETBACKS).optional(),
});
export type Bout = z.infer<typeof Bout>;

export const Config = z.strictObject({
  calm: z.boolean(),
  /** Who uses the real d20. With `all`, the children who wait roll for a wild. */
  rolls: Battle.shape.enteredRolls,
  /** Foes show their next move, from the next battle on. */
  patterns: z.boolean().optional(),
  ...ProgrammeConfig.shape,
});
export type Config = z.infer<typeof Config>;

/** The rule book's GameState. Its monsters are with their players, and each past session is a record of its own. */
export const Group = z.strictObject({
  id: Id,
  name: Text,
  players: z.array(Child).max(2 * MAX_ON_RECORD),
  /** A merge may bring more than she could add. */
  objectives: z.array(Objective).max(4 * MAX_OBJECTIVES),
  /** How many sittings have been closed. */
  sessions: Amount,
  lastDate: Day.nullable(),
  currentSession: Sitting.nullable(),
  currentEncounter: Bout.nullable(),
  shelved: Bout.nullable(),
  config: Config,
  random: Random,
  battles: Amount,
  /** It came from one child's export, and is only a part of the group with its id. */
  isExcerpt: z.literal(true).optional(),
  ...ProgrammeGroup.shape,
});
export type Group = z.infer<typeof Group>;

export const Note = z.strictObject({ child: z.string(), sitting: Id, text: z.string().max(LONGEST_KEPT_NOTE) });
export type Note = z.infer<typeof Note>;

/** All that is kept about a group. */
export const Dossier = z.strictObject({
  group: Group,
  sittings: z.array(Sitting),
  notes: z.array(Note),
  versions: Versions.optional(),
});
export type Dossier = z.infer<typeof Dossier>;

export function childOf(group: Group, id: string): Child {
  const child = group.players.find((player) => player.id === id);
  if (!child) throw new RangeError(`No child "${id}" in the group`);
  return child;
}

export function attendanceOf(sitting: Sitting, child: string): Attendance | undefined {
  return sitting.attendance.find((entry) => entry.child === child);
}

/** The children who still come. */
export function enrolled({ players }: Group): Child[] {
  return players.filter(({ archived }) => !archived);
}

/** The children at the table now, in the group's order. */
export function present({ players, currentSession }: Group): Child[] {
  return players.filter(({ id }) => currentSession && attendanceOf(currentSession, id)?.here);
}

export function presentChild(group: Group, id: string): Child | undefined {
  return present(group).find((child) => child.id === id);
}

export function seated(group: Group, { children }: Bout): Child[] {
  return children.map((id) => childOf(group, id));
}

/** Oldest first, with the one that is under way. */
export function allSittings({ group, sittings }: Pick<Dossier, 'group' | 'sittings'>): Sitting[] {
  return [...sittings, ...(group.currentSession ? [group.currentSession] : [])];
}
