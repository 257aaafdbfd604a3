import { BEW, CARD_KINDS, STAT_NAMES } from '../../content/bew';
import { t } from '../../platform/language';
import { byId, personalityOf, raceOf, type CardKind, type PersonalityCode, type TypeCode } from '../../rules/bew';
import type { Keeper, TavernReason } from '../../rules/tavern';
import type { ReplayReason } from '../../save/replay';
import type { TeamCodeReason } from '../../save/team-code';
import { describeAbility, describeCard, describePersonality } from './sentences';

/** A bew, by its bewId, or a card. */
export interface Collectable {
  kind: 'bew' | CardKind;
  id: string;
}

export const RACE_STATS = ['atk', 'spd', 'acc', 'rst'] as const;

/** From a bewId or a card's id. */
export function collectableOf(id: string): Collectable {
  return { kind: BEW.cards.find((card) => card.id === id)?.kind ?? 'bew', id };
}

/** What a bew's arrows say, for whoever cannot see them. */
export function arrowWords(arrows: number): string {
  return arrows === 0 ? '' : t(arrows > 0 ? 'bew.arrowsUp' : 'bew.arrowsDown', { arrows: Math.abs(arrows) });
}

export function bewName(bewId: string): string {
  return t(raceOf(bewId, BEW).name);
}

export function collectableName({ kind, id }: Collectable): string {
  return kind === 'bew' ? bewName(id) : t(byId(BEW.cards, id).name);
}

export function keeperName(id: string): string {
  return t(byId(BEW.keepers, id).name);
}

/** A title, and how to beat the keeper. */
export function lessonOf({ name, idea, hint }: Keeper): [title: string, hint: string] {
  return [`${t(name)} • ${t(idea)}`, t(hint)];
}

export function typeNames(types: readonly TypeCode[], between = '/'): string {
  return types.map((type) => t(BEW.types[type].name)).join(between);
}

export function temperWords(code: PersonalityCode): string {
  const personality = BEW.personalities[code];
  return `${t(personality.name)} • ${describePersonality(personality)}`;
}

export function abilityWords(bewId: string): string {
  const race = raceOf(bewId, BEW);
  return `${t(race.ability.name)} • ${describeAbility(race)}`;
}

/** The rules that a piece brings, as sentences. */
export function collectableRules({ kind, id }: Collectable): string {
  if (kind === 'bew') return `${abilityWords(id)}\n${temperWords(personalityOf(id))}`;
  return `${describeCard(byId(BEW.cards, id))}\n${t(CARD_KINDS[kind].use)}`;
}

export function spokenCollectable(piece: Collectable): string {
  if (piece.kind !== 'bew') return `${collectableName(piece)}. ${collectableRules(piece)}`;
  const race = raceOf(piece.id, BEW);
  const stats = RACE_STATS.map((stat) => `${t(STAT_NAMES[stat])} ${race[stat]}`).join(', ');
  return `${collectableName(piece)}, ${typeNames(race.types)}. ${stats}. ${collectableRules(piece)}`;
}

export function refusal(reason: TavernReason | TeamCodeReason | ReplayReason | 'unreadable'): string {
  return t(`bew.refused.${reason}`);
}
