import { expect, test } from 'vitest';
import type { Haunt } from '../../src/content/region-record';
import { REGIONS } from '../../src/content/regions';
import { ROOM } from '../../src/platform/view';
import { TILE } from '../../src/rules/road/level';
import { Haunts } from '../../src/views/life/haunts';
import { drift, drifter, MARGIN } from '../../src/views/life/motion';
import { levelFrom } from '../rules/road/road-from';

const BIRDS: Haunt = { art: 'pigeon', does: 'perch', everyTiles: 12, flock: 3 };
const FAR_OFF = { x: -500, y: 0 };
const living = (kind: Haunt, picture: string) => new Haunts(kind, { level: levelFrom(picture), changed: {}, tick: 0 });
const seen = (haunts: Haunts) => haunts.creatures.filter(({ alpha }) => alpha > 0).map((creature) => ({ ...creature }));

test('birds sit until the knight nears, then fly up and away from him, and stay away', () => {
  const birds = living(BIRDS, '~~~~###~~~~~');
  birds.update(0, FAR_OFF, 0);
  const sitting = seen(birds);
  expect(sitting.map(({ y, flying }) => [y, flying])).toEqual(Array(3).fill([6 * TILE, false]));

  birds.update(0, { x: sitting[1].x - 40, y: sitting[1].y }, 1000);
  birds.update(0, FAR_OFF, 1600);
  expect(seen(birds).map(({ x, y, flying }, i) => flying && x > sitting[i].x && y < sitting[i].y)).toEqual([
    true,
    true,
    true,
  ]);
  birds.update(0, FAR_OFF, 9000);
  expect(seen(birds)).toEqual([]);
});

test('no bird sits on a hazard or under a roof', () => {
  const birds = living(BIRDS, '^^^^^^~~~~~~ ############ ............ ############');
  birds.update(0, FAR_OFF, 0);
  expect(seen(birds)).toEqual([]);
});

test('embers rise only from hazards', () => {
  const embers = living({ art: 'ember', does: 'rise', everyTiles: 2, flock: 2 }, '#####~###### ############');
  embers.update(0, FAR_OFF, 500);
  expect(seen(embers).map(({ x }) => Math.floor(x / TILE))).toEqual([5, 5]);
});

test('the same few birds serve the whole of a long road, and none changes place in sight', () => {
  const birds = living(BIRDS, '.'.repeat(1200));
  const inSight = (scrollX: number) =>
    seen(birds)
      .map(({ x }) => x)
      .filter((x) => x > scrollX && x < scrollX + ROOM.width)
      .sort();
  birds.update(0, FAR_OFF, 0);
  for (let scrollX = 8; scrollX < 1100 * TILE; scrollX += 8) {
    const before = inSight(scrollX);
    birds.update(scrollX, FAR_OFF, 0);
    expect(inSight(scrollX)).toEqual(before);
    expect(before.length).toBeGreaterThanOrEqual(6);
  }
  expect(birds.creatures).toHaveLength(18);
});

test('what drifts stays about the view, however far he goes and however long he takes', () => {
  const pose = drifter(7);
  for (const kind of Object.values(REGIONS).flatMap(({ life }) => life.drifts)) {
    drift(pose, kind, { x: 19_000, y: 900 }, ROOM.height / 2, 3_600_000);
    expect(Math.abs(pose.x - ROOM.width / 2)).toBeLessThanOrEqual(ROOM.width / 2 + MARGIN);
    expect(Math.abs(pose.y - ROOM.height / 2)).toBeLessThan(ROOM.height / 2 + TILE);
  }
});
