import type { CardKind, Condition, Effect, MarkerId, PassRule, Stat, Trigger } from '../../rules/bew';
import type { Localised } from '../../rules/common/localised';

export const STAT_NAMES: Record<Stat, Localised> = {
  atk: { en: 'ATK', pt: 'ATQ' },
  spd: { en: 'SPD', pt: 'VEL' },
  acc: { en: 'ACC', pt: 'PRE' },
  rst: { en: 'RST', pt: 'RES' },
  def: { en: 'DEF', pt: 'DEF' },
  crit: { en: 'CRIT', pt: 'CRÍT' },
};

export const CARD_KINDS: Record<CardKind, { name: Localised; use: Localised }> = {
  item: {
    name: { en: 'Item', pt: 'Item' },
    use: { en: 'One for each bew. It serves its holder.', pt: 'Um por bew. Vale para quem o leva.' },
  },
  map: {
    name: { en: 'Map', pt: 'Mapa' },
    use: { en: 'One a team. It serves your bew on the field.', pt: 'Um por time. Vale para o seu bew em campo.' },
  },
  response: {
    name: { en: 'Response', pt: 'Resposta' },
    use: { en: 'Two a team. Each fires once a battle.', pt: 'Duas por time. Cada uma age uma vez por batalha.' },
  },
};

/** The pieces that one language builds its sentences from. */
interface Phrases {
  and: string;
  or: string;
  /** `#` stands where a hit's effectiveness goes. */
  triggers: Record<Trigger, string>;
  hitKinds: Record<'effective' | 'ineffective' | 'any', string>;
  conditions: Record<Exclude<Condition, 'effective' | 'ineffective'>, string>;
  is: (types: string) => string;
  foeIs: (types: string) => string;
  chance: (percent: number) => string;
  once: string;
  /** Follows a map's changes to stats, which do not add up from turn to turn. */
  forTheTurn: string;
  /** `changes` is such as "+6 ATK and +2 SPD". */
  stats: Record<Effect['who'], (changes: string) => string>;
  damage: (amount: number) => string;
  heal: Record<Effect['who'], (amount: number) => string>;
  marks: Record<MarkerId, string>;
  cure: string;
  strike: string;
  rewbs: (percent: number) => string;
  passes: Record<PassRule['when'], (percent: number) => string>;
  forces: string;
  markerDamage: (amount: number) => string;
}

const en: Phrases = {
  and: 'and',
  or: 'or',
  triggers: {
    build: 'before the battle',
    start: 'each turn',
    end: 'after each turn',
    result: 'after the battle',
    enter: 'on entering',
    hit: 'on landing #',
    miss: 'on missing',
    marked: 'on getting a marker',
    pass: 'on passing',
    faint: 'on fainting',
    foeEnter: 'when a foe enters',
    foeHit: 'on taking #',
    foeMiss: 'when the foe misses',
    foeMarked: 'when the foe gets a marker',
    foePass: 'when the foe passes',
    foeFaint: 'when a foe faints',
  },
  hitKinds: { any: 'a hit', effective: 'an effective hit', ineffective: 'an ineffective hit' },
  conditions: {
    low: 'at half life or less',
    behind: 'if more hurt than the foe',
    slower: 'if slower',
    fresh: 'if it has just entered',
    settled: 'after two turns on the field',
    last: 'if it is the last one left',
    won: 'if the team won',
  },
  is: (types) => `if it is ${types}`,
  foeIs: (types) => `against ${types}`,
  chance: (percent) => `${percent}% of the time`,
  once: 'Once a battle.',
  forTheTurn: 'for that turn',
  stats: {
    self: (changes) => `gets ${changes}`,
    foe: (changes) => `gives the foe ${changes}`,
    next: (changes) => `gives the next ally ${changes}`,
  },
  damage: (amount) => `deals ${amount} damage`,
  heal: {
    self: (amount) => `heals ${amount}`,
    foe: (amount) => `heals the foe by ${amount}`,
    next: (amount) => `heals the next ally by ${amount}`,
  },
  marks: { poison: 'poisons the foe', fear: 'frightens the foe', passion: 'makes the foe lovesick' },
  cure: 'sheds its marker',
  strike: 'gets an extra strike',
  rewbs: (percent) => `earns ${percent}% more rewbs`,
  passes: {
    never: () => 'Never chooses to pass.',
    whim: (percent) => `Passes on a whim: ${percent}% each turn.`,
    hurt: (percent) => `Passes at ${percent}% life or less.`,
    behind: () => 'Passes when more hurt than the foe.',
    foeFainted: () => 'Passes once it has seen a foe faint.',
    foePasses: () => 'Passes when the foe does.',
  },
  forces: 'Chases off a foe at half life or less.',
  markerDamage: (amount) => `takes ${amount} damage`,
};

const pt: Phrases = {
  and: 'e',
  or: 'ou',
  triggers: {
    build: 'antes da batalha',
    start: 'a cada turno',
    end: 'ao fim de cada turno',
    result: 'ao fim da batalha',
    enter: 'ao entrar',
    hit: 'ao acertar #',
    miss: 'ao errar',
    marked: 'ao receber um marcador',
    pass: 'ao passar',
    faint: 'ao desmaiar',
    foeEnter: 'quando um rival entra',
    foeHit: 'ao levar #',
    foeMiss: 'quando o rival erra',
    foeMarked: 'quando o rival recebe um marcador',
    foePass: 'quando o rival passa',
    foeFaint: 'quando um rival desmaia',
  },
  hitKinds: { any: 'um golpe', effective: 'um golpe efetivo', ineffective: 'um golpe não efetivo' },
  conditions: {
    low: 'com meia vida ou menos',
    behind: 'se estiver mais ferido que o rival',
    slower: 'se for mais lento',
    fresh: 'se acabou de entrar',
    settled: 'após dois turnos em campo',
    last: 'se for o último de pé',
    won: 'se o time venceu',
  },
  is: (types) => `se for ${types}`,
  foeIs: (types) => `contra ${types}`,
  chance: (percent) => `em ${percent}% das vezes`,
  once: 'Uma vez por batalha.',
  forTheTurn: 'naquele turno',
  stats: {
    self: (changes) => `ganha ${changes}`,
    foe: (changes) => `impõe ${changes} ao rival`,
    next: (changes) => `dá ${changes} ao próximo aliado`,
  },
  damage: (amount) => `causa ${amount} de dano`,
  heal: {
    self: (amount) => `recupera ${amount} de vida`,
    foe: (amount) => `dá ${amount} de vida ao rival`,
    next: (amount) => `dá ${amount} de vida ao próximo aliado`,
  },
  marks: { poison: 'envenena o rival', fear: 'amedronta o rival', passion: 'deixa o rival apaixonado' },
  cure: 'livra-se do marcador',
  strike: 'dá um golpe extra',
  rewbs: (percent) => `rende ${percent}% a mais de rewbs`,
  passes: {
    never: () => 'Nunca passa por vontade própria.',
    whim: (percent) => `Passa quando dá na telha: ${percent}% por turno.`,
    hurt: (percent) => `Passa com ${percent}% da vida ou menos.`,
    behind: () => 'Passa se estiver mais ferido que o rival.',
    foeFainted: () => 'Passa depois de ver um rival desmaiar.',
    foePasses: () => 'Passa quando o rival passa.',
  },
  forces: 'Enxota o rival com meia vida ou menos.',
  markerDamage: (amount) => `sofre ${amount} de dano`,
};

export const PHRASES: Record<keyof Localised, Phrases> = { en, pt };
