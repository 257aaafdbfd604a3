import { expect, test } from 'vitest';
import { coverZones } from '../../src/tiled/picture/cover-zones';

/** `#` is cover, and a digit is a covered cell of that Secret. Gives the picture with each cell's zone. */
function zoned(...rows: string[]) {
  const cells = rows.flatMap((row, y) => [...row].map((letter, x) => ({ letter, x: x * 16, y: y * 16 })));
  const gids = Uint32Array.from(cells, ({ letter }) => Number(letter !== '.'));
  const layer = { kind: 'tiles', plane: 'cover', x: 0, y: 0, columns: rows[0].length, rows: rows.length, gids };
  const secrets = cells.filter(({ letter }) => /\d/.test(letter)).map(({ x, y }) => ({ x, y, width: 16, height: 16 }));
  const zones = coverZones({ layers: [layer, { ...layer, plane: 'front' }] }, secrets);
  const letters = cells.map(({ letter, x, y }) => {
    const owners = zones.flatMap((zone, index) => zone.filter((box) => box.x === x && box.y === y).map(() => index));
    return owners.join('') || letter;
  });
  return rows.map((row, y) => letters.slice(y * row.length, (y + 1) * row.length).join(''));
}

test("a room's whole cover is its Secret's, and a cover that stands apart is nobody's", () => {
  expect(zoned('#########..#', '#.......0..#', '#...........')).toEqual([
    '000000000..#',
    '0.......0..#',
    '0...........',
  ]);
});

test('two secrets under one cover share it out, so that the first does not give the second away', () => {
  expect(zoned('#0####1')).toEqual(['0000111']);
});
