import { expect, test } from 'vitest';
import { CELL } from '../../src/rules/road/space';
import { percentOf, shapeOf } from '../../src/tools/maps/route-shape';

test('a route is told apart into running right, going left, waiting and the rest', () => {
  const trail = [{ x: 0, y: 0 }];
  // Tiles a second across and down, for ten seconds each.
  for (const [across, down] of [
    [8, 0],
    [8, 0],
    [3, 0],
    [0, -9],
    [-8, 0],
    [0, 0],
    [0, 0],
    [0, 0],
    [7, 2],
    [-2, 0],
  ])
    for (let tick = 0; tick < 600; tick++)
      trail.push({ x: trail.at(-1)!.x + (across * CELL) / 60, y: trail.at(-1)!.y + (down * CELL) / 60 });
  const { all, runningRight, goingLeft, waiting, height } = shapeOf(trail);
  expect([...[runningRight, goingLeft, waiting].map((ticks) => percentOf(ticks, all)), height]).toEqual([
    30, 20, 30, 90,
  ]);
});
