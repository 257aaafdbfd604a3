// A group's records as small facts, each of which is changed, and merged, by itself.
import type { Plan } from '../plan';
import {
  allSittings,
  type Attendance,
  type Bout,
  type Child,
  type Dossier,
  type Group,
  type Mark,
  type Objective,
  type Sitting,
} from '../state';

// What is left when these are taken out is one fact, so a field that is added later is merged with it.
const NOT_GAME = ['id', 'name', 'portrait', 'colour', 'plan', 'archived', 'pictures', 'sittings', 'joined'] as const;
const NOT_TALLY = ['child', 'cameAt', 'leftAt', 'feeling', 'helper'] as const;
const NOT_COURSE = [
  'id',
  'number',
  'date',
  'attendance',
  'objectives',
  'marks',
  'marksMade',
  'beganAt',
  'endedAt',
] as const;
const NOT_SHELF = [
  ...(['id', 'name', 'players', 'objectives', 'sessions', 'lastDate', 'currentSession', 'currentEncounter'] as const),
  ...(['config', 'journey', 'jar', 'isExcerpt'] as const),
] as const;

export type Game = Omit<Child, (typeof NOT_GAME)[number]>;

/** Each kind of fact, and its value. */
export interface Values {
  name: string;
  setting: unknown;
  journey: Pick<Group, 'journey' | 'jar'>;
  shelf: Omit<Group, (typeof NOT_SHELF)[number]>;
  battle: Bout | null;
  objective: Omit<Objective, 'id' | 'child' | 'active'>;
  ticked: boolean;
  child: true;
  look: Pick<Child, 'name' | 'portrait' | 'colour' | 'class'>;
  archived: true;
  pictures: boolean;
  game: Game;
  goal: Omit<Plan['goals'][number], 'objective'>;
  line: Plan['lines'][number];
  conclusion: string;
  sitting: true;
  date: string;
  beganAt: string;
  endedAt: string;
  open: boolean;
  course: Omit<Sitting, (typeof NOT_COURSE)[number]>;
  /** A sitting's copy of an objective. */
  copy: Omit<Objective, 'id' | 'child'>;
  came: true;
  cameAt: string | null;
  leftAt: string | null;
  feeling: Attendance['feeling'];
  helper: string;
  tally: Omit<Attendance, (typeof NOT_TALLY)[number]>;
  mark: true;
  note: string;
}
export type Kind = keyof Values;

/** What a fact is about. It holds ids, and never a name or a text. */
export interface Place {
  sitting?: string;
  child?: string | null;
  objective?: string;
  item?: string;
}

export interface Address extends Place {
  kind: Kind;
}

export interface Fact {
  address: Address;
  value: unknown;
  json: string;
}
export type Facts = Map<string, Fact>;
type Add = <Of extends Kind>(kind: Of, place: Place, value: Values[Of] | undefined) => void;

export function keyOf(kind: Kind, { sitting, child, objective, item }: Place = {}): string {
  return `${kind}/${[sitting, child, objective, item].join('/').replace(/\/+$/, '')}`;
}

export function addressOf(key: string): Address {
  const [kind, sitting, child, objective, item] = key.split('/');
  return { kind: kind as Kind, sitting, child, objective, item };
}

/** The same text for equal values, whatever the order of their fields. */
export function jsonOf(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(jsonOf).join()}]`;
  const fields = Object.entries(value).flatMap(([key, part]) => (part === undefined ? [] : `"${key}":${jsonOf(part)}`));
  return `{${fields.sort().join()}}`;
}

export function without<Whole extends object, Key extends keyof Whole>(
  whole: Whole,
  keys: readonly Key[],
): Omit<Whole, Key> {
  const rest = { ...whole };
  for (const key of keys) Reflect.deleteProperty(rest, key);
  return rest;
}

/** A sitting's copy of an objective under older words has a longer id, which starts with the objective's. */
export function stemOf(objective: string): string {
  return objective.replace(/-.*/, '');
}

/** A mark of the first release has no tag. It goes by the number that it was given, and what it was given for. */
export function tagOf({ tag, id, points }: Mark): string {
  return tag ?? `${id}.${points}`;
}

export function placeOfMark(sitting: string, mark: Mark): Place {
  const item = tagOf(mark);
  return { sitting, child: mark.child, objective: item.includes('.') ? stemOf(mark.objective) : '', item };
}

function addChild(add: Add, whole: Child): void {
  const { id: child, name, portrait, colour, plan } = whole;
  add('child', { child }, true);
  add('look', { child }, { name, portrait, colour, class: whole.class });
  add('archived', { child }, whole.archived || undefined);
  add('pictures', { child }, whole.pictures);
  add('game', { child }, without(whole, NOT_GAME));
  for (const { objective, ...goal } of plan?.goals ?? []) add('goal', { child, objective }, goal);
  for (const line of plan?.lines ?? []) add('line', { child, item: line.id }, line);
  add('conclusion', { child }, plan?.conclusion || undefined);
}

function addSitting(add: Add, whole: Sitting, isOpen: boolean): void {
  const sitting = whole.id;
  add('sitting', { sitting }, true);
  add('open', { sitting }, isOpen);
  add('course', { sitting }, without(whole, NOT_COURSE));
  for (const kind of ['date', 'beganAt', 'endedAt'] as const) add(kind, { sitting }, whole[kind]);
  for (const { id, child, ...copy } of whole.objectives) add('copy', { sitting, child, objective: id }, copy);
  for (const mark of whole.marks) add('mark', placeOfMark(sitting, mark), true);
  for (const attendance of whole.attendance) {
    const place = { sitting, child: attendance.child };
    add('came', place, true);
    add('tally', place, without(attendance, NOT_TALLY));
    for (const kind of ['cameAt', 'leftAt', 'feeling', 'helper'] as const) add(kind, place, attendance[kind]);
  }
}

function addGroup(add: Add, group: Group): void {
  add('name', {}, group.name);
  add('journey', {}, { journey: group.journey, jar: group.jar });
  add('shelf', {}, without(group, NOT_SHELF));
  add('battle', {}, group.currentEncounter);
  for (const [item, value] of Object.entries(group.config)) add('setting', { item }, value);
  for (const { id, child, active, ...objective } of group.objectives) {
    add('objective', { child, objective: id }, objective);
    add('ticked', { child, objective: id }, active);
  }
  for (const child of group.players) addChild(add, child);
}

/** Of as much of a dossier as is given. */
export function factsOf({ group, sittings = [], notes = [] }: Partial<Dossier>): Facts {
  const facts: Facts = new Map();
  const add: Add = (kind, place, value) => {
    if (value !== undefined) facts.set(keyOf(kind, place), { address: { kind, ...place }, value, json: jsonOf(value) });
  };
  if (group) addGroup(add, group);
  for (const sitting of group ? allSittings({ group, sittings }) : sittings)
    addSitting(add, sitting, sitting === group?.currentSession);
  for (const { sitting, child, text } of notes) add('note', { sitting, child }, text);
  return facts;
}
