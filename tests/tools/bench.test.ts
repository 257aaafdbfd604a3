import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { percentile } from '../../src/tools/bench/statistics';
import { missesOf, TARGETS } from '../../src/tools/bench/targets';
import { withoutUnused } from '../../src/tools/vite/lean-phaser';

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test('a figure outside its target is a miss, and one with no target never is', () => {
  expect(missesOf({ frameRatio: 1, leakedObjects: 0, heapGrowthPercent: 900, bewBattlesPerSecond: 10_000 })).toEqual(
    [],
  );
  expect(missesOf({ firstPlayKb: 1201, bewBattlesPerSecond: 9999, hitchRatio: NaN })).toEqual([
    'MISS firstPlayKb: 1201 (wanted: at most 1200)',
    'MISS bewBattlesPerSecond: 9999 (wanted: at least 10000)',
    'MISS hitchRatio: NaN (wanted: at most 1.5)',
  ]);
});

test('every measure has a target, and a row in the docs', () => {
  const measures = readdirSync(new URL('../../src/tools/bench/measures', import.meta.url))
    .flatMap((file) => [...read(`src/tools/bench/measures/${file}`).matchAll(/^export (?:async )?function (\w+)/gm)])
    .map(([, name]) => name);
  const rows = [...read('docs/reference/performance.md').matchAll(/^\| `(\w+)`/gm)].map(([, name]) => name);
  expect(Object.keys(TARGETS).sort()).toEqual(measures.sort());
  expect(rows.sort()).toEqual(measures);
});

test('a percentile is the value that so many do not pass', () => {
  const values = Array.from({ length: 200 }, (_, index) => 200 - index);
  expect([50, 99, 100].map((percent) => percentile(values, percent))).toEqual([100, 198, 200]);
});

test('the build keeps an optional part of Phaser as soon as the game names it', () => {
  const list = "a: require('./particles'), b: require('./shape/arc/Arc'), c: require('./sprite/Sprite')";
  expect(withoutUnused(list, 'scene.add.sprite(0, 0)')).toBe(
    "a: undefined, b: undefined, c: require('./sprite/Sprite')",
  );
  expect(withoutUnused(list, 'add\n  .particles(0, 0); scene.add.circle(0, 0, 4)')).toBe(list);
});
