import type { RegionRecord } from './region-record';

/** The castle's, which the title and the picture book show. */
export const HOME_REGION = 'meadow';

/** From the weakest boss to the strongest, which is how the Table picks one for its players' level. */
export const REGIONS: Readonly<Record<string, RegionRecord>> = {
  meadow: {
    name: 'regions.meadow.name',
    foeLevels: { min: 2, max: 8 },
    rarityPercent: { comum: 80, incomum: 20, raro: 0 },
    skillPercent: 20,
    boss: { species: 'touraco', level: 9, powerPercent: 100, patterned: { hpPercent: 100, powerPercent: 140 } },
    teamLevel: 5,
    // prettier-ignore
    species: [
      'cascudim', 'jabutim', 'corujuz', 'capiflor', 'orvalim', 'javalito', 'quatino', 'tucanto',
      'caracorda', 'flechote', 'guarazim', 'micoco',
    ],
    music: 'main',
    field: 'field:field/meadow',
    bakery: 'bakery',
    fog: 0xd3dcf2,
    bands: [
      { frame: 'far', top: -95, parallax: 0.05, below: 0xa6bde0 },
      { frame: 'middle', top: -15, parallax: 0.16, below: 0x77b59c },
      { frame: 'near', top: 15, parallax: 0.36, below: 0x3f6f83 },
    ],
    sky: { top: -180, above: 0x4a7fd0, below: 0xffb982 },
    sun: { x: 0.2, y: -15 },
    clouds: 4,
    chimneys: { bakery: { x: 42, y: -138 }, tavern: { x: 30, y: -116 } },
    life: {
      drifts: [
        { art: 'swallow', count: 3, perSecond: { x: 22, y: 0 }, sway: 6, parallax: 0.1, lane: [-105, -45] },
        { art: 'seed', count: 10, perSecond: { x: 11, y: -3 }, sway: 7, parallax: 0.7 },
      ],
      haunts: [
        { art: 'bluebird', does: 'perch', everyTiles: 23, flock: 2 },
        { art: 'butterfly', does: 'hover', everyTiles: 17, flock: 2 },
      ],
      smokes: [],
    },
  },
  town: {
    name: 'regions.town.name',
    foeLevels: { min: 10, max: 15 },
    rarityPercent: { comum: 60, incomum: 30, raro: 10 },
    skillPercent: 40,
    boss: { species: 'ratazao', level: 16, powerPercent: 150, patterned: { hpPercent: 115, powerPercent: 160 } },
    teamLevel: 10,
    // prettier-ignore
    species: [
      'jabutim', 'siribre', 'corujuz', 'velume', 'beijamel', 'pedrusco', 'quatino', 'morcisco',
      'camalero', 'tucanto', 'guarazim', 'micoco',
    ],
    music: 'town',
    field: 'field-town:field/town',
    bakery: 'bakery-town',
    fog: 0xd3dcf2,
    bands: [
      { frame: 'far', top: -105, parallax: 0.05, below: 0xa6bde0 },
      { frame: 'middle', top: -50, parallax: 0.16, below: 0x86a0d0 },
      { frame: 'near', top: 0, parallax: 0.36, below: 0x5d70ad },
    ],
    sky: { top: -180, above: 0x3679d1, below: 0xe4ecf7 },
    sun: { x: 0.34, y: -92 },
    clouds: 4,
    chimneys: { bakery: { x: 56, y: -140 }, tavern: { x: 32, y: -126 } },
    life: {
      drifts: [
        { art: 'dove', count: 5, perSecond: { x: -26, y: 0 }, sway: 5, parallax: 0.12, lane: [-110, -50] },
        { art: 'petal', count: 9, perSecond: { x: -13, y: 12 }, sway: 8, parallax: 0.7 },
      ],
      haunts: [{ art: 'pigeon', does: 'perch', everyTiles: 17, flock: 3 }],
      smokes: [
        { x: 52, y: 22 },
        { x: 212, y: 16 },
        { x: 332, y: 24 },
        { x: 492, y: 18 },
      ],
    },
  },
  marsh: {
    name: 'regions.marsh.name',
    foeLevels: { min: 16, max: 20 },
    rarityPercent: { comum: 40, incomum: 40, raro: 20 },
    skillPercent: 60,
    boss: { species: 'cucaldeira', level: 21, powerPercent: 145, patterned: { hpPercent: 105, powerPercent: 160 } },
    teamLevel: 15,
    // prettier-ignore
    species: [
      'siribre', 'corujuz', 'velume', 'axolua', 'capiflor', 'orvalim', 'jacarrudo', 'morcisco',
      'caracorda', 'botom', 'flechote', 'boitata', 'regiana',
    ],
    music: 'marsh',
    field: 'field-marsh:field/marsh',
    bakery: 'bakery-marsh',
    fog: 0xa9c4c0,
    bands: [
      { frame: 'far', top: -70, parallax: 0.05, below: 0x5a9c94 },
      { frame: 'middle', top: -70, parallax: 0.16, below: 0x4b8592 },
      { frame: 'near', top: -40, parallax: 0.36, below: 0x4b4070 },
    ],
    sky: { top: -180, above: 0x261d3b, below: 0x9ccba4 },
    sun: { x: 0.66, y: -58 },
    clouds: 3,
    chimneys: { bakery: { x: 40, y: -134 }, tavern: { x: 32, y: -106 } },
    life: {
      drifts: [
        { art: 'bat', count: 4, perSecond: { x: -34, y: 0 }, sway: 14, parallax: 0.15, lane: [-105, -35] },
        { art: 'mist', count: 7, perSecond: { x: 6, y: 0 }, sway: 2, parallax: 0.55, lane: [15, 95] },
        { art: 'firefly', count: 10, perSecond: { x: 3, y: -2 }, sway: 10, parallax: 0.6 },
      ],
      haunts: [
        { art: 'firefly', does: 'hover', everyTiles: 13, flock: 3 },
        { art: 'bubble', does: 'rise', everyTiles: 3, flock: 1 },
      ],
      smokes: [],
    },
  },
  mountain: {
    name: 'regions.mountain.name',
    foeLevels: { min: 21, max: 24 },
    rarityPercent: { comum: 20, incomum: 45, raro: 35 },
    skillPercent: 80,
    boss: { species: 'fornalhao', level: 25, powerPercent: 210, patterned: { hpPercent: 110, powerPercent: 140 } },
    teamLevel: 20,
    // prettier-ignore
    species: [
      'cascudim', 'axolua', 'beijamel', 'javalito', 'pedrusco', 'morcisco', 'cactiro', 'harpim',
      'guarazim', 'tamanduco', 'uirapuru', 'mapingua',
    ],
    music: 'mountain',
    field: 'field-mountain:field/mountain',
    bakery: 'bakery-mountain',
    fog: 0xfff4d9,
    bands: [
      { frame: 'far', top: -110, parallax: 0.05, below: 0xdfa2b4 },
      { frame: 'middle', top: -95, parallax: 0.16, below: 0xb983aa },
      { frame: 'near', top: -30, parallax: 0.36, below: 0x5b437a },
    ],
    sky: { top: -180, above: 0x5b437a, below: 0xfff6b0 },
    sun: { x: 0.22, y: -20 },
    clouds: 4,
    chimneys: { bakery: { x: 48, y: -140 }, tavern: { x: 32, y: -116 } },
    life: {
      drifts: [
        { art: 'swift', count: 5, perSecond: { x: 62, y: 0 }, sway: 12, parallax: 0.12, lane: [-110, -30] },
        { art: 'flour', count: 36, perSecond: { x: -7, y: 13 }, sway: 4, parallax: 0.45 },
        { art: 'flake', count: 18, perSecond: { x: -12, y: 22 }, sway: 7, parallax: 0.8 },
      ],
      haunts: [
        { art: 'sparrow', does: 'perch', everyTiles: 29, flock: 2 },
        { art: 'ember', does: 'rise', everyTiles: 2, flock: 2 },
      ],
      smokes: [
        { x: 56, y: 32 },
        { x: 276, y: 44 },
        { x: 484, y: 48 },
        { x: 562, y: 36 },
      ],
    },
  },
};
