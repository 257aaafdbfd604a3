import { expect, test } from 'vitest';
import { TILE } from '../../../../src/rules/road/level';
import { roadFrom } from '../road-from';

const WIDTH = 30;
const row = (letters: string, filler = '.') => letters.padEnd(WIDTH, filler);
const HALL = [...Array(9).fill(row('')), row(`${'.'.repeat(20)}Z`), row('', '#')];
const ROAD = [row(''), row(''), row('K'), row('', '#')];

test.each([
  ['over', 'touraco', [...ROAD, row('R'), ...HALL]],
  ['under', 'touraco', [row('R'), ...HALL, ...ROAD]],
  ['over', 'guarazim', [...ROAD, row('R'), ...HALL]],
])('a road %s the Room of a %s is not barred, and starts no duel', (_, species, rows) => {
  const road = roadFrom(rows.join(' '), {
    letters: { Z: 'Boss', R: 'Room' },
    set: { Boss: { species } },
    edit: ({ placed }) =>
      Object.assign(
        placed.find(({ kind }) => kind === 'Room'),
        { width: WIDTH * TILE, height: 12 * TILE },
      ),
  });
  road.hold('right', { ticks: 300 });
  expect([road.x > (WIDTH - 1) * TILE, road.count('duelBegan'), road.count('battleWanted')]).toEqual([true, 0, 0]);
});
