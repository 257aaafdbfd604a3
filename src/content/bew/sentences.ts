import type { Card, Effect, Marker, Personality, Race, Rule, Stat, TypeCode } from '../../rules/bew';
import type { Localised } from '../../rules/common/localised';
import { PHRASES, STAT_NAMES } from './phrases';
import { TYPES } from './types';

type Language = keyof Localised;

function inBoth(write: (language: Language) => string): Localised {
  return { en: write('en'), pt: write('pt') };
}

/** "a, b and c". */
function listed(parts: string[], word: string): string {
  return [parts.slice(0, -1).join(', '), parts.at(-1)].filter(Boolean).join(` ${word} `);
}

function sentence(opening: string[], body: string): string {
  const text = `${opening.filter(Boolean).join(', ')}: ${body}`;
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

function statChange(stat: Stat, by: number, language: Language): string {
  const unit = stat === 'acc' || stat === 'crit' ? '%' : '';
  return `${by > 0 ? '+' : ''}${by}${unit} ${STAT_NAMES[stat][language]}`;
}

function openingOf(rule: Rule, language: Language): string[] {
  const phrases = PHRASES[language];
  const names = (types: TypeCode[]): string =>
    listed(
      types.map((type) => TYPES[type].name[language]),
      phrases.or,
    );
  const hit = rule.when.find((condition) => condition === 'effective' || condition === 'ineffective') ?? 'any';
  return [
    phrases.triggers[rule.trigger].replace('#', phrases.hitKinds[hit]),
    ...rule.when
      .filter((condition) => condition !== 'effective' && condition !== 'ineffective')
      .map((condition) => phrases.conditions[condition]),
    rule.is.length > 0 ? phrases.is(names(rule.is)) : '',
    // "When a foe enters" has just named it.
    rule.foeIs.length > 0 ? phrases[rule.trigger === 'foeEnter' ? 'is' : 'foeIs'](names(rule.foeIs)) : '',
    rule.percent < 100 ? phrases.chance(rule.percent) : '',
  ];
}

function effectPhrase(effect: Exclude<Effect, { kind: 'stat' }>, language: Language): string {
  const phrases = PHRASES[language];
  switch (effect.kind) {
    case 'damage':
      return phrases.damage(effect.amount);
    case 'heal':
      return phrases.heal[effect.who](effect.amount);
    case 'mark':
      return phrases.marks[effect.marker];
    case 'rewbs':
      return phrases.rewbs(effect.percent);
    case 'cure':
    case 'strike':
      return phrases[effect.kind];
  }
}

function describeRule(rule: Rule, lasts: 'turn' | 'battle'): Localised {
  return inBoth((language) => {
    const phrases = PHRASES[language];
    const statEffects = rule.effects.filter((effect) => effect.kind === 'stat');
    const effects = rule.effects.flatMap((effect) => {
      if (effect.kind !== 'stat') return effectPhrase(effect, language);
      // All the changes to one bew's stats share a verb.
      const group = statEffects.filter(({ who }) => who === effect.who);
      if (effect !== group[0]) return [];
      const changes = group.map(({ stat, by }) => statChange(stat, by, language));
      const phrase = phrases.stats[effect.who](listed(changes, phrases.and));
      return lasts === 'turn' ? `${phrase} ${phrases.forTheTurn}` : phrase;
    });
    const text = sentence(openingOf(rule, language), listed(effects, phrases.and));
    return rule.once ? `${text} ${phrases.once}` : text;
  });
}

/** Sentences are made from the rules, so they cannot fall behind a change of figures. */
export function describeAbility({ ability }: Race): Localised {
  return describeRule(ability.rule, 'battle');
}

export function describeCard({ kind, rule }: Card): Localised {
  return describeRule(rule, kind === 'map' ? 'turn' : 'battle');
}

export function describePersonality({ passes, forcesLowFoe }: Personality): Localised {
  return inBoth((language) => {
    const phrases = PHRASES[language];
    const text = phrases.passes[passes.when]('percent' in passes ? passes.percent : 0);
    return forcesLowFoe ? `${text} ${phrases.forces}` : text;
  });
}

export function describeMarker({ damage, lowers }: Marker): Localised {
  return inBoth((language) => {
    const phrases = PHRASES[language];
    const effects = lowers.map(({ stat, by }) => statChange(stat, -by, language));
    if (damage > 0) effects.push(phrases.markerDamage(damage));
    return sentence([phrases.triggers.end], listed(effects, phrases.and));
  });
}
