import type { MonstrinhomonContent } from '../../rules/monstrinhomon';

export const CLASSES: MonstrinhomonContent['classes'] = {
  guerreiro: {
    name: 'classes.guerreiro.name',
    description: 'classes.guerreiro.description',
    base: { hp: 26, atk: 6, def: 10, spd: 3 },
    basicPower: 12,
    skills: ['golpeEspada', 'escudo', 'provocar'],
    starter: 'cascudim',
  },
  mago: {
    name: 'classes.mago.name',
    description: 'classes.mago.description',
    base: { hp: 22, atk: 5, def: 8, spd: 5 },
    basicPower: 12,
    skills: ['magiaElemental', 'explosaoElemental'],
    starter: 'corujuz',
  },
  curandeiro: {
    name: 'classes.curandeiro.name',
    description: 'classes.curandeiro.description',
    base: { hp: 24, atk: 12, def: 9, spd: 4 },
    basicPower: 14,
    skills: ['cura', 'bencao'],
    starter: 'capiflor',
  },
  barbaro: {
    name: 'classes.barbaro.name',
    description: 'classes.barbaro.description',
    base: { hp: 26, atk: 4, def: 8, spd: 4 },
    basicPower: 13,
    skills: ['furia', 'golpeBrutal'],
    starter: 'javalito',
  },
  ladino: {
    name: 'classes.ladino.name',
    description: 'classes.ladino.description',
    base: { hp: 23, atk: 6, def: 9, spd: 8 },
    basicPower: 11,
    skills: ['ataquePreciso', 'enfraquecer'],
    starter: 'quatino',
  },
  bardo: {
    name: 'classes.bardo.name',
    description: 'classes.bardo.description',
    base: { hp: 24, atk: 12, def: 9, spd: 6 },
    basicPower: 14,
    skills: ['cancaoCoragem', 'cancaoCalmante'],
    starter: 'tucanto',
  },
  cacador: {
    name: 'classes.cacador.name',
    description: 'classes.cacador.description',
    base: { hp: 24, atk: 6, def: 8, spd: 7 },
    basicPower: 12,
    skills: ['flechaPoderosa', 'armadilha'],
    starter: 'flechote',
  },
  animalista: {
    name: 'classes.animalista.name',
    description: 'classes.animalista.description',
    base: { hp: 25, atk: 6, def: 9, spd: 5 },
    basicPower: 12,
    skills: ['investidaBestial', 'instintoSelvagem'],
    starter: 'guarazim',
  },
};

export const RARITY_NAMES: MonstrinhomonContent['rarities'] = {
  comum: 'classes.rarity.comum',
  incomum: 'classes.rarity.incomum',
  raro: 'classes.rarity.raro',
  mistico: 'classes.rarity.mistico',
  lendario: 'classes.rarity.lendario',
};
