// Sentences are made from the rules, so they cannot fall behind a change of figures.
import { BEW, STAT_NAMES } from '../../content/bew';
import { listed, t } from '../../platform/language';
import type { Card, Effect, Marker, Personality, Race, Rule, Stat, TypeCode } from '../../rules/bew';

function sentence(opening: string[], effects: string[]): string {
  const text = t('sentences.rule', { when: opening.filter(Boolean).join(', '), what: listed(effects) });
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function statChange(stat: Stat, by: number): string {
  const unit = stat === 'acc' || stat === 'crit' ? '%' : '';
  return `${by > 0 ? '+' : ''}${by}${unit} ${t(STAT_NAMES[stat])}`;
}

function typePhrase(phrase: 'is' | 'foeIs', types: TypeCode[]): string {
  const names = types.map((type) => t(BEW.types[type].name));
  return names.length > 0 ? t(`sentences.${phrase}`, { types: listed(names, 'disjunction') }) : '';
}

function openingOf({ trigger, when, is, foeIs, percent }: Rule): string[] {
  const hit = when.find((condition) => condition === 'effective' || condition === 'ineffective') ?? 'any';
  return [
    t(`sentences.triggers.${trigger}`, { hit: t(`sentences.hitKinds.${hit}`) }),
    ...when
      .filter((condition) => condition !== 'effective' && condition !== 'ineffective')
      .map((condition) => t(`sentences.conditions.${condition}`)),
    typePhrase('is', is),
    // "When a foe enters" has just named it.
    typePhrase(trigger === 'foeEnter' ? 'is' : 'foeIs', foeIs),
    percent < 100 ? t('sentences.chance', { percent }) : '',
  ];
}

function effectPhrase(effect: Exclude<Effect, { kind: 'stat' }>): string {
  switch (effect.kind) {
    case 'damage':
      return t('sentences.damage', { amount: effect.amount });
    case 'heal':
      return t(`sentences.heal.${effect.who}`, { amount: effect.amount });
    case 'mark':
      return t(`sentences.marks.${effect.marker}`);
    case 'rewbs':
      return t('sentences.rewbs', { percent: effect.percent });
    case 'cure':
    case 'strike':
      return t(`sentences.${effect.kind}`);
  }
}

function describeRule(rule: Rule, lasts: 'turn' | 'battle'): string {
  const statEffects = rule.effects.filter((effect) => effect.kind === 'stat');
  const effects = rule.effects.flatMap((effect) => {
    if (effect.kind !== 'stat') return effectPhrase(effect);
    // All the changes to one bew's stats share a verb.
    const group = statEffects.filter(({ who }) => who === effect.who);
    if (effect !== group[0]) return [];
    const changes = listed(group.map(({ stat, by }) => statChange(stat, by)));
    const change = t(`sentences.stats.${effect.who}`, { changes });
    return lasts === 'turn' ? t('sentences.forTheTurn', { change }) : change;
  });
  const text = sentence(openingOf(rule), effects);
  return rule.once ? `${text} ${t('sentences.once')}` : text;
}

export function describeAbility({ ability }: Race): string {
  return describeRule(ability.rule, 'battle');
}

export function describeCard({ kind, rule }: Card): string {
  return describeRule(rule, kind === 'map' ? 'turn' : 'battle');
}

export function describePersonality({ passes, forcesLowFoe }: Personality): string {
  const text = t(`sentences.passes.${passes.when}`, { percent: 'percent' in passes ? passes.percent : 0 });
  return forcesLowFoe ? `${text} ${t('sentences.forces')}` : text;
}

export function describeMarker({ damage, lowers }: Marker): string {
  const effects = lowers.map(({ stat, by }) => statChange(stat, -by));
  if (damage > 0) effects.push(t('sentences.markerDamage', { amount: damage }));
  return sentence([t('sentences.triggers.end')], effects);
}
