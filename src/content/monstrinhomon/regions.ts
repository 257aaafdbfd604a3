import type { MonstrinhomonContent } from '../../rules/monstrinhomon';

/** In the campaign's order. */
export const REGIONS: MonstrinhomonContent['regions'] = {
  meadow: {
    name: 'regions.meadow.name',
    foeLevels: { min: 2, max: 8 },
    rarityPercent: { comum: 80, incomum: 20, raro: 0 },
    skillPercent: 20,
    boss: { species: 'touraco', level: 9, powerPercent: 100 },
    leastLevels: [5, 7, 9],
  },
  town: {
    name: 'regions.town.name',
    foeLevels: { min: 10, max: 15 },
    rarityPercent: { comum: 60, incomum: 30, raro: 10 },
    skillPercent: 40,
    boss: { species: 'ratazao', level: 16, powerPercent: 150 },
    leastLevels: [10, 12, 14],
  },
  marsh: {
    name: 'regions.marsh.name',
    foeLevels: { min: 16, max: 20 },
    rarityPercent: { comum: 40, incomum: 40, raro: 20 },
    skillPercent: 60,
    boss: { species: 'cucaldeira', level: 21, powerPercent: 145 },
    leastLevels: [15, 17, 19],
  },
  mountain: {
    name: 'regions.mountain.name',
    foeLevels: { min: 21, max: 24 },
    rarityPercent: { comum: 20, incomum: 45, raro: 35 },
    skillPercent: 80,
    boss: { species: 'fornalhao', level: 25, powerPercent: 210 },
    leastLevels: [20, 22, 24],
  },
};
