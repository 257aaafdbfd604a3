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

/** The turn on which a shield goes up is the first that it covers. */
function forFoeTurns(count: number): Partial<Boost> {
  return { turns: count - 1 };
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
    name: 'skills.golpeEspada.name',
    description: 'skills.golpeEspada.description',
    byStage: tiers([4, damage(18)], [6, damage(24)], [8, damage(30)]),
  },
  escudo: {
    name: 'skills.escudo.name',
    description: 'skills.escudo.description',
    byStage: tiers(
      [4, boost('self', 'def', 2, forFoeTurns(2))],
      [6, boost('self', 'def', 3, forFoeTurns(2))],
      [8, boost('self', 'def', 4, forFoeTurns(3))],
    ),
  },
  provocar: {
    name: 'skills.provocar.name',
    description: 'skills.provocar.description',
    byStage: [null, tier(1, [4, taunt(2)]), tier(2, [6, taunt(3)]), tier(2, [6, taunt(3)])],
  },
  cura: {
    name: 'skills.cura.name',
    description: 'skills.cura.description',
    byStage: tiers([5, heal(15)], [7, heal(25)], [10, heal(40)]),
  },
  bencao: {
    name: 'skills.bencao.name',
    description: 'skills.bencao.description',
    byStage: tiers(
      [4, boost('ally', 'atk', 2), boost('ally', 'def', 2)],
      [6, boost('ally', 'atk', 3), boost('ally', 'def', 3)],
      [8, boost('ally', 'atk', 4), boost('ally', 'def', 4)],
    ),
  },
  magiaElemental: {
    name: 'skills.magiaElemental.name',
    description: 'skills.magiaElemental.description',
    byStage: tiers([4, damage(20)], [6, damage(26)], [8, damage(32)]),
  },
  explosaoElemental: {
    name: 'skills.explosaoElemental.name',
    description: 'skills.explosaoElemental.description',
    byStage: tiers([6, damage(24, 'weaken')], [8, damage(32, 'weaken')], [12, damage(38, 'weaken')]),
  },
  furia: {
    name: 'skills.furia.name',
    description: 'skills.furia.description',
    byStage: tiers(
      [4, boost('self', 'atk', 3, { def: -1 })],
      [6, boost('self', 'atk', 4, { def: -2 })],
      [8, boost('self', 'atk', 6, { def: -2 })],
    ),
  },
  golpeBrutal: {
    name: 'skills.golpeBrutal.name',
    description: 'skills.golpeBrutal.description',
    byStage: tiers([6, damage(24, 'stun', 1)], [8, damage(32, 'stun', 1)], [12, damage(38, 'stun', 1)]),
  },
  ataquePreciso: {
    name: 'skills.ataquePreciso.name',
    description: 'skills.ataquePreciso.description',
    byStage: tiers([4, damage(19, 'poison')], [6, damage(24, 'poison')], [8, damage(30, 'poison')]),
  },
  enfraquecer: {
    name: 'skills.enfraquecer.name',
    description: 'skills.enfraquecer.description',
    byStage: tiers([4, boost('foe', 'atk', -2, { turns: 1 })], [6, boost('foe', 'atk', -3, { turns: 2 })]),
  },
  cancaoCoragem: {
    name: 'skills.cancaoCoragem.name',
    description: 'skills.cancaoCoragem.description',
    byStage: tiers([4, boost('side', 'atk', 2)], [6, boost('side', 'atk', 3)], [8, boost('side', 'atk', 4)]),
  },
  cancaoCalmante: {
    name: 'skills.cancaoCalmante.name',
    description: 'skills.cancaoCalmante.description',
    byStage: tiers([5, heal(12)], [6, heal(12), boost('side', 'def', 2)], [8, heal(12), boost('side', 'def', 3)]),
  },
  flechaPoderosa: {
    name: 'skills.flechaPoderosa.name',
    description: 'skills.flechaPoderosa.description',
    byStage: tiers([4, damage(19)], [6, damage(24)], [8, damage(30)]),
  },
  armadilha: {
    name: 'skills.armadilha.name',
    description: 'skills.armadilha.description',
    byStage: tiers(
      [4, boost('foe', 'spd', -2, { turns: 1, statuses: ['root', 'poison'] })],
      [6, boost('foe', 'spd', -3, { turns: 2, statuses: ['root', 'poison'] })],
    ),
  },
  investidaBestial: {
    name: 'skills.investidaBestial.name',
    description: 'skills.investidaBestial.description',
    byStage: tiers([4, damage(19)], [6, damage(24)], [8, damage(30)]),
  },
  instintoSelvagem: {
    name: 'skills.instintoSelvagem.name',
    description: 'skills.instintoSelvagem.description',
    byStage: tiers(
      [4, boost('self', 'def', 2), boost('self', 'spd', 2)],
      [6, boost('self', 'def', 2), boost('self', 'spd', 2)],
      [8, boost('self', 'def', 3), boost('self', 'spd', 3)],
    ),
  },
};

export const STATUSES: MonstrinhomonContent['statuses'] = {
  stun: {
    name: 'skills.status.stun.name',
    description: 'skills.status.stun.description',
  },
  root: { name: 'skills.status.root.name', description: 'skills.status.root.description' },
  weaken: {
    name: 'skills.status.weaken.name',
    description: 'skills.status.weaken.description',
  },
  poison: {
    name: 'skills.status.poison.name',
    description: 'skills.status.poison.description',
  },
  regen: {
    name: 'skills.status.regen.name',
    description: 'skills.status.regen.description',
  },
};
