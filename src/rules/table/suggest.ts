import { at, clamp, lookUp } from '../common/lists';
import { nextSeed, seeded } from '../common/random';
import { canFight, type Encounter, EncounterKind, MAX_LEVEL, type Species, suggestEncounter } from '../monstrinhomon';
import type { TableContent } from './content';
import { suitFoes } from './foes';
import { foesAhead, journeyOf, stopOf } from './journey';
import { activeMonster } from './marks';
import { scheduledBattle } from './schedule';
import { type Child, type Group, present } from './state';

/** How the therapist has changed a suggestion. */
export interface Wishes {
  /** Who meets the wild. */
  child?: string;
  /** Added to the foes' level. */
  levels?: number;
  /** So many species on, or back, from the suggested one. */
  turns?: number;
}

export interface Proposal {
  encounter: Encounter;
  children: Child[];
  minutes: number;
}

const ROLES: Record<'wild' | 'boss', readonly Species['role'][]> = {
  wild: ['wild', 'secret'],
  boss: ['boss', 'lastBoss'],
};

/** Who can fight, starting with whoever has waited longest for a wild. */
export function wildQueue(group: Group): Child[] {
  return present(group)
    .filter(canFight)
    .sort((a, b) => a.lastWild - b.lastWild);
}

/** A few wilds, a trainer, a few wilds, a boss: nobody waits long, and the sitting builds up. */
function usualKind(group: Group, content: TableContent): EncounterKind {
  const kinds = group.currentSession?.encounters.map(({ kind }) => kind) ?? [];
  const lastTogether = kinds.findLastIndex((kind) => kind !== 'wild');
  if (kinds.length - 1 - lastTogether < content.wildsInARow) return 'wild';
  return kinds[lastTogether] === 'trainer' ? 'boss' : 'trainer';
}

function likelyMinutes(group: Group, kind: EncounterKind, { pace }: TableContent): number {
  const children = kind === 'wild' ? 1 : wildQueue(group).length;
  const roundSeconds = children * pace.childTurnSeconds + (kind === 'trainer' ? children : 1) * pace.foeTurnSeconds;
  return Math.ceil((pace.rounds[kind] * roundSeconds + pace.ceremonySeconds) / 60);
}

export interface Suggestion {
  kind: EncounterKind;
  /** By the timer: whether there is time for another after it, for it alone, or for none. */
  time: 'plenty' | 'last' | 'up';
}

/** What the schedule has next, or else what usually comes. With a timer it fits, and leaves time for the stop's foe. */
export function suggest(group: Group, content: TableContent, minutesLeft = Infinity): Suggestion {
  const wanted = EncounterKind.safeParse(scheduledBattle(group)).data ?? usualKind(group, content);
  const minutes = (kind: EncounterKind): number => likelyMinutes(group, kind, content);
  const free = minutesLeft - content.pace.closingMinutes;
  const isFoeDue = stopOf(group, content) !== undefined && !journeyOf(group).foeBeaten;
  const fits = (kind: EncounterKind): boolean =>
    minutes(kind) + (isFoeDue && kind !== 'boss' ? minutes('boss') : 0) <= free;
  const kind = [wanted, 'wild' as const].find(fits) ?? (isFoeDue && minutes('boss') <= minutesLeft ? 'boss' : 'wild');
  if (kind === 'wild' && minutes(kind) > free) return { kind, time: 'up' };
  return { kind, time: minutes(kind) + minutes('wild') > free ? 'last' : 'plenty' };
}

/** Null when nobody can fight. It draws from a copy of the generator, so looking changes nothing. */
export function propose(group: Group, kind: EncounterKind, wishes: Wishes, content: TableContent): Proposal | null {
  const { child, levels = 0, turns = 0 } = wishes;
  const queue = wildQueue(group);
  const first = queue.find(({ id }) => id === child) ?? queue[0];
  if (!first) return null;
  const children = kind === 'wild' ? [first] : present(group).filter(canFight);

  const { species } = content.monstrinhomon;
  const random = seeded(nextSeed({ ...group.random }) ^ (kind === 'trainer' ? turns + 1 : 0));
  const strengths = children.map((one) => clamp(activeMonster(group, one).level + levels, 1, MAX_LEVEL));
  const encounter = suggestEncounter(random, kind, strengths, content.monstrinhomon);
  suitFoes(encounter, group, first, random, content);
  if (kind !== 'trainer') {
    const foe = at(encounter.foes, 0);
    const ahead = foesAhead(group, content);
    const choices = Object.keys(species).filter(
      (id) => id === foe.species || (ROLES[kind].includes(lookUp(species, id).role) && !ahead.includes(id)),
    );
    foe.species = choices.at((choices.indexOf(foe.species) + turns) % choices.length) ?? foe.species;
  }
  return { encounter, children, minutes: likelyMinutes(group, kind, content) };
}

/** The child's fighter has outgrown the wilds: time to raise a new catch. */
export function isVeteran(group: Group, child: Child, content: TableContent): boolean {
  return activeMonster(group, child).level > content.veteranLevel;
}
