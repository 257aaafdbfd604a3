import { chance, pick, roll, seeded, type Random } from '../../../src/rules/common/random';
import { NO_INPUT, type RoadInput } from '../../../src/rules/road/knight/body';
import { TILE, type Level } from '../../../src/rules/road/level';
import { CLASSES } from '../../../src/rules/road/classes';
import { roadFrom, type Walk } from './road-from';

const [WIDTH, HEIGHT] = [48, 14];

/** Hills and steps of every kind of ground, with blocks, planks and stray slopes in the air above them. */
function terrain(random: Random): string[][] {
  const grid = Array.from({ length: HEIGHT }, () => Array<string>(WIDTH).fill('.'));
  let [column, top] = [0, HEIGHT - 4];
  const lay = (letter: string, row: number) => {
    for (let y = row; y < HEIGHT && column < WIDTH; y++) grid[y][column] = y === row ? letter : '#';
    column++;
  };
  while (column < WIDTH) {
    const piece =
      column < 3 ? '#' : pick(random, ['#', '#', '/', '/', '\\', '\\', '12', '34', '>>>', '<<<', '__', '%', '^', '.']);
    if (piece === '.') column++;
    else if (piece === '/' || piece === '12') top = Math.max(5, top - 1);
    else if (piece === '%') top = Math.max(5, Math.min(HEIGHT - 2, top + roll(random, -3, 3)));
    for (const letter of piece.replace('.', '')) lay(letter, top);
    if (piece === '\\' || piece === '34') top = Math.min(HEIGHT - 2, top + 1);
  }
  for (let count = 0; count < 30; count++) {
    const [x, y] = [roll(random, 4, WIDTH - 1), roll(random, 2, HEIGHT - 2)];
    if (grid[y][x] === '.') grid[y][x] = pick(random, [...'###%%==H/\\13><']);
  }
  grid[HEIGHT - 5][1] = 'K';
  return grid;
}

function addThings(level: Level, random: Random): void {
  const anywhere = () => ({ x: roll(random, 4, WIDTH - 1) * TILE, y: roll(random, 8, level.height - 3) * TILE });
  const add = (kind: string, properties = {}, more = {}): number => {
    const id = level.placed.length + 1;
    const box = { ...anywhere(), width: TILE, height: TILE, ...more };
    level.placed.push({ id, kind, flipped: false, properties: CLASSES[kind].parse(properties), ...box });
    return id;
  };
  for (let count = 0; count < 3; count++) {
    const box = { width: roll(random, 1, 3) * TILE, height: roll(random, 1, 5) * TILE };
    const target = add('Gate', { open: chance(random, 60) }, box);
    for (const by of ['stand', 'stand', 'strike', 'pay'])
      add('Switch', { by, target, coins: 2, holdTicks: roll(random, 5, 90) });
    const line = { points: [anywhere(), anywhere(), anywhere()], closed: chance(random, 50) };
    add('Platform', { rail: add('Rail', {}, { line }), periodTicks: 720 }, { width: 3 * TILE });
    add('Hazard', { look: pick(random, ['ham', 'cheese', 'flame']), acrossTiles: roll(random, -4, 4) });
    add(pick(random, ['Goose', 'Apprentice', 'Spring']));
  }
  for (let count = 0; count < 12; count++) add('Coin');
  const door = add('Door', { to: level.placed.length + 2 });
  add('Door', { to: door });
}

export function randomRoad(seed: number): Walk {
  const random = seeded(seed);
  const rows = terrain(random).map((row) => row.join(''));
  return roadFrom(rows.join(' '), { seed, purse: 500, edit: (level) => addThings(level, random) });
}

/** Hands that hold a way for a while, mostly onwards, and press anything at any time. */
export function* wildHands(seed: number): Generator<RoadInput, never> {
  const random = seeded(seed);
  for (let held = NO_INPUT; ;) {
    if (chance(random, 6)) held = { ...held, x: pick(random, [1, 1, 1, 0, -1] as const) };
    if (chance(random, 6)) held = { ...held, y: pick(random, [0, 0, 1, -1] as const), jumpHeld: chance(random, 70) };
    yield { ...held, jump: chance(random, 6), attack: chance(random, 6), use: chance(random, 3) };
  }
}
