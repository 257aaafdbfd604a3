import { ROAD } from '../../../src/content/road';
import { CLASSES } from '../../../src/rules/road/classes';
import type { RoadEvent } from '../../../src/rules/road/events';
import { NO_INPUT, type RoadInput } from '../../../src/rules/road/knight/body';
import { FLIPPED_CONVEYOR, Morning, Terrain, TILE, type Level } from '../../../src/rules/road/level';
import { linked } from '../../../src/rules/road/links';
import { startRoad, stepRoad, type Road } from '../../../src/rules/road/road';
import { RISING } from '../../../src/rules/road/slopes';
import { CELL, SUB } from '../../../src/rules/road/space';

const [LOW, HIGH] = [RISING.map((depth) => (CELL + depth) / 2), RISING.map((depth) => depth / 2)];
/** `/` rises and `\` falls by 45°. `12` rises gently, and `34` falls gently. */
const SLOPES = new Map([
  ['/', RISING],
  ['\\', RISING.toReversed()],
  ['1', LOW],
  ['2', HIGH],
  ['3', HIGH.toReversed()],
  ['4', LOW.toReversed()],
]);
const TERRAIN = {
  '#': Terrain.solid,
  '=': Terrain.plank,
  H: Terrain.ladder,
  '^': Terrain.spikes,
  '~': Terrain.water,
  X: Terrain.cracked,
  '%': Terrain.ivy,
  _: Terrain.ice,
  '>': Terrain.conveyor,
  '<': FLIPPED_CONVEYOR,
  ...Object.fromEntries([...SLOPES.keys()].map((letter, index) => [letter, Terrain.slope + index])),
};
const KINDS = {
  K: 'Start',
  B: 'Beggar',
  V: 'Vendor',
  W: 'Witch',
  o: 'Coin',
  F: 'Fountain',
  C: 'Chest',
  S: 'Secret',
  m: 'Wild',
  T: 'Tavern',
  P: 'Bakery',
};
const HEADROOM = 6;

export interface Sketch {
  purse?: number;
  theft?: number;
  talent?: string;
  seed?: number;
  keepsCoins?: boolean;
  /** More letters, each naming a class. */
  letters?: Record<string, string>;
  /** Properties for every object of a class. */
  set?: Record<string, object>;
  /** Changes the level before the road starts. */
  edit?: (level: Level) => void;
}

/** A level from a picture. A single line gets a floor under it, and every picture gets open sky above. */
export function levelFrom(picture: string, { theft = 4, letters = {}, set = {}, edit }: Sketch = {}): Level {
  const drawn = picture.trim().split(/\s+/);
  const width = drawn[0].length;
  const rows = [
    ...Array(HEADROOM).fill('.'.repeat(width)),
    ...drawn,
    ...(drawn.length === 1 ? ['#'.repeat(width)] : []),
  ];
  const cells = [...rows.join('')];
  const kinds = { ...KINDS, ...letters };
  const placed = cells
    .map((letter, index) => ({ kind: kinds[letter], x: (index % width) * TILE, y: Math.floor(index / width) * TILE }))
    .filter(({ kind }) => kind)
    .map((object, index) => ({
      ...object,
      id: index + 1,
      width: TILE,
      height: TILE,
      flipped: false,
      properties: CLASSES[object.kind].parse(set[object.kind] ?? {}),
    }));
  const level = {
    name: 'sketch',
    hash: picture,
    width,
    height: rows.length,
    cells: Uint8Array.from(cells, (letter) => TERRAIN[letter] ?? Terrain.empty),
    slopes: cells.some((letter) => SLOPES.has(letter)) ? [...SLOPES.values()] : [],
    morning: Morning.parse({ theft }),
    placed,
  };
  edit?.(level);
  return { ...level, placed: linked(level.placed) };
}

/** Words such as `right jump`. Jump, attack and use are pressed on the first tick; Jump is then held. */
export function inputOf(buttons: string, first: boolean): RoadInput {
  const has = (button: string) => buttons.split(' ').includes(button);
  return {
    ...NO_INPUT,
    x: has('right') ? 1 : has('left') ? -1 : 0,
    y: has('down') ? 1 : has('up') ? -1 : 0,
    jumpHeld: has('jump') || has('held'),
    jump: first && has('jump'),
    attack: first && has('attack'),
    use: first && has('use'),
  };
}

export class Walk {
  readonly state: Road;
  readonly events: RoadEvent[] = [];
  /** The highest that the knight's feet have been above the start, in pixels. */
  highest = 0;
  private readonly startY: number;
  private readonly keepsCoins?: boolean;

  constructor(
    readonly level: Level,
    { purse = 20, talent = null, seed = 1, keepsCoins }: Sketch,
  ) {
    this.keepsCoins = keepsCoins;
    this.state = startRoad(level, { seed, purse, talent, castFoe: () => ({ species: 'guarazim', level: 3 }) });
    this.startY = this.y;
  }

  get body() {
    return this.state.knight.body;
  }

  get purse() {
    return this.state.knight.purse;
  }

  get x() {
    return this.body.x / SUB;
  }

  get y() {
    return this.body.y / SUB;
  }

  /** How far his feet are above where they started, in tiles. */
  get risen() {
    return (this.startY - this.y) / TILE;
  }

  actor(kind: string) {
    return this.state.actors.find((actor) => actor.kind === kind);
  }

  count(type: string) {
    return this.events.filter((event) => event.type === type).length;
  }

  step(input: RoadInput) {
    this.events.push(...stepRoad(this.state, input, { level: this.level, content: ROAD, keepsCoins: this.keepsCoins }));
    this.highest = Math.max(this.highest, this.startY - this.y);
    return this;
  }

  hold(buttons: string, { ticks = 1 } = {}) {
    for (let tick = 0; tick < ticks; tick++) this.step(inputOf(buttons, tick === 0));
    return this;
  }

  wait(ticks: number) {
    return this.hold('', { ticks });
  }

  /** Holds the buttons until something is true, or an event of that type comes. Gives the ticks that it took. */
  until(buttons: string, goal: string | (() => boolean)) {
    const before = typeof goal === 'string' ? this.count(goal) : 0;
    for (let ticks = 1; ticks <= 1200; ticks++) {
      this.step(inputOf(buttons, ticks === 1));
      if (typeof goal === 'string' ? this.count(goal) > before : goal()) return ticks;
    }
    throw new Error(`Never came true while holding "${buttons}": ${goal}`);
  }
}

export const roadFrom = (picture: string, sketch: Sketch = {}) => new Walk(levelFrom(picture, sketch), sketch);

/** Long steps down to two tiles of spikes, on which whoever holds right from the top comes down. */
export const STEPPED_HILL = [
  ...Array(8).fill(''),
  '....K',
  '#'.repeat(14),
  '#'.repeat(20),
  '#'.repeat(26),
  '#'.repeat(26),
  `${'#'.repeat(32)}^^#####`,
  ...Array(9).fill('#'.repeat(50)),
]
  .map((row) => row.padEnd(50, '.'))
  .join(' ');
