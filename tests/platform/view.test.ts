import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAddress } from '../../src/platform/address';
import { fitView } from '../../src/platform/view';

test.each([
  [1920, 1080, 1, 480, 270],
  [1024, 768, 2, 408, 306],
  [800, 480, 1, 400, 240],
  [3440, 1440, 1, 572, 240],
])('a window of %i×%i at ratio %i shows %i×%i', (across, down, ratio, width, height) => {
  expect(fitView(across, down, ratio, false)).toMatchObject({ width, height });
});

test('any window gets an even view within the limits that fits it, at a whole number of device pixels', () => {
  const side = fc.integer({ min: 400, max: 4000 });
  fc.assert(
    fc.property(side, side, fc.constantFrom(1, 1.25, 1.5, 2, 2.625, 3), (across, down, ratio) => {
      const { width, height, pixel } = fitView(across, down, ratio, false);
      expect([width >= 400, width <= 640, height >= 240, height <= 360, width % 2, height % 2]).toEqual([
        true,
        true,
        true,
        true,
        0,
        0,
      ]);
      expect(pixel * ratio).toBeCloseTo(Math.round(pixel * ratio));
      expect(Math.max(width * pixel - across, height * pixel - down)).toBeLessThan(1);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a window smaller than the smallest view still shows all of it', () => {
  expect(fitView(200, 300, 1, false)).toMatchObject({ width: 400, pixel: 0.5 });
});

test('the address gives the level, the seed and the language, and leaves out nonsense', () => {
  expect(readAddress('?level=morning-01&seed=7&lang=PT-br&debug')).toMatchObject({
    level: 'morning-01',
    seed: 7,
    lang: 'pt',
    debug: true,
  });
  expect(readAddress('?level=&seed=abc&lang=fr')).toMatchObject({
    level: undefined,
    seed: undefined,
    lang: undefined,
    debug: false,
  });
});
