import { fileURLToPath } from 'node:url';
import { gzipSync, zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { loadLevel } from '../../src/tiled/load-level';
import { readFromDisk } from '../../src/tools/maps/disk';
import { CATALOGUES, ENDS, FLIP_X, GROUND, load, objects, png, readFrom, tiles, tmj, tmx } from './maps';

const GIDS = [0, 2, 3, 1, FLIP_X + 1, 4];
const CELLS = [0, 2, 3, 1, 1, 0];
const BYTES = new Uint8Array(Uint32Array.from(GIDS).buffer);
const base64 = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64');
const PACKED = {
  '': base64(BYTES),
  zlib: base64(zlibSync(BYTES)),
  gzip: base64(gzipSync(BYTES)),
  zstd: 'KLUv/QRYwQAAAAAAAAIAAAADAAAAAQAAAAEAAIAEAAAAx9NFmQ==',
};
const layer = (data: string) => tmx(`<layer name="terrain" width="3" height="2">${data}</layer>`);

describe('every form of a layer gives the same level', () => {
  const forms = {
    'CSV in XML': layer(`<data encoding="csv">\n${GIDS.slice(0, 3)},\n${GIDS.slice(3)}\n</data>`),
    'tile elements': layer(`<data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`),
    'a BOM and CRLF': `\ufeff${layer(`<data encoding="csv">\n${GIDS}\n</data>`).replaceAll('\n', '\r\n')}`,
    'a BOM in JSON': `\ufeff${JSON.stringify(tmj([tiles(GIDS), ENDS]))}`,
    'unknown fields': tmj([tiles(GIDS, { mood: 1 }), { type: 'hologram' }, ENDS], { weather: {} }),
    'an embedded tileset': tmj([tiles(GIDS), ENDS], { tilesets: [{ firstgid: 1, ...GROUND }] }),
    ...Object.fromEntries(
      Object.entries(PACKED).flatMap(([compression, data]) => [
        [`base64 ${compression} in JSON`, tmj([tiles(data, { encoding: 'base64', compression }), ENDS])],
        [
          `base64 ${compression} in XML`,
          layer(`<data encoding="base64" compression="${compression}">\n ${data}\n</data>`),
        ],
      ]),
    ),
  };
  test.each(Object.entries(forms))('%s', async (_, map) => {
    const { level, cells, said } = await load(map);
    expect([cells, said]).toEqual([CELLS, []]);
    expect(level).toEqual((await load(tmj([tiles(GIDS), ENDS]))).level);
  });
});

describe('a map that went through Tiled itself', () => {
  const fixtures = readFromDisk(fileURLToPath(new URL('fixtures', import.meta.url)));
  // A level is named after its file, so each export is read under the source's name.
  const read = (folder: string, file: string) =>
    loadLevel(`${folder}/gallery`, (path) => fixtures(path.replace(/gallery$/, file)), CATALOGUES);

  test('the source has its terrain, its people and its morning', async () => {
    const { level, problems } = await read('source', 'gallery.tmx');
    expect(problems).toMatchObject([{ layer: 'cover', message: expect.stringContaining('has no terrain') }]);
    expect([...level!.cells.slice(218, 221)]).toEqual([3, 5, 1]);
    expect(level!.morning).toMatchObject({ allowance: 31, title: { pt: 'A galeria do pão' } });
    expect(level!.placed).toMatchObject([
      { kind: 'Start', x: 24, y: 176, width: 0, height: 0 },
      { kind: 'Witch', x: 96, y: 144, width: 16, height: 32, properties: { range: 3 } },
      { kind: 'Witch', properties: { range: 9 } },
      { kind: 'Sign', properties: { words: { en: 'Bread\nthis way' } } },
      { kind: 'Bakery', x: 240, y: 128 },
    ]);
  });

  test.each(['linked.tmj', 'and-back.tmx', 'embedded.tmj'])('%s gives the same level and picture', async (file) => {
    const [exported, source] = [await read('from-tiled', file), await read('source', 'gallery.tmx')];
    expect([exported.level, exported.picture]).toEqual([source.level, source.picture]);
    expect(exported.problems).toEqual(source.problems.map((problem) => ({ ...problem, file: 'from-tiled/gallery' })));
    expect(exported.locate!(6)).toEqual(source.locate!(6));
  });
});

describe('an infinite map', () => {
  const chunk = (x: number, y: number, width: number, data: number[]) => ({
    x,
    y,
    width,
    height: data.length / width,
    data,
  });
  const infinite = (chunks: unknown[], ...more: unknown[]) =>
    tmj([tiles(undefined, { chunks }), ...more], { infinite: true, width: 99999, height: 0 });

  test('is the box round what is painted and placed, wherever that lies', async () => {
    const start = objects([{ id: 1, type: 'Start', x: -48, y: -32, width: 16, height: 16 }]);
    const { level, picture, cells } = await load(
      infinite([chunk(-4, -2, 2, [0, 0, 0, 1]), chunk(-2, -2, 2, [0, 0, 2, 0])], start),
    );
    expect(cells).toEqual([0, 0, 1, 2]);
    expect(level!.placed).toMatchObject([{ x: 0, y: 0 }]);
    expect(picture).toMatchObject({ origin: { x: -3, y: -2 }, layers: [{ x: -16, y: 0 }] });
  });

  test('is the same level whatever the size of its chunks, in XML too', async () => {
    const small = await load(infinite([chunk(-1, 0, 1, [1]), chunk(0, 0, 1, [2])], ENDS));
    const large = await load(
      layer('<data encoding="csv"><chunk x="-2" y="-1" width="4" height="2">0,0,0,0,0,1,2,0</chunk></data>').replace(
        '<map',
        '<map infinite="1"',
      ),
    );
    expect(small.cells).toEqual([1, 2]);
    expect(large.level).toEqual(small.level);
  });

  test('may have no chunks', async () => {
    expect((await load(infinite([]))).cells).toEqual([0]);
    expect((await load(layer('<data encoding="csv"/>').replace('<map', '<map infinite="1"'))).cells).toEqual([0]);
  });
});

describe('files', () => {
  test('paths start from the file that has them, with backslashes, spaces and accents', async () => {
    const { cells, said } = await load(
      tmj([tiles(GIDS), ENDS], { tilesets: [{ firstgid: 1, source: '..\\meu chão\\.\\a.tsx' }] }),
      {
        'meu chão/a.tsx': { ...GROUND, image: '../arte/pão.png' },
        'arte/pão.png': png(64, 16),
      },
    );
    expect([cells, said]).toEqual([CELLS, []]);
  });

  test('tilesets and templates are each asked for once, and together', async () => {
    const fromTemplate = [1, 2].map((id) => ({ id, template: 'coin.tj' }));
    const tilesets = ['ground.tsj', 'more.tsj'].map((source, index) => ({ firstgid: 1 + index * 4, source }));
    const files = readFrom({
      'maps/a.tmj': tmj([objects(fromTemplate)], { tilesets }),
      'maps/more.tsj': { ...GROUND, image: 'more.png' },
      'maps/coin.tj': { object: { gid: 1 }, tileset: tilesets[0] },
    });
    const rounds: string[][] = [];
    let answered = 0;
    const slowly = async (path: string) => {
      const round = answered;
      (rounds[round] ??= []).push(path.slice('maps/'.length));
      await new Promise((resolve) => setTimeout(resolve));
      answered = round + 1;
      return files(path);
    };
    await loadLevel('maps/a.tmj', slowly, CATALOGUES);
    expect(rounds).toEqual([['a.tmj'], ['ground.tsj', 'more.tsj', 'coin.tj'], ['ground.png', 'more.png']]);
  });

  test('a broken connection is not the fault of the map, so it is thrown', async () => {
    const files = readFrom({ 'maps/a.tmj': tmj([]) });
    const failing = (path: string) => (path.endsWith('.tmj') ? files(path) : Promise.reject(new Error('offline')));
    await expect(loadLevel('maps/a.tmj', failing, CATALOGUES)).rejects.toThrow('offline');
  });
});
