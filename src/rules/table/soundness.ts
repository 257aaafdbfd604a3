// What a schema cannot see: ids that must name something, in the records or in the content.
import type { Monster } from '../monstrinhomon';
import type { TableContent } from './content';
import {
  allSittings,
  type Bout,
  type Child,
  type Dossier,
  enrolled,
  type Group,
  MAX_CHILDREN,
  type Sitting,
} from './state';
import { allMonsters } from './trade';

function allIn(table: object, ids: readonly string[]): boolean {
  return ids.every((id) => Object.hasOwn(table, id));
}

function areDistinct(ids: readonly unknown[]): boolean {
  return new Set(ids).size === ids.length;
}

function speciesOf(monsters: readonly Pick<Monster, 'monsterId'>[]): string[] {
  return monsters.map(({ monsterId }) => monsterId);
}

function isSoundChild(child: Child, { monstrinhomon, keepsakes }: TableContent): boolean {
  const species = [...speciesOf(allMonsters(child)), ...child.album.seen, ...child.album.caught];
  return (
    child.team.length > 0 &&
    allIn(monstrinhomon.species, species) &&
    allIn(monstrinhomon.items, Object.keys(child.bag)) &&
    allIn(keepsakes, child.keepsakes)
  );
}

function isSoundSitting({ attendance, marks, objectives }: Sitting, group: Group, content: TableContent): boolean {
  const came = attendance.map(({ child }) => child);
  const species = attendance.flatMap(({ catches, growth }) => speciesOf([...catches, ...growth]));
  return (
    areDistinct(came) &&
    came.every((id) => group.players.some((child) => child.id === id)) &&
    marks.every((mark) => came.includes(mark.child) && objectives.some(({ id }) => id === mark.objective)) &&
    allIn(content.monstrinhomon.species, species)
  );
}

function isSoundBout({ battle, children }: Bout, { monstrinhomon }: TableContent): boolean {
  const { phase, seats, foes } = battle;
  const attempt = 'attempt' in phase ? phase.attempt : undefined;
  const slots = [
    ...battle.queue.map((index) => ({ side: battle.side, index })),
    ...('seat' in phase ? [{ side: 'players', index: phase.seat }] : []),
    ...(attempt ? [attempt.by] : []),
    ...(attempt?.type === 'blow' ? attempt.targets : []),
    ...(attempt?.type === 'blow' && attempt.partner !== undefined ? [{ side: 'players', index: attempt.partner }] : []),
  ];
  const skills = [...foes.map(({ windUp }) => windUp), attempt?.type === 'blow' ? attempt.skill : null];
  return (
    children.length === seats.length &&
    (phase.type === 'over') === (battle.result !== null) &&
    slots.every(({ side, index }) => index < (side === 'players' ? seats : foes).length) &&
    allIn(monstrinhomon.regions, [battle.region]) &&
    allIn(monstrinhomon.species, speciesOf(foes.map(({ monster }) => monster))) &&
    skills.every((skill) => skill === null || allIn(monstrinhomon.skills, [skill]))
  );
}

function isSeated(group: Group, { battle, children }: Bout): boolean {
  return battle.seats.every(({ monster }, seat) => {
    const child = group.players.find(({ id }) => id === children[seat]);
    return child?.team.some(({ id }) => id === monster);
  });
}

function isSoundProgramme({ journey, retry }: Group, { stops, monstrinhomon }: TableContent): boolean {
  const { foes = [], region } = retry?.encounter ?? {};
  return (
    (journey?.stop ?? 0) < stops.length &&
    allIn(monstrinhomon.regions, region ? [region] : []) &&
    foes.every(({ species }) => allIn(monstrinhomon.species, [species]))
  );
}

type Flaw = 'children' | 'sittings' | 'battle' | 'journey';

/** The part of a group's records that does not hold together, if any. */
export function flawOf({ group, sittings }: Pick<Dossier, 'group' | 'sittings'>, content: TableContent): Flaw | null {
  const { players, objectives, currentSession, currentEncounter, shelved } = group;
  const ids = [...players, ...objectives, ...players.flatMap(allMonsters)].map(({ id }) => id);
  const hasOwner = ({ child }: { child: string | null }): boolean => !child || players.some(({ id }) => id === child);
  if (!areDistinct(ids) || !objectives.every(hasOwner) || !players.every((child) => isSoundChild(child, content)))
    return 'children';
  if (enrolled(group).length > MAX_CHILDREN) return 'children';

  const all = allSittings({ group, sittings });
  const isNumbered =
    areDistinct(all.map(({ number }) => number)) &&
    areDistinct(all.map(({ id }) => id)) &&
    sittings.every((one) => one.number <= group.sessions);
  if (!isNumbered || !all.every((sitting) => isSoundSitting(sitting, group, content))) return 'sittings';

  if (!isSoundProgramme(group, content)) return 'journey';
  if (shelved && !isSoundBout(shelved, content)) return 'battle';
  if (!currentEncounter) return null;
  return currentSession && isSoundBout(currentEncounter, content) && isSeated(group, currentEncounter)
    ? null
    : 'battle';
}
