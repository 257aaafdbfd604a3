// A setback that the therapist chooses, and trying again. Each is a rule that is said beforehand, and touches no die.
import { at, clamp } from '../common/lists';
import {
  type BattleOptions,
  type Encounter,
  type EncounterKind,
  fightersOf,
  hasGotAway,
  MAX_LEVEL,
} from '../monstrinhomon';
import type { Meeting } from './actions';
import type { TableContent } from './content';
import type { Setback } from './programme';
import { type Bout, type Child, type Group, present } from './state';

export const SETBACK_KINDS: Readonly<Record<Setback, EncounterKind>> = {
  getaway: 'wild',
  rescue: 'trainer',
  giant: 'boss',
};

export function withLevels(encounter: Encounter, more: number): Encounter {
  const foes = encounter.foes.map(({ species, level }) => ({ species, level: clamp(level + more, 1, MAX_LEVEL) }));
  return { ...encounter, foes };
}

/** Null if it does not fit the battle. A rescue needs `child`, and a friend to do it. */
export function setbackOptions(
  setback: Setback,
  { kind }: Encounter,
  able: readonly Child[],
  child: string | undefined,
  { setbacks }: TableContent,
): BattleOptions | null {
  if (SETBACK_KINDS[setback] !== kind) return null;
  if (setback !== 'rescue') return { lastRound: setback === 'giant' ? setbacks.giant.rounds : setbacks.getawayRounds };
  const fallenSeat = able.findIndex(({ id }) => id === child);
  return fallenSeat >= 0 && able.length > 1 ? { fallenSeat, together: true } : null;
}

/** A loss by the book alone is as final as it ever was. */
export function mayBeRetried({ config }: Group, { battle, setback }: Bout): boolean {
  return Boolean(battle.together ?? setback ?? config.journey) && (battle.result === 'lost' || hasGotAway(battle));
}

/** A battle that went badly waits for a second try, in which a lone foe is still worn. A win over that foe settles it. */
export function noteForRetry({ group, content }: Meeting, bout: Bout): void {
  const { battle, children, setback } = bout;
  const isSame = ({ kind, foes }: Encounter): boolean =>
    kind === battle.kind && at(foes, 0).species === at(battle.foes, 0).monster.monsterId;
  const isWon = battle.result === 'won' || battle.result === 'caught';
  if (isWon && group.retry && isSame(group.retry.encounter)) group.retry = null;
  if (!mayBeRetried(group, bout)) return;
  const { kind, region } = battle;
  const { hp, hpMax } = at(battle.foes, 0).monster;
  const foes = battle.foes.map(({ monster }) => ({ species: monster.monsterId, level: monster.level }));
  const worn = Math.floor(((hpMax - hp) * 100) / hpMax);
  group.retry = {
    encounter: withLevels({ kind, region, foes }, setback === 'giant' ? -content.setbacks.giant.levels : 0),
    child: kind === 'wild' ? at(children, 0) : null,
    wornPercent: kind === 'trainer' ? 0 : Math.min(worn, content.setbacks.mostWornPercent),
  };
}

/** Who would try again. */
export function retriers(group: Group): Child[] {
  const { retry } = group;
  return present(group).filter(
    (child) => retry && (retry.child ?? child.id) === child.id && fightersOf(child).length > 0,
  );
}
