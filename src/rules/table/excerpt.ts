// One child's part of a group's records, with nothing of any other child.
import { seeded } from '../common/random';
import { isNamed } from './mentions';
import { type Both, onBoth, opposite } from './merge/copy';
import { type Address, addressOf, keyOf, type Kind } from './merge/facts';
import { renamed } from './merge/renaming';
import { digest, withoutDigests } from './merge/versions';
import { appliesTo } from './objectives';
import { OTHER_HELPERS } from './programme';
import { allSittings, attendanceOf, type Child, childOf, type Dossier, type Group, type Sitting } from './state';
import { allMonsters } from './trade';

/** The group's own. An excerpt has stand-ins for them. */
const GROUPS_OWN: readonly Kind[] = ['name', 'journey', 'shelf', 'battle'];

function monstersNamedIn(dossier: Dossier): string[] {
  const held = dossier.group.players.flatMap((child) => [...allMonsters(child), ...(child.moved?.away?.took ?? [])]);
  const grown = allSittings(dossier).flatMap(({ attendance }) => attendance.flatMap(({ growth }) => growth));
  return [...held.map(({ id }) => id), ...grown.map(({ monster }) => monster)];
}

/** A monstrinho's id names the child who caught it. A device that knows the id can tell it from this. */
function aliasOf(monster: string): string {
  return `given${digest(monster)}`;
}

/** Two copies of a group, in which a monstrinho that an excerpt has renamed has its own id again. */
export function withoutAliases(dossiers: Both<Dossier>): Both<Dossier> {
  const named = onBoth((side) => new Set(monstersNamedIn(dossiers[side])));
  return onBoth((side) => {
    const known = [...named[opposite(side)]].filter((id) => named[side].has(aliasOf(id)) && !named[side].has(id));
    return renamed(dossiers[side], new Map(known.map((id) => [aliasOf(id), id])));
  });
}

function isAdult(helper: string | undefined): boolean {
  return OTHER_HELPERS.some((other) => other === helper);
}

function ownPartOf(sitting: Sitting, child: string, number: number): Sitting {
  const marks = sitting.marks.filter((mark) => mark.child === child);
  const attendance = sitting.attendance
    .filter((entry) => entry.child === child)
    .map(({ helper, ...entry }) => ({ ...entry, ...(isAdult(helper) && { helper }) }));
  return {
    ...sitting,
    number,
    attendance,
    objectives: sitting.objectives.filter((objective) => appliesTo(objective, child)),
    marks,
    marksMade: Math.max(0, ...marks.map(({ id }) => id)),
    ...(sitting.attendance.length > 1 && { encounters: [], foeRolls: 0 }),
  };
}

/** A group of one, under the child's name, with the sittings that she came to. It merges back into the whole. */
export function excerptOf(dossier: Dossier, id: string): Dossier {
  const whole = dossier.group;
  const child = childOf(whole, id);
  const attended = allSittings(dossier).filter((sitting) => attendanceOf(sitting, id));
  const parts = attended.map((sitting, place) => ownPartOf(sitting, id, place + 1));
  const open = parts.find((sitting) => sitting.id === whole.currentSession?.id) ?? null;
  const sittings = parts.filter((sitting) => sitting !== open);
  // Field by field, so that one that is added to a group stays out until it is known to hold no other child.
  const group: Group = {
    id: whole.id,
    name: child.name,
    players: [child],
    objectives: whole.objectives.filter((objective) => appliesTo(objective, id)),
    sessions: sittings.length,
    lastDate: sittings.at(-1)?.date ?? null,
    currentSession: open,
    currentEncounter: null,
    shelved: null,
    config: whole.config,
    random: seeded(parseInt(digest(id), 36) >>> 1),
    battles: child.lastWild,
    isExcerpt: true,
  };

  const sittingsById = new Map(attended.map((sitting) => [sitting.id, sitting]));
  const isHers = ({ kind, sitting, child: owner }: Address): boolean => {
    const own = sitting ? sittingsById.get(sitting) : undefined;
    if (GROUPS_OWN.includes(kind) || (owner && owner !== id)) return false;
    if (kind === 'helper') return own !== undefined && isAdult(attendanceOf(own, id)?.helper);
    if (kind === 'course') return own?.attendance.length === 1;
    // Of a sitting that she is not in, only that she was struck off it.
    return !sitting || own !== undefined || (owner === id && kind !== 'copy');
  };
  const versions = Object.entries(dossier.versions ?? {})
    .filter(([key]) => isHers(addressOf(key)))
    // An earlier answer may have been a child.
    .map(([key, version]) => [key, addressOf(key).kind === 'helper' ? withoutDigests(version) : version] as const);
  const notes = dossier.notes.filter((note) => note.child === id);
  const excerpt = structuredClone({ group, sittings, notes, versions: Object.fromEntries(versions) });
  const isOwnCatch = (monster: string): boolean => monster.replace(/-\d+$/, '') === id || monster.startsWith('given');
  const foreign = monstersNamedIn(excerpt).filter((monster) => !isOwnCatch(monster));
  return renamed(excerpt, new Map(foreign.map((monster) => [monster, aliasOf(monster)])));
}

/** A text of an excerpt in which another child seems to be named. */
export interface Leak {
  where: 'note' | 'plan' | 'objective' | 'nickname';
  text: string;
  names: string[];
  /** A note's. */
  sitting?: string;
}

export function leaksIn(excerpt: Dossier, others: readonly Child[]): Leak[] {
  const { group, notes } = excerpt;
  const wordings = [...group.objectives, ...allSittings(excerpt).flatMap(({ objectives }) => objectives)];
  return group.players.flatMap((child) => {
    const { goals = [], lines = [], conclusion = '' } = child.plan ?? {};
    const from = (where: Leak['where'], texts: readonly string[]): Omit<Leak, 'names'>[] =>
      [...new Set(texts)].map((text) => ({ where, text }));
    const texts = [
      ...notes.map(({ text, sitting }) => ({ where: 'note' as const, text, sitting })),
      ...from('plan', [...goals.map(({ target }) => target), ...lines.map(({ text }) => text), conclusion]),
      ...from(
        'objective',
        wordings.map(({ text }) => text),
      ),
      ...from(
        'nickname',
        allMonsters(child).map(({ name }) => name),
      ),
    ];
    return texts.flatMap((one) => {
      const names = others.filter((other) => isNamed(one.text, other.name, child.name)).map(({ name }) => name);
      return names.length > 0 ? [{ ...one, names: [...new Set(names)] }] : [];
    });
  });
}

/** With their versions, so that a merge does not take them for deleted. */
export function withoutNotes(excerpt: Dossier, sittings: readonly (string | undefined)[]): Dossier {
  const left = excerpt.notes.filter(({ sitting }) => sittings.includes(sitting));
  const keys = left.map((note) => keyOf('note', note));
  const versions = Object.entries(excerpt.versions ?? {}).filter(([key]) => !keys.includes(key));
  return {
    ...excerpt,
    notes: excerpt.notes.filter((note) => !left.includes(note)),
    versions: Object.fromEntries(versions),
  };
}
