import { at, clamp, lookUp } from '../common/lists';
import { nextSeed, seeded } from '../common/random';
import {
  canFight,
  type Encounter,
  type EncounterKind,
  MAX_LEVEL,
  type Species,
  suggestEncounter,
} from '../monstrinhomon';
import type { TableContent } from './content';
import { activeMonster } from './marks';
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
export function suggestedKind(group: Group, content: TableContent): EncounterKind {
  const kinds = group.currentSession?.encounters.map(({ kind }) => kind) ?? [];
  const lastTogether = kinds.findLastIndex((kind) => kind !== 'wild');
  if (kinds.length - 1 - lastTogether < content.wildsInARow) return 'wild';
  return kinds[lastTogether] === 'trainer' ? 'boss' : 'trainer';
}

function likelyMinutes({ kind, foes }: Encounter, children: number, { pace }: TableContent): number {
  const roundSeconds = children * pace.childTurnSeconds + foes.length * pace.foeTurnSeconds;
  return Math.ceil((pace.rounds[kind] * roundSeconds + pace.ceremonySeconds) / 60);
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
  if (kind !== 'trainer') {
    const foe = at(encounter.foes, 0);
    const choices = Object.keys(species).filter((id) => ROLES[kind].includes(lookUp(species, id).role));
    foe.species = choices.at((choices.indexOf(foe.species) + turns) % choices.length) ?? foe.species;
  }
  return { encounter, children, minutes: likelyMinutes(encounter, children.length, content) };
}

/** The child's fighter has outgrown the wilds: time to raise a new catch. */
export function isVeteran(group: Group, child: Child, content: TableContent): boolean {
  return activeMonster(group, child).level > content.veteranLevel;
}
