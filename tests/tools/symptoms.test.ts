import { expect, test } from 'vitest';
import { checkLevel } from '../../src/bots/road/check';
import { PRODUCTS } from '../../src/content/products';
import { ROAD } from '../../src/content/road';
import { shopOf } from '../../src/rules/campaign/campaign';
import { checkWithoutSymptoms } from '../../src/tools/maps/symptoms';
import { load, objects, properties, tiles, tmj } from '../tiled/maps';

const SIZE = { width: 12, height: 8 };
const layer = (name: string, isSolid: (x: number, y: number) => boolean) =>
  tiles(
    Array.from({ length: 96 }, (_, cell) => Number(isSolid(cell % 12, Math.floor(cell / 12)))),
    { ...SIZE, name },
  );
const floor = (name: string) => layer(name, (_, y) => y === 7);
const wall = (name: string) => layer(name, (x, y) => x === 6 && y < 7);

async function check(layers: unknown[], { allowance = 99, isOutOfTime = false } = {}) {
  const ends = objects([
    { id: 1, type: 'Start', x: 24, y: 112 },
    { id: 2, type: 'Bakery', x: 168, y: 112 },
  ]);
  const { level, meant, problems } = await load(
    tmj([...layers, ends], { ...SIZE, properties: properties({ allowance }) }),
  );
  const shop = shopOf({ level: level!, content: { products: PRODUCTS } });
  const { findings } = checkWithoutSymptoms(
    level!,
    meant,
    (level) => checkLevel({ level, content: ROAD }, shop),
    () => isOutOfTime,
  );
  return [...problems, ...findings].map(({ severity, message }) => `${severity}: ${message}`);
}

test('a cause that fails the level is the only error', async () => {
  expect(await check([floor('cover')])).toEqual([expect.stringMatching(/^error: a cover layer has no terrain/)]);
  expect(await check([floor('terrain'), wall('covers')])).toEqual([expect.stringMatching(/^error: .*mean "cover"/)]);
});

test('a finding with another cause stays, and the harmless slip stays a warning', async () => {
  expect(await check([floor('terrain'), layer('covers', (x, y) => x + y === 0)], { allowance: 1 })).toEqual([
    expect.stringMatching(/^warning: .*mean "cover"/),
    expect.stringMatching(/^error: .*coins/),
  ]);
});

test('nothing is dropped once the time has run out', async () => {
  expect(await check([floor('terrain'), wall('covers')], { isOutOfTime: true })).toEqual([
    expect.stringMatching(/^warning: .*mean "cover"/),
    expect.stringMatching(/^error: the bakery cannot be reached/),
  ]);
});
