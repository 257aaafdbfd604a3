import fc from 'fast-check';
import { expect, test } from 'vitest';
import { box } from '../../src/ui/box';
import { planGrid } from '../../src/ui/grid-plan';
import { across, atMost, columns, REST, rows } from '../../src/ui/layout';

test('fixed rows keep their height, and the rest goes to the one between', () => {
  expect(rows(box(10, 20, 100, 200), [24, REST, 30], 2)).toEqual([
    box(10, 20, 100, 24),
    box(10, 46, 100, 142),
    box(10, 190, 100, 30),
  ]);
});

test('shares take what is left to the last whole pixel', () => {
  const widths = columns(box(0, 0, 111, 9), [REST, 10, { share: 2 }]).map(({ width }) => width);
  expect(widths).toEqual([34, 10, 67]);
});

test('what may not grow so far sits in the middle', () => {
  expect(atMost(box(0, 0, 100, 50), { width: 40 })).toEqual(box(30, 0, 40, 50));
  expect(across(box(0, 0, 100, 9), ['yes', 'no'], 4, 20)).toEqual([
    ['yes', box(28, 0, 20, 9)],
    ['no', box(52, 0, 20, 9)],
  ]);
});

test('a few items get large cells, and many get all the cells that fit', () => {
  const shape = { area: box(0, 0, 400, 200), cell: { width: 50, height: 50 }, gap: 0 };
  expect(planGrid(shape, 8).at(-1)).toEqual(box(300, 100, 100, 100));
  expect(planGrid(shape, 500)).toHaveLength(32);
});

test('cells keep inside the area and to their sizes, and no page is turned while there is room', () => {
  const from = (min: number, max: number) => fc.integer({ min, max });
  fc.assert(
    fc.property(from(100, 640), from(60, 360), from(20, 100), from(20, 60), from(0, 40), from(0, 200), (...given) => {
      const [width, height, cellWidth, cellHeight, growth, count] = given;
      const [cell, most] = [0, growth].map((more) => ({ width: cellWidth + more, height: cellHeight + more }));
      const cells = planGrid({ area: box(0, 0, width, height), cell, most, gap: 0 }, count);
      const room = Math.floor(width / cellWidth) * Math.floor(height / cellHeight);
      expect(cells.length).toBeGreaterThanOrEqual(Math.min(count, room));
      const isWrong = (one) =>
        Math.min(one.x, one.y, width - one.x - one.width, height - one.y - one.height) < 0 ||
        ['width', 'height'].some((side) => one[side] < cell[side] || one[side] > most[side]);
      expect(cells.filter(isWrong)).toEqual([]);
    }),
  );
});
