// Small levels with switches, keys, doors and rooms, for the tour and the tests.
import type { Ground } from './proving-ground';

const FLOOR = '#'.repeat(70);

export const TALE = {
  en: 'Good morning, sir knight! The mill is shut.\nThe key? My goose sat on it. Mind the ham.',
  pt: 'Bom dia, senhor cavaleiro! O moinho está fechado.\nA chave? Meu ganso sentou nela. Cuidado com o presunto.',
  es: '¡Buenos días, señor caballero! El molino está cerrado.\n¿La llave? Mi ganso se sentó encima. Ojo con el jamón.',
};

/** One switch of each kind, each with a gate over it. */
export const SWITCHES: Ground = {
  rows: [`${' '.repeat(6)}${'#'.repeat(28)}`, '', '', '', '', '', '', '', FLOOR],
  things: [
    ['Start', 8],
    ['Gate', 12, 5, 1, 2],
    ['Gate', 14, 6, 3, 1],
    ['Gate', 19, 5, 1, 2],
    ['Gate', 32, 0, 1, 7],
    ['Switch', 11, 0, 1, 1, { target: 2, holdTicks: 300 }],
    ['Switch', 14, 0, 1, 1, { by: 'stand', target: 3 }],
    ['Switch', 17, 0, 1, 1, { by: 'pay', coins: 6, target: 4 }],
    ['Switch', 21, 0, 1, 1, { by: 'weigh', coins: 50, target: 4 }],
    ['Switch', 25, 0, 1, 1, { by: 'key', target: 5 }],
    ['Key', 28],
    ['Switch', 8, 3, 1, 1, { look: 'bell', target: 2 }],
    ['Switch', 3, 2, 1, 1, { look: 'bell', target: 2 }],
  ],
};

/** A key, a talker and a lever for a far gate, and a door to a small room with a sky of its own. */
export const ERRAND: Ground = {
  region: 'town',
  things: [
    ['Start', 6],
    ['Key', 8],
    ['Talker', 10, 0, 1, 1, TALE],
    ['Switch', 15, 0, 1, 1, { target: 5, holdTicks: 600 }],
    ['Gate', 34, 0, 2, 5],
    ['Door', 19, 0, 1, 1, { to: 7 }],
    ['Door', 46, 0, 1, 1, { to: 6 }],
    ['Room', 42, -2, 16, 10, { backdrop: 'marsh', music: 'marsh' }],
    ['Talker', 51, 0, 1, 1, { look: 'granny', ...TALE }],
    ['Talker', 40, 0, 1, 1, { look: 'guard', ...TALE }],
    ['Talker', 60, 0, 1, 1, { look: 'child', ...TALE }],
  ],
};

export const HAZARDS: Ground = {
  region: 'mountain',
  things: [
    ['Start', 14],
    ['Hazard', 8, 1, 1, 1, { path: 'swing', acrossTiles: 3, downTiles: 5, periodTicks: 180 }],
    ['Hazard', 18, 0, 1, 1, { look: 'flame', acrossTiles: 0 }],
    ['Hazard', 20, 0, 1, 1, { look: 'flame', acrossTiles: 0, phasePercent: 30 }],
    ['Hazard', 22, 0, 1, 1, { look: 'cheese' }],
    ['Hazard', 14, 4, 1, 1, { look: 'millstone', rail: 7 }],
    [
      'Rail',
      14,
      6,
      0,
      0,
      {
        polygon: [
          { x: 0, y: 0 },
          { x: 96, y: -32 },
          { x: 96, y: 24 },
        ],
      },
    ],
    ['Switch', 15, 0, 1, 1, { target: 6, holdTicks: 180 }],
  ],
};

/** Three plates in a row, for a bridge, an updraft and a lift on a rail. */
export const IDLERS: Ground = {
  region: 'marsh',
  rows: [`${'#'.repeat(18)}${' '.repeat(5)}${'#'.repeat(37)}`],
  things: [
    ['Start', 9],
    ['Bridge', 18, -1, 5, 1],
    ['Updraft', 5, 0, 2, 6],
    ['Platform', 12, 3, 2, 1, { rail: 5, periodTicks: 360 }],
    [
      'Rail',
      12,
      4,
      0,
      0,
      {
        polyline: [
          { x: 0, y: 0 },
          { x: 64, y: -40 },
          { x: 140, y: -16 },
        ],
      },
    ],
    ['Switch', 11, 0, 1, 1, { by: 'stand', target: 3 }],
    ['Switch', 13, 0, 1, 1, { by: 'stand', target: 4 }],
    ['Switch', 15, 0, 1, 1, { by: 'stand', target: 2, holdTicks: 150 }],
    [
      'Trainer',
      28,
      0,
      1,
      1,
      {
        name: 'Dona Zefa',
        blocks: true,
        en: 'Nobody crosses my marsh!',
        pt: 'Ninguém cruza o meu brejo!',
        es: '¡Nadie cruza mi pantano!',
      },
    ],
  ],
};
