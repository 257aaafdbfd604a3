import { describe, expect, test } from 'vitest';
import { CAMPAIGN } from '../../src/content/campaign';
import { pathsOn, wayBetween } from '../../src/scenes/kingdom/chart/paths';
import { placeStops, REACH, sizeOf } from '../../src/scenes/kingdom/chart/places';
import { distance } from '../../src/scenes/kingdom/chart/spot';
import { packOf } from '../support/packs';

const PICTURE = { picture: 'kingdom' };
/** Bends of the picture's road. */
// prettier-ignore
const ON_THE_ROAD = [[144, 176], [180, 222], [216, 184], [254, 140], [298, 172], [344, 142], [340, 214], [392, 226], [444, 218], [492, 186], [430, 156], [474, 118]];
const placed = ON_THE_ROAD.map((at, index) => [`m${index}`, { at }]);
const mornings = (count: number, fields = {}) => Array.from({ length: count }, (_, index) => [`x${index}`, fields]);
const withErrands = (rows) => rows.flatMap((row) => [row, [`${row[0]}-errand`, { errand: true }]]);

describe.each([
  ['the campaign', async () => CAMPAIGN.pack],
  ['one morning', () => packOf(mornings(1))],
  ['three on the picture with no places', () => packOf(mornings(3), PICTURE)],
  ['a full picture with an errand each', () => packOf(withErrands(placed), PICTURE)],
  ['twice what the picture was drawn for', () => packOf(withErrands([...placed, ...mornings(12)]), PICTURE)],
  ['thirty on one spot, out of sight', () => packOf(mornings(30, { at: [0, 360] }), PICTURE)],
  ['a hundred mornings with an errand each', () => packOf(withErrands(mornings(100)))],
  ['one morning with 199 errands', () => packOf(['a', ...mornings(199, { errand: true })])],
  ['an errand before any morning', () => packOf([['e', { errand: true }], 'a'], PICTURE)],
  [
    'a morning that comes after a later row',
    () =>
      packOf(
        [
          ['b', { after: ['a'] }],
          ['a', { after: [] }],
        ],
        PICTURE,
      ),
  ],
])('%s', (_, read) => {
  test('every stop is in reach on the smallest view, clear of the others, and joined to what it comes after', async () => {
    const pack = await read();
    const positions = placeStops(pack);
    expect(positions.map(({ stop }) => stop.id).sort()).toEqual(pack.stops.map(({ id }) => id).sort());
    const outOfReach = ({ spot: [x, y] }) =>
      !(x >= REACH.left && x <= REACH.right && y >= REACH.top && y <= REACH.bottom);
    expect(positions.filter(outOfReach)).toEqual([]);
    const overlap = (a, b) =>
      a !== b &&
      a.sheet === b.sheet &&
      [0, 1].every((axis) => Math.abs(a.spot[axis] - b.spot[axis]) < (sizeOf(a.stop) + sizeOf(b.stop)) / 2);
    expect(positions.filter((a) => positions.some((b) => overlap(a, b)))).toEqual([]);

    for (const sheet of new Set(positions.map((position) => position.sheet))) {
      const paths = pathsOn(sheet, positions, sheet === 0 && Boolean(pack.picture));
      for (const { stop, spot } of positions.filter((position) => position.sheet === sheet)) {
        const ends = paths.filter(({ to }) => to.stop === stop).map(({ points }) => points.at(-1));
        expect(ends).toEqual(stop.after.map(() => spot));
      }
    }
  });
});

test("stops on the picture's road keep their places and need no path drawn, but a short cut does", async () => {
  const positions = placeStops(
    await packOf(
      [...placed, ['far', { at: [138, 230], after: ['m0', 'm1'] }]].with(3, [
        'm3',
        { at: ON_THE_ROAD[3], after: ['m0', 'm2'] },
      ]),
      PICTURE,
    ),
  );
  expect(positions.slice(0, 12).map(({ spot }) => spot)).toEqual(ON_THE_ROAD);
  const drawn = pathsOn(0, positions, true).filter(({ painted }) => !painted);
  expect(drawn.map(({ from, to }) => `${from.stop.id}-${to.stop.id}`)).toEqual(['m0-m3', 'm0-far', 'm1-far']);
});

test('an errand stands near its morning, and follows it under the arrows', async () => {
  const errands = placed.map(([id]) => [`${id}-errand`, { errand: true, after: [id] }]);
  const positions = placeStops(await packOf([...placed, ...errands], PICTURE));
  expect(positions.map(({ stop }) => stop.id)).toEqual(withErrands(placed).map(([id]) => id));
  for (let index = 0; index < positions.length; index += 2) {
    expect(positions[index + 1].sheet).toBe(0);
    expect(distance(positions[index].spot, positions[index + 1].spot)).toBeLessThan(80);
  }
});

test('the knight walks back to a fork to take its other branch', async () => {
  const positions = placeStops(await packOf(['a', 'b', ['c', { after: ['a'] }]]));
  const way = wayBetween(positions[1], positions[2], pathsOn(0, positions, false))!;
  expect(way.map(({ to, points }) => [to.stop.id, points.at(-1)])).toEqual([
    ['a', positions[0].spot],
    ['c', positions[2].spot],
  ]);
});
