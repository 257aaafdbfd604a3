// Costs, POWER and the size of each boost are the rule book's, and are not for tuning.
import type { MonstrinhomonContent, Skill, SkillTier, SkillUse, Stat, Status } from '../../rules/monstrinhomon';

type Boost = Extract<SkillUse, { kind: 'boost' }>;
type Row = [cost: number, ...uses: SkillUse[]];

const BUFF_TURNS = 6;

function damage(power: number, status?: Status, turns = 2): SkillUse {
  return { kind: 'damage', option: 'damage', aim: 'foe', power, onHighRoll: status ? { status, turns } : null };
}

function heal(hp: number): SkillUse {
  return { kind: 'heal', option: 'heal', aim: 'ally', hp };
}

function taunt(turns: number): SkillUse {
  return { kind: 'taunt', option: 'taunt', aim: 'self', turns };
}

function boost(aim: Boost['aim'], stat: Stat, amount: number, more: Partial<Boost> = {}): SkillUse {
  return {
    kind: 'boost',
    option: stat,
    aim,
    atk: 0,
    def: 0,
    spd: 0,
    [stat]: amount,
    turns: BUFF_TURNS,
    statuses: [],
    ...more,
  };
}

function tier(number: number, [cost, ...uses]: Row): SkillTier {
  return { tier: number, cost, uses };
}

/** Tier I at stage 0, II at stages 1 and 2, and III, where there is one, at stage 3. */
function tiers(first: Row, second: Row, third?: Row): Skill['byStage'] {
  return [tier(1, first), tier(2, second), tier(2, second), third ? tier(3, third) : tier(2, second)];
}

export const SKILLS: MonstrinhomonContent['skills'] = {
  golpeEspada: {
    name: { en: 'Sword Strike', pt: 'Golpe de Espada' },
    description: { en: 'A strong, honest blow.', pt: 'Um golpe forte e honesto.' },
    byStage: tiers([4, damage(18)], [6, damage(24)], [8, damage(30)]),
  },
  escudo: {
    name: { en: 'Shield', pt: 'Escudo' },
    description: { en: 'Raises its own DEF for a short while.', pt: 'Aumenta a própria DEF por pouco tempo.' },
    byStage: tiers(
      [4, boost('self', 'def', 2, { turns: 2 })],
      [6, boost('self', 'def', 3, { turns: 2 })],
      [8, boost('self', 'def', 4, { turns: 3 })],
    ),
  },
  provocar: {
    name: { en: 'Taunt', pt: 'Provocar' },
    description: { en: 'Draws every single blow to itself.', pt: 'Atrai para si todo golpe de alvo único.' },
    byStage: [null, tier(1, [4, taunt(2)]), tier(2, [6, taunt(3)]), tier(2, [6, taunt(3)])],
  },
  cura: {
    name: { en: 'Heal', pt: 'Cura' },
    description: { en: 'Restores HP, and then a little more.', pt: 'Recupera HP, e depois mais um pouco.' },
    byStage: tiers([5, heal(15)], [7, heal(25)], [10, heal(40)]),
  },
  bencao: {
    name: { en: 'Blessing', pt: 'Bênção' },
    description: { en: "Raises its own or a friend's ATK or DEF.", pt: 'Aumenta ATK ou DEF, seu ou de um amigo.' },
    byStage: tiers(
      [4, boost('ally', 'atk', 2), boost('ally', 'def', 2)],
      [6, boost('ally', 'atk', 3), boost('ally', 'def', 3)],
      [8, boost('ally', 'atk', 4), boost('ally', 'def', 4)],
    ),
  },
  magiaElemental: {
    name: { en: 'Elemental Magic', pt: 'Magia Elemental' },
    description: { en: 'A bolt of whichever element is handy.', pt: 'Um raio do elemento que estiver à mão.' },
    byStage: tiers([4, damage(20)], [6, damage(26)], [8, damage(32)]),
  },
  explosaoElemental: {
    name: { en: 'Elemental Blast', pt: 'Explosão Elemental' },
    description: { en: 'All elements at once. Weakens on 18+.', pt: 'Todos os elementos juntos. Enfraquece com 18+.' },
    byStage: tiers([6, damage(24, 'weaken')], [8, damage(32, 'weaken')], [12, damage(38, 'weaken')]),
  },
  furia: {
    name: { en: 'Fury', pt: 'Fúria' },
    description: { en: 'Much more ATK, a little less DEF.', pt: 'Muito mais ATK, um pouco menos de DEF.' },
    byStage: tiers(
      [4, boost('self', 'atk', 3, { def: -1 })],
      [6, boost('self', 'atk', 4, { def: -2 })],
      [8, boost('self', 'atk', 6, { def: -2 })],
    ),
  },
  golpeBrutal: {
    name: { en: 'Brutal Blow', pt: 'Golpe Brutal' },
    description: { en: 'An enormous wallop. Stuns on 18+.', pt: 'Uma pancada enorme. Atordoa com 18+.' },
    byStage: tiers([6, damage(24, 'stun', 1)], [8, damage(32, 'stun', 1)], [12, damage(38, 'stun', 1)]),
  },
  ataquePreciso: {
    name: { en: 'Precise Strike', pt: 'Ataque Preciso' },
    description: { en: 'Right where it tickles. Poisons on 18+.', pt: 'Bem onde faz cócega. Envenena com 18+.' },
    byStage: tiers([4, damage(19, 'poison')], [6, damage(24, 'poison')], [8, damage(30, 'poison')]),
  },
  enfraquecer: {
    name: { en: 'Sap', pt: 'Enfraquecer' },
    description: { en: "Lowers a foe's ATK.", pt: 'Diminui o ATK de um adversário.' },
    byStage: tiers([4, boost('foe', 'atk', -2, { turns: 1 })], [6, boost('foe', 'atk', -3, { turns: 2 })]),
  },
  cancaoCoragem: {
    name: { en: 'Song of Courage', pt: 'Canção de Coragem' },
    description: { en: "Raises the whole side's ATK.", pt: 'Aumenta o ATK de toda a turma.' },
    byStage: tiers([4, boost('side', 'atk', 2)], [6, boost('side', 'atk', 3)], [8, boost('side', 'atk', 4)]),
  },
  cancaoCalmante: {
    name: { en: 'Soothing Song', pt: 'Canção Calmante' },
    description: {
      en: "Heals one. From tier II, may raise everyone's DEF.",
      pt: 'Cura um. Do grau II em diante, pode dar DEF a todos.',
    },
    byStage: tiers([5, heal(12)], [6, heal(12), boost('side', 'def', 2)], [8, heal(12), boost('side', 'def', 3)]),
  },
  flechaPoderosa: {
    name: { en: 'Power Shot', pt: 'Flecha Poderosa' },
    description: { en: 'An arrow with somewhere to be.', pt: 'Uma flecha com hora marcada.' },
    byStage: tiers([4, damage(19)], [6, damage(24)], [8, damage(30)]),
  },
  armadilha: {
    name: { en: 'Trap', pt: 'Armadilha' },
    description: { en: 'Slows, roots and poisons a foe.', pt: 'Atrasa, enraíza e envenena um adversário.' },
    byStage: tiers(
      [4, boost('foe', 'spd', -2, { turns: 1, statuses: ['root', 'poison'] })],
      [6, boost('foe', 'spd', -3, { turns: 2, statuses: ['root', 'poison'] })],
    ),
  },
  investidaBestial: {
    name: { en: 'Beast Charge', pt: 'Investida Bestial' },
    description: { en: 'Head down, eyes shut, full speed.', pt: 'Cabeça baixa, olho fechado e pé na tábua.' },
    byStage: tiers([4, damage(19)], [6, damage(24)], [8, damage(30)]),
  },
  instintoSelvagem: {
    name: { en: 'Wild Instinct', pt: 'Instinto Selvagem' },
    description: { en: 'Raises its own DEF or SPD.', pt: 'Aumenta a própria DEF ou SPD.' },
    byStage: tiers(
      [4, boost('self', 'def', 2), boost('self', 'spd', 2)],
      [6, boost('self', 'def', 2), boost('self', 'spd', 2)],
      [8, boost('self', 'def', 3), boost('self', 'spd', 3)],
    ),
  },
};

export const STATUSES: MonstrinhomonContent['statuses'] = {
  stun: {
    name: { en: 'Stunned', pt: 'Atordoado' },
    description: { en: 'Loses its next turn.', pt: 'Perde o próximo turno.' },
  },
  root: { name: { en: 'Rooted', pt: 'Enraizado' }, description: { en: 'Cannot flee.', pt: 'Não pode fugir.' } },
  weaken: {
    name: { en: 'Weakened', pt: 'Enfraquecido' },
    description: { en: 'Has 30% less ATK.', pt: 'Tem 30% a menos de ATK.' },
  },
  poison: {
    name: { en: 'Poisoned', pt: 'Envenenado' },
    description: { en: 'Loses 10% of its HP each turn.', pt: 'Perde 10% do HP por turno.' },
  },
  regen: {
    name: { en: 'Regenerating', pt: 'Regeneração' },
    description: { en: 'Regains 5% of its HP each turn.', pt: 'Recupera 5% do HP por turno.' },
  },
};
