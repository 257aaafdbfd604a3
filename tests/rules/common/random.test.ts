import { expect, test } from 'vitest';
import { roll, seeded } from '../../../src/rules/common/random';

const rolls = (random, count) => Array.from({ length: count }, () => roll(random, 1, 20));

test('a generator saved as JSON goes on with the same rolls', () => {
  const random = seeded(7);
  rolls(random, 5);
  const copy = JSON.parse(JSON.stringify(random));
  expect(rolls(copy, 20)).toEqual(rolls(random, 20));
});

test('neighbouring seeds do not start with neighbouring rolls', () => {
  const first = Array.from({ length: 200 }, (_, seed) => roll(seeded(seed), 1, 20));
  const stepsOfOne = first.filter((value, i) => Math.abs(value - first[i - 1]) === 1);
  expect(new Set(first).size).toBe(20);
  expect(stepsOfOne.length).toBeLessThan(50);
});
