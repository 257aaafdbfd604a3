import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadLevel } from '../../src/tiled/load-level';
import { sweep } from '../sweep';
import { CATALOGUES, ENDS, group, load, objects, properties, readFrom, tiles, tmj, tmx } from './maps';

const packed = (compression: string, bytes: Uint8Array | number[]) =>
  tmj([tiles(Buffer.from(bytes).toString('base64'), { encoding: 'base64', compression })]);
const chunked = (...xs: number[]) =>
  tmj([tiles(undefined, { chunks: xs.map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] })) })], { infinite: true });
const fromTemplate = tmj([objects([{ id: 1, template: 'loop.tj' }])]);

/** A zstd frame with a window of 2 ** `windowBits` bytes, whose blocks each repeat a zero `length` times. */
function zstd(windowBits: number, blocks: number, length: number) {
  const block = (last: number) => [0, 8, 16, 24].map((shift) => (((length << 3) | 2 | last) >> shift) & 255);
  return [
    0x28,
    0xb5,
    0x2f,
    0xfd,
    0,
    (windowBits - 10) << 3,
    ...Array(blocks - 1)
      .fill(block(0))
      .flat(),
    ...block(1),
  ];
}

describe('a refusal names the file and says why', () => {
  test.each<[string, unknown, RegExp, Record<string, unknown>?]>([
    ...['isometric', 'hexagonal', 'staggered', 'oblique'].map((orientation) => [
      orientation,
      tmj([], { orientation }),
      new RegExp(orientation),
    ]),
    ['no file', undefined, /no such file/],
    ['an empty file', ' ', /empty/],
    ['an image', new Uint8Array([0x89, 0x50, 0xff]), /not a Tiled map/],
    ['a tileset', '<tileset/>', /not a Tiled map but a tileset/],
    ['cut-off XML', tmx('').slice(0, -20), /cut off/],
    ['cut-off JSON', JSON.stringify(tmj([])).slice(0, -20), /cut off/],
    ['a field of the wrong type', tmj([objects([{ x: 'far' }])]), /layers\[0]\.objects\[0]\.x/],
    ['other tiles than 16 px', tmj([], { tilewidth: 32 }), /32 × 16 pixels/],
    ['a missing tileset', tmj([]), /tileset "ground.tsj" is missing/, { 'maps/ground.tsj': undefined }],
    ['a cut-off tileset', tmj([]), /^maps\/ground.tsj: .*cut off/, { 'maps/ground.tsj': '<tileset' }],
    [
      'a map as its own tileset',
      tmj([], { type: 'map', tilesets: [{ firstgid: 1, source: 'a.map' }] }),
      /not a Tiled tileset/,
    ],
    ['a missing template', fromTemplate, /Object #1 at \(0, 0\): the template "loop.tj" is missing/],
    [
      'a template of itself',
      fromTemplate,
      /^maps\/loop.tj: .*nest/,
      { 'maps/loop.tj': { object: { template: 'loop.tj' } } },
    ],
    ['two objects with one id', tmj([ENDS, objects([{ id: 901, type: 'Coin' }])]), /same id/],
    ['too few cells', tmj([tiles([1, 1])]), /terrain: it holds 2 cells, and 3 × 2 takes 6/],
    ['a cell that is no number', tmj([tiles('1,1,x,1,1,1', { encoding: 'csv' })]), /cell 3/],
    ['bad base64', tmj([tiles('?!', { encoding: 'base64' })]), /base64 data is cut off or damaged/],
    ['cut-off gzip', packed('gzip', gzipSync(new Uint8Array(24)).subarray(0, 12)), /cut off/],
    ['cut-off zstd', packed('zstd', zstd(10, 2, 12).slice(0, -3)), /cut off/],
    ['an unknown compression', packed('rar', [1]), /"rar"/],
    ['a file past 16 MB', new Uint8Array(16 * 2 ** 20 + 1), /limit of 16 MB/],
    ['a side past 4,096', tmj([], { width: 4097 }), /limit of 4,096/],
    [
      'a small file that declares a huge layer',
      tmj([tiles([], { width: 1001, height: 1000 })]),
      /terrain: .*limit of 1,000,000/,
    ],
    ['an absurd size', tmj([tiles([], { width: 4e12, height: 4e12 })]), /limit/],
    ['chunks far apart', chunked(-3000, 3000), /limit of 4,096/],
    [
      'an object far out in an infinite map',
      tmj([ENDS, objects([{ id: 1, type: 'Coin', x: 1e8 }])], { infinite: true }),
      /limit/,
    ],
    ['65 layers', tmj([group(Array(65).fill(objects([])))]), /65 layers is past the limit/],
    [
      '10,001 objects in XML',
      tmx(`<objectgroup>${'<object/>'.repeat(9999)}</objectgroup>`),
      /10,001 objects is past the limit/,
    ],
    ['257 properties', tmj([], { properties: Array(257).fill({ name: 'en' }) }), /limit of 256/],
    ['10,001 objects', tmj([objects(Array(10_001).fill({}))]), /limit of 10,000/],
    ['gzip that unpacks to a huge layer', packed('gzip', gzipSync(new Uint8Array(2e7))), /unpacks past the limit/],
    ['zstd that unpacks to a huge layer', packed('zstd', zstd(17, 9, 2 ** 17)), /unpacks past the limit/],
    ['zstd that asks for a huge window', packed('zstd', zstd(30, 1, 24)), /limit/],
    ['zstd in endless blocks', packed('zstd', zstd(20, 5000, 0)), /limit/],
    ...[200, 50_000].flatMap((depth) => [
      [`XML groups ${depth} deep`, tmx('<group>'.repeat(depth) + '</group>'.repeat(depth)), /nests past the limit/],
      [`JSON groups ${depth} deep`, '{"layers":['.repeat(depth) + ']}'.repeat(depth), /nests past the limit/],
    ]),
  ])('%s', async (_, map, why, files = {}) => {
    const { level, picture, problems, said } = await load(map, files);
    const errors = said.filter((_line, index) => problems[index]!.severity === 'error');
    expect([level, picture]).toEqual([undefined, undefined]);
    expect(errors).toEqual([expect.stringMatching(why)]);
    expect(errors[0]).toMatch(/^maps\/[^\n]+$/);
  });
});

test('a map at the limits loads', async () => {
  const layers = [...Array(63).fill(tiles([1, 1, 1, 1, 1, 1])), objects(Array(10_000).fill({}))];
  expect((await load(tmj(layers, { width: 4096, height: 244 }))).level).toMatchObject({ width: 4096, height: 244 });
});

test('a missing file hides no other problem', async () => {
  const witch = { id: 2, type: 'Witch', properties: properties({ rnage: 1 }) };
  const { said } = await load(tmj([tiles([1]), objects([{ id: 1, template: 'gone.tx' }, witch])]), {
    'maps/ground.tsj': undefined,
  });
  expect(said).toHaveLength(4);
  for (const word of ['ground.tsj', 'gone.tx', 'holds 1 cells', 'rnage']) expect(said.join()).toContain(word);
});

describe('a damaged map gives a level or a clear error', () => {
  const fixture = (path: string) => readFileSync(new URL(`fixtures/${path}`, import.meta.url));
  const LINKED = ['ground.tsx', 'people.tsj', 'witch.tx'].map((name) => `source/${name}`);
  const IMAGES = ['ground', 'tall', 'tree', 'rock', 'sky'].map((name) => `source/images/${name}.png`);
  const MAPS = ['source/gallery.tmx', 'from-tiled/linked.tmj', 'from-tiled/embedded.tmj'];
  const files = {
    ...Object.fromEntries([...MAPS, ...LINKED].map((path) => [path, fixture(path).toString()])),
    ...Object.fromEntries(IMAGES.map((path) => [path, fixture(path)])),
    'maps/gzip': JSON.stringify(packed('gzip', gzipSync(new Uint8Array(24)))),
    'maps/zstd': JSON.stringify(packed('zstd', zstd(10, 2, 12))),
    'maps/infinite': JSON.stringify(chunked(-2, 5)),
  };
  const VALUES = [
    '',
    '0',
    '-1',
    '0.5',
    '4096',
    '4294967295',
    '1e99',
    'null',
    'true',
    '[]',
    '{}',
    '[null]',
    '__proto__',
    'é',
    '..',
  ];
  // Most random edits only break the syntax. Swapping the value of a field reaches further in.
  const FIELD = /(?<==")[^"]*|(?<=":\s*)(?:"[^"]*"|[-\w.]+)/g;

  const damage = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(...VALUES)).map(([place, value]) => (text: string) => {
        const found = [...text.matchAll(FIELD)];
        const field = found[place % found.length];
        if (!field) return text;
        return (
          text.slice(0, field.index) +
          (field[0].startsWith('"') && place % 3 ? `"${value}"` : value) +
          text.slice(field.index + field[0].length)
        );
      }),
    },
    {
      weight: 1,
      arbitrary: fc.tuple(fc.noBias(fc.nat()), fc.nat(40), fc.string({ maxLength: 3 })).map(
        ([place, length, put]) =>
          (text: string) =>
            text.slice(0, place % text.length) + put + text.slice((place % text.length) + length),
      ),
    },
  );

  test('whatever the damage, and wherever', async () => {
    const outcomes = new Set<boolean>();
    const maps = fc.constantFrom(...MAPS, 'maps/gzip', 'maps/zstd', 'maps/infinite');
    const target = fc.option(fc.constantFrom(...LINKED), { freq: 2 });
    const property = fc.asyncProperty(
      maps,
      target,
      fc.array(damage, { minLength: 1, maxLength: 3 }),
      async (map, linked, edits) => {
        const path = linked && MAPS.includes(map) ? linked : map;
        const damaged = edits.reduce((text, edit) => edit(text), files[path] as string);
        const { level, picture, problems } = await loadLevel(map, readFrom({ ...files, [path]: damaged }), CATALOGUES);

        outcomes.add(Boolean(level));
        expect(problems.some(({ severity }) => severity === 'error')).toBe(!level);
        for (const { file, message } of problems) expect(`${file}: ${message}`).toMatch(/^.+: .{10,}$/s);
        if (!level) return;
        expect(level.cells).toHaveLength(level.width * level.height);
        JSON.stringify([level.placed, picture], (key, value) => {
          if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
          return value instanceof Uint32Array ? undefined : value;
        });
      },
    );
    await fc.assert(property, { seed: 3, numRuns: sweep(200, 20_000) });
    expect(outcomes.size).toBe(2);
  });
});
