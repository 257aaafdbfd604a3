import type { Localised } from '../../rules/common/localised';
import type { ClassId, MonstrinhomonContent } from '../../rules/monstrinhomon';

export const CLASSES: MonstrinhomonContent['classes'] = {
  guerreiro: {
    name: { en: 'Warrior', pt: 'Guerreiro' },
    description: { en: 'Sturdy, stubborn and always in front.', pt: 'Resistente, teimoso e sempre na frente.' },
    base: { hp: 26, atk: 6, def: 10, spd: 3 },
    basicPower: 12,
    skills: ['golpeEspada', 'escudo', 'provocar'],
    starter: 'cascudim',
  },
  mago: {
    name: { en: 'Mage', pt: 'Mago' },
    description: { en: 'Big spells, thin pyjamas.', pt: 'Feitiço grande, pijama fino.' },
    base: { hp: 22, atk: 5, def: 8, spd: 5 },
    basicPower: 12,
    skills: ['magiaElemental', 'explosaoElemental'],
    starter: 'corujuz',
  },
  curandeiro: {
    name: { en: 'Healer', pt: 'Curandeiro' },
    description: { en: 'Mends friends. Has a surprisingly heavy paw.', pt: 'Cuida dos amigos. E tem a pata pesada.' },
    base: { hp: 24, atk: 12, def: 9, spd: 4 },
    basicPower: 14,
    skills: ['cura', 'bencao'],
    starter: 'capiflor',
  },
  barbaro: {
    name: { en: 'Barbarian', pt: 'Bárbaro' },
    description: { en: 'Hits first, and thinks never.', pt: 'Bate primeiro e pensa outro dia.' },
    base: { hp: 26, atk: 4, def: 8, spd: 4 },
    basicPower: 13,
    skills: ['furia', 'golpeBrutal'],
    starter: 'javalito',
  },
  ladino: {
    name: { en: 'Rogue', pt: 'Ladino' },
    description: { en: 'Quick, sly and already behind you.', pt: 'Rápido, esperto e já atrás de você.' },
    base: { hp: 23, atk: 6, def: 9, spd: 8 },
    basicPower: 11,
    skills: ['ataquePreciso', 'enfraquecer'],
    starter: 'quatino',
  },
  bardo: {
    name: { en: 'Bard', pt: 'Bardo' },
    description: { en: 'Sings friends up and foes down.', pt: 'Levanta os amigos e derruba no gogó.' },
    base: { hp: 24, atk: 12, def: 9, spd: 6 },
    basicPower: 14,
    skills: ['cancaoCoragem', 'cancaoCalmante'],
    starter: 'tucanto',
  },
  cacador: {
    name: { en: 'Hunter', pt: 'Caçador' },
    description: { en: 'Steady aim and well-laid traps.', pt: 'Mira firme e armadilha bem armada.' },
    base: { hp: 24, atk: 6, def: 8, spd: 7 },
    basicPower: 12,
    skills: ['flechaPoderosa', 'armadilha'],
    starter: 'flechote',
  },
  animalista: {
    name: { en: 'Wildling', pt: 'Animalista' },
    description: { en: 'Fears no class, and bullies none.', pt: 'Não teme classe nenhuma, nem leva vantagem.' },
    base: { hp: 25, atk: 6, def: 9, spd: 5 },
    basicPower: 12,
    skills: ['investidaBestial', 'instintoSelvagem'],
    starter: 'guarazim',
  },
};

/** The rule book's warning, for a battle refused with `noClassMonster`. */
export function classWarning(classId: ClassId): Localised {
  const { en, pt } = CLASSES[classId].name;
  return {
    en: `You need monstrinhos of the ${en} class. Trade with other players!`,
    pt: `Você precisa de monstrinhos da classe ${pt}. Troque com outros jogadores!`,
  };
}

export const RARITY_NAMES: MonstrinhomonContent['rarities'] = {
  comum: { en: 'Common', pt: 'Comum' },
  incomum: { en: 'Uncommon', pt: 'Incomum' },
  raro: { en: 'Rare', pt: 'Raro' },
  mistico: { en: 'Mystic', pt: 'Místico' },
  lendario: { en: 'Legendary', pt: 'Lendário' },
};
