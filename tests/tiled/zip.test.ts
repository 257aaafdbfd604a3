import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CATALOGUES } from '../../src/content/catalogues';
import { folded } from '../../src/tiled/file/paths';
import { loadLevel } from '../../src/tiled/load-level';
import { Manifest } from '../../src/tiled/pack/manifest';
import { packFilesOf } from '../../src/tiled/pack/pack-files';
import { idFrom } from '../../src/tiled/pack/read-pack';
import { describeProblems } from '../../src/tiled/problem';
import { KIT, millFiles, pngOf, shipped, starterWith, vet, zipOf, type Files } from '../support/zips';
import { sweep } from '../sweep';

const MILL = millFiles();
const MB = 2 ** 20;

/** All that a player would get of a zip. */
async function played(bytes: Uint8Array, name?: string) {
  const { pack, files, said } = await vet(bytes, name);
  expect(said).toEqual([]);
  const levels = pack!.stops.map(async ({ file }) => {
    const { level, picture, music, problems } = await loadLevel(file, files!.readFile, CATALOGUES);
    const images = picture!.sheets.flatMap(({ cuts }) => cuts).length;
    return { hash: level!.hash, images, problems, tunes: [...music!.values()].map(({ length }) => length) };
  });
  const stops = pack!.stops.map((stop) => ({ ...stop, file: folded(stop.file) }));
  const picture = (await files!.readFile(pack!.picture ?? ''))?.length;
  return { ...pack, stops, picture, levels: await Promise.all(levels) };
}

async function written(files: Files, options: object) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, file] of Object.entries(files)) await writer.add(path, new Uint8ArrayReader(Buffer.from(file)));
  return Buffer.from(await writer.close());
}

/** The zip with a four-byte field of a file's two headers changed. */
function withDeclaredSize(zip: Buffer, name: string, size: number) {
  const copy = Buffer.from(zip);
  copy.writeUInt32LE(size, copy.indexOf(name) - 30 + 22);
  copy.writeUInt32LE(size, copy.lastIndexOf(name) - 46 + 24);
  return copy;
}

describe('zips as people make them', async () => {
  const plain = await played(zipOf(MILL));
  const beside = (more: Files) => ({
    ...Object.fromEntries(Object.entries(MILL).map(([a, b]) => [`Mill/${a}`, b])),
    ...more,
  });
  const CODE_PAGE = { á: 0xa0, í: 0xa1, ã: 0xc6 };

  test('the plain one brings its words, its picture, its tiles and its tune', () => {
    expect(plain).toMatchObject({
      id: 'flour-mill',
      picture: MILL['arte/país.png'].length,
      stops: [{ id: 'pátio', title: { en: 'The Yard' }, lines: { sendOff: { en: 'Flour first!' } } }, { id: 'tower' }],
      levels: [
        { problems: [], tunes: [MILL['music/mill.mp3'].length] },
        { problems: [], tunes: [] },
      ],
    });
  });

  test.each<[string, () => Buffer | Promise<Buffer>]>([
    ['in a top folder', () => zipOf(MILL, (path) => `The Mill/${path}`)],
    ['in two', () => zipOf(MILL, (path) => `Downloads/mill-main/${path}`)],
    ['with ./ before each name', () => zipOf(MILL, (path) => `./${path}`)],
    [
      'from macOS',
      () =>
        zipOf(beside({ 'Mill/.DS_Store': 'x', '__MACOSX/Mill/._pack.json': 'x', '__MACOSX/Mill/._tower.tmj': 'x' })),
    ],
    ['with notes beside the folder', () => zipOf(beside({ 'READ ME.txt': 'Hello', 'cover.png': 'x', 'run.exe': 'x' }))],
    ['with backslashes', () => zipOf({ ...MILL, 'arte/': '' }, (path) => `Mill/${path}`.replaceAll('/', '\\'))],
    ['with accents as two characters', () => zipOf(MILL, (path) => path.normalize('NFD'))],
    [
      'with accents as two characters where the files name each other',
      () =>
        zipOf(
          Object.fromEntries(
            Object.entries(MILL).map(([path, file]) => [
              path,
              typeof file === 'string' ? file.replace(/[^"]+\.(tmj|tsj|png)/g, (name) => name.normalize('NFD')) : file,
            ]),
          ),
        ),
    ],
    ['in another letter case', () => zipOf(MILL, (path) => (path.endsWith('.tmj') ? path : path.toUpperCase()))],
    [
      'with a huge picture that no map uses',
      () => withDeclaredSize(zipOf({ ...MILL, 'big.bmp': 'x' }), 'big.bmp', 17 * MB),
    ],
    ['not compressed', () => zipOf(MILL, undefined, 0)],
    ['streamed, as Zip64', () => written(MILL, { zip64: true, dataDescriptor: true })],
    ['with UTF-8 that is not marked so', () => written(MILL, { useUnicodeFileNames: false })],
    [
      "in a Brazilian Windows's code page",
      () =>
        written(MILL, {
          useUnicodeFileNames: false,
          encodeText: (text: string) =>
            /[áíã]/.test(text)
              ? Uint8Array.from([...text], (letter) => CODE_PAGE[letter] ?? letter.charCodeAt(0))
              : undefined,
        }),
    ],
    [
      "with the game's own tilesets in it",
      () => zipOf({ ...MILL, 'tilesets/meadow.tsj': shipped('maps/tilesets/meadow.tsj') }),
    ],
  ])('%s', async (_, make) => expect(await played(await make())).toEqual(plain));

  test('with no manifest, it is named for its folder or its file, and not for being a second download', async () => {
    const maps = { '10.tmj': starterWith(), '9.tmj': starterWith() };
    const packs = [
      await played(zipOf(maps), 'Pão Velho.zip'),
      await played(zipOf(maps), 'Pão Velho (2).ZIP'),
      await played(zipOf(maps, (path) => `Pão Velho/maps/${path}`)),
      await played(
        zipOf(maps, (path) => `Maps/${path}`),
        'Pão Velho.zip',
      ),
      await played(
        zipOf(maps, (path) => `Pão Velho/${path}`.normalize('NFD')),
        'Archive.zip',
      ),
    ];
    expect(packs[0]).toMatchObject({ id: 'pao-velho', title: { en: 'Pão Velho' }, stops: [{ id: '9' }, { id: '10' }] });
    expect(packs.slice(1)).toEqual(Array(4).fill(packs[0]));
  });

  test('different titles give different ids, in any script', () => {
    const ids = ['🏰', '🐉', 'バン', 'パン', 'किला', 'कला', 'Йод', 'Иод'].map(idFrom);
    expect(new Set(ids).size).toBe(ids.length);
    for (const id of ids) expect(Manifest.shape.id.parse(id)).toBe(id);
  });
});

describe('a zip is refused by name', () => {
  const whole = zipOf(MILL);
  const many = (count: number, name: (index: number) => string) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [name(index), '']));
  const bomb = () => zipOf({ ...MILL, 'tower.tmj': Buffer.alloc(8 * MB, ' ') });

  test.each<[string, () => Buffer | Promise<Buffer>, RegExp]>([
    ['empty', () => Buffer.alloc(0), /is empty/],
    ['a web page', () => Buffer.from('<!doctype html><title>Sign in</title>'), /not a zip/],
    ['cut off by a byte', () => whole.subarray(0, -1), /cut off/],
    ['cut off in the middle', () => whole.subarray(0, whole.length / 2), /cut off/],
    ['cut off after a byte', () => whole.subarray(0, 1), /cut off/],
    ['past 50 MB', () => Buffer.concat([whole, Buffer.alloc(50 * MB)]), /past the limit of 50 MB/],
    [
      'past 200 MB unpacked',
      () => withDeclaredSize(zipOf({ ...MILL, 'film.mov': 'x' }), 'film.mov', 201 * MB),
      /unpacks past the limit of 200 MB/,
    ],
    [
      'with a file past 16 MB',
      () => withDeclaredSize(whole, 'tower.tmj', 17 * MB),
      /tower\.tmj is past the limit of 16 MB/,
    ],
    [
      'with a file that is larger than it says',
      () => withDeclaredSize(bomb(), 'tower.tmj', 100),
      /damaged, at tower\.tmj/,
    ],
    ['past 2,000 files', () => zipOf({ ...MILL, ...many(1994, (index) => `${index}.txt`) }), /limit of 2,000/],
    ['with folders past counting', () => zipOf(many(9000, (index) => `${index}/`)), /limit of 2,000/],
    ['past 200 stops', () => zipOf(many(201, (index) => `${index}.tmj`)), /201 maps is past the limit of 200/],
    ...['../x.txt', 'a/../../x.png', '..\\x.png', '/etc/x', 'C:\\x.png', '\\\\host\\x.png', '__MACOSX/../../x'].map(
      (path): [string, () => Buffer, RegExp] => [
        `with ${path}`,
        () => zipOf({ ...MILL, [path]: '' }),
        /leaves the pack/,
      ],
    ),
    ['locked', () => written(MILL, { password: 'rye', zipCrypto: true }), /password/],
    ['of two packs', () => zipOf({ 'a/pack.json': '{}', 'b/pack.json': '{}' }), /a\/pack\.json and b\/pack\.json/],
    ['with one name twice', () => zipOf({ ...MILL, './tower.tmj': '' }), /two files called tower\.tmj/],
    [
      'with one wrong byte in a picture',
      () => {
        const zip = zipOf(MILL, undefined, 0);
        zip[zip.indexOf('IDAT') + 9] ^= 1;
        return zip;
      },
      /damaged, at arte\/pão\.png/,
    ],
    ['of photographs', () => zipOf({ 'cat.jpg': 'x' }), /no pack\.json here, and no Tiled map/],
  ])('%s', async (_, make, words) => {
    const { pack, said } = await vet(await make(), 'mill');
    expect([pack, said]).toEqual([undefined, [expect.stringMatching(words)]]);
    expect(said[0]).toMatch(/^mill: /);
  });

  test('but not at the limit of files', async () => {
    expect((await vet(zipOf({ ...MILL, ...many(1993, (index) => `${index}.txt`) }))).said).toEqual([]);
  });

  test('when its last level would not load', async () => {
    const tower = starterWith({}, (map) => (map.tilewidth = 8));
    expect((await vet(zipOf({ ...MILL, 'tower.tmj': tower }))).said).toEqual([
      expect.stringMatching(/^tower\.tmj: its tiles/),
    ]);
  });
});

describe("a pack's paths", () => {
  const filesOf = (files: Files) =>
    packFilesOf('', new Map(Object.entries(files).map(([path, file]) => [path, async () => Buffer.from(file)])), KIT);

  test.each([
    'https://example.invalid/a.png',
    '//example.invalid/a.png',
    '/etc/passwd',
    '../package.json',
    'maps/morning-01.tmj',
  ])('%s leads to nothing', async (path) => expect(await filesOf(MILL).readFile(path)).toBeUndefined());

  test("the game's tileset keeps the game's oak, and the pack's map gets the pack's", async () => {
    const oak = pngOf(4, 4, [0, 0, 0]);
    const { readFile } = filesOf({ 'art/oak.png': oak });
    expect((await readFile('../assets/tiles/meadow/oak.png'))!.length).toBe(
      shipped('assets/tiles/meadow/oak.png').length,
    );
    expect((await readFile('C:/Users/ana/art/oak.png'))!.length).toBe(oak.length);
  });

  test('a file outside is named as that, and not as missing', async () => {
    const map = starterWith({}, (one) => one.tilesets.push({ firstgid: 5001, source: '../common/rocks.tsj' }));
    const { problems } = await loadLevel('a.tmj', filesOf({ 'a.tmj': map }).readFile, CATALOGUES);
    expect(describeProblems(problems)).toEqual([expect.stringContaining('../common/rocks.tsj is outside the pack')]);
  });
});

describe('a damaged pack gives a pack whose levels load, or a clear error', () => {
  const place = fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true });
  const wound = fc.record({ kind: fc.constantFrom('flip', 'cut', 'drop', 'zero'), at: fc.nat(1e6), byte: fc.nat(255) });
  const hurt = (bytes: Buffer, { kind, at, byte }) => {
    const [copy, index] = [Buffer.from(bytes), at % Math.max(1, bytes.length)];
    if (kind === 'cut') return copy.subarray(0, index);
    if (kind === 'drop') return Buffer.concat([copy.subarray(0, index), copy.subarray(index + byte + 1)]);
    return kind === 'zero'
      ? copy.fill(0, index, Math.min(copy.length, index + byte))
      : copy.fill(byte, index, Math.min(copy.length, index + 1));
  };
  const holds = async (zip: Buffer, seen: Set<string>) => {
    const { pack, files, said } = await vet(zip);
    seen.add(pack ? 'pack' : 'error');
    expect(said.length > 0).toBe(!pack);
    for (const line of said)
      expect(line).not.toMatch(/undefined|\[object|NaN|Error\b|Invalid (input|key|string)|Too (big|small)/);
    for (const { file } of pack?.stops ?? [])
      expect((await loadLevel(file, files!.readFile, CATALOGUES)).level).toBeDefined();
  };
  const check = async <Case>(cases: fc.Arbitrary<Case>, zipFor: (one: Case) => Buffer) => {
    const seen = new Set<string>();
    const property = fc.asyncProperty(cases, (one) => holds(zipFor(one), seen));
    await fc.assert(property, { seed: 16, numRuns: sweep(25, 300) });
    expect([...seen].sort()).toEqual(['error', 'pack']);
  };

  test("in the zip's bytes, and most of all in its directory", () => {
    const whole = zipOf(MILL);
    const inDirectory = wound.map((one) => ({ ...one, kind: 'flip', at: whole.length - 1 - (one.at % 460) }));
    return check(fc.array(fc.oneof(wound, inDirectory), { minLength: 1, maxLength: 2 }), (all) =>
      all.reduce(hurt, whole),
    );
  });

  test("in a file's bytes", () =>
    check(fc.tuple(fc.constantFrom(...Object.keys(MILL)), wound), ([path, one]) =>
      zipOf({ ...MILL, [path]: hurt(Buffer.from(MILL[path]), one) }),
    ));

  test('in what a file says', () => {
    const odd = fc.constantFrom(null, -1, 1e99, '', '__proto__', '../x.tmj', [], {}, [[]], { en: 3 }, 'x'.repeat(300));
    const where = fc.constantFrom('pack.json', 'pack.json', 'pátio.tmj', 'arte/pão.tsj');
    return check(
      fc.tuple(where, fc.array(place, { minLength: 1, maxLength: 5 }), fc.oneof(odd, fc.jsonValue({ maxDepth: 1 }))),
      ([path, steps, value]) => {
        const document = JSON.parse(MILL[path] as string);
        let [owner, key] = [{ document }, 'document'];
        for (const step of steps) {
          const keys = typeof owner[key] === 'object' ? Object.keys(owner[key] ?? {}) : [];
          if (keys.length > 0) [owner, key] = [owner[key], keys[Math.floor(step * keys.length)]];
        }
        owner[key] = value;
        return zipOf({ ...MILL, [path]: JSON.stringify(document) });
      },
    );
  });
});
