import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { noise } from '../../assets/source/art/lib/noise';
import { times } from '../../assets/source/art/lib/pack';
import { INK } from '../../assets/source/art/lib/palette';
import { paint } from '../../assets/source/art/terrain/painter';
import { CATALOGUES } from '../../src/content/catalogues';
import { REGIONS } from '../../src/content/regions';
import { ROAD } from '../../src/content/road';
import { isSolidAt } from '../../src/rules/road/ground';
import { Terrain, TILE } from '../../src/rules/road/level';
import { SUB } from '../../src/rules/road/space';
import { loadLevel } from '../../src/tiled/load-level';
import { levelFrom } from '../rules/road/road-from';
import { sweep } from '../sweep';
import { ENDS, tiles as tileLayer, tmj } from '../tiled/maps';

/** How many tiles the first release had, and a digest of their classes and brushes. Maps hold these ids. */
const RELEASED = {
  meadow: [347, 'ad7a2c0d'],
  town: [564, 'e94205de'],
  marsh: [336, '33df7098'],
  mountain: [366, '9d189126'],
};
/** Maps give the next tileset this first gid. */
const NEXT_FIRST_GID = 1001;
const WIDTH = 40;
const HEIGHT = 14;

const PAINTED = await Promise.all(
  Object.keys(REGIONS).map(async (region) => ({
    region,
    tiles: (await import(`../../assets/source/art/${region}/tiles.ts`))[`${region}Tiles`](),
    tileset: JSON.parse(await readFile(`maps/tilesets/${region}.tsj`, 'utf8')),
  })),
);

/** Flats, slopes and cliffs in a random order. Each piece is its top row, and how far it climbs before and after. */
function hills(seed: number, cliffs: boolean): string[] {
  const smooth = [
    ['#', 0, 0],
    ['/', 1, 0],
    ['12', 1, 0],
    ['\\', 0, -1],
    ['34', 0, -1],
  ] as const;
  const pieces = cliffs ? [...smooth, ['#', 2, 0] as const, ['#', 0, -2] as const] : smooth;
  const columns = ['#'.repeat(6), '#'.repeat(6)];
  let height = 6;
  for (let turn = 0; columns.length < WIDTH - 1; turn++) {
    const [letters, before, after] = pieces[Math.floor(noise(turn, seed) * pieces.length)];
    if (height + before > HEIGHT - 2 || height + after < 3 || columns.length + letters.length >= WIDTH) continue;
    height += before;
    for (const letter of letters) columns.push(letter.padEnd(height, '#'));
    height += after;
  }
  const ends = [...columns, '#'.repeat(height)];
  return times(HEIGHT, (y) => ends.map((column) => column.padStart(HEIGHT, '.')[y]).join(''));
}

const seeds = times(sweep(3, 100), (seed) => seed);

describe.each(PAINTED)('the $region ground', ({ region, tiles, tileset }) => {
  const brush = (name: string) => tileset.wangsets.find((set) => set.name === name);

  async function levelOf(rows: string[]) {
    const size = { width: rows[0].length, height: rows.length };
    const layers = Object.entries(paint(tiles, rows)).map(([name, data]) => tileLayer(data, { name, ...size }));
    const map = tmj([...layers, ENDS], { ...size, tilesets: [{ firstgid: 1, source: `tilesets/${region}.tsj` }] });
    const read = async (path: string) => (path === 'maps/a.tmj' ? Buffer.from(JSON.stringify(map)) : readFile(path));
    const { level, problems } = await loadLevel('maps/a.tmj', read, CATALOGUES);
    expect(problems).toEqual([]);
    return level!;
  }

  function expectBrushToAgree(name: string, gids: number[], width: number) {
    const wangIds = new Map(brush(name).wangtiles.map(({ tileid, wangid }) => [tileid + 1, wangid]));
    const at = (cell, places) => places.map((place) => wangIds.get(gids[cell])?.[place] ?? 0);
    for (let cell = 0; cell < gids.length - width; cell++) {
      expect(at(cell, [5, 4, 3])).toEqual(at(cell + width, [7, 0, 1]));
      if ((cell + 1) % width) expect(at(cell, [1, 2, 3])).toEqual(at(cell + 1, [7, 6, 5]));
    }
    return gids.filter((gid) => wangIds.has(gid)).length;
  }

  test('keeps the ids of the released tiles, and leaves room for the next tileset', () => {
    const [count, digest] = RELEASED[region];
    const classes = tileset.tiles.filter(({ id }) => id < count).map(({ id, type }) => [id, type]);
    const brushes = tileset.wangsets.flatMap(({ wangtiles }) => wangtiles.filter(({ tileid }) => tileid < count));
    expect(
      createHash('sha1')
        .update(JSON.stringify([classes, brushes]))
        .digest('hex')
        .slice(0, 8),
    ).toBe(digest);
    expect(tileset.tilecount).toBeLessThan(NEXT_FIRST_GID);
  });

  test('painted from letters and read as a map, is what the same letters are in a rule test', async () => {
    const rows = [...Array(6).fill('.'.repeat(16)), '%%./\\.1234.>.<.M', '#%#####__>>><<<#'];
    const shapes = ({ cells, slopes }) => [...cells].map((code) => slopes[code - Terrain.slope] ?? code);
    const sketched = levelFrom(rows.slice(6).join(' ').replace('M', '#'));
    expect(shapes(await levelOf(rows))).toEqual(shapes(sketched));
  });

  test('has an unbroken outline along its hills, within a pixel of where he walks, and no hole under it', async () => {
    for (const seed of seeds) {
      const rows = hills(seed, false);
      const ground = { level: await levelOf(rows), changed: {}, worked: {}, tick: 0 };
      const picture = tiles.draw(paint(tiles, rows).terrain, WIDTH);
      for (let x = 0; x < (WIDTH - 2) * TILE; x++) {
        const column = times(picture.h, (y) => picture.get(x, y));
        const top = column.findIndex(Boolean);
        const solid = [top - 1, top + 1].map((y) => isSolidAt(ground, (x + 0.5) * SUB, y * SUB));
        expect([column[top], column.lastIndexOf(null), solid]).toEqual([INK, top - 1, [false, true]]);
      }
    }
  }, 60_000);

  test("lays every tile of any hills from the Ground brush, with Tiled's colours matching across each border", () => {
    for (const seed of seeds) {
      const rows = hills(seed, true);
      const laid = expectBrushToAgree('Ground', paint(tiles, rows).terrain, WIDTH);
      expect(laid).toBe(rows.join('').replaceAll('.', '').length);
    }
  });

  test.each([
    ['Ivy', '%%.', 'ivy'],
    ['Ice', '__.', 'terrain'],
    ['Conveyor', '>>><<<.', 'terrain'],
  ])('lays %s whose colours match across each border', (name, letters, layer) => {
    const rows = times(HEIGHT, (y) => times(WIDTH, (x) => letters[Math.floor(noise(x, y) * letters.length)]).join(''));
    expect(expectBrushToAgree(name, paint(tiles, rows)[layer], WIDTH)).toBeGreaterThan(200);
  });

  test('never leaves a brush to choose between tiles that play differently', () => {
    const behaviour = (tileid: number) => {
      const { type, objectgroup, properties } = tileset.tiles.find(({ id }) => id === tileid);
      return { type, objectgroup, properties };
    };
    for (const { wangtiles } of tileset.wangsets) {
      const byColours = new Map(wangtiles.map(({ tileid, wangid }) => [wangid.join(), tileid]));
      expect(wangtiles.map(({ tileid }) => behaviour(tileid))).toEqual(
        wangtiles.map(({ wangid }) => behaviour(byColours.get(wangid.join()))),
      );
    }
  });

  test.each([
    ['>', 1],
    ['<', -1],
  ])('moves the belt of "%s" the way that it carries, and as fast', (letter, way) => {
    const gid = paint(tiles, [letter.repeat(3)]).terrain[1];
    const [first, second] = tileset.tiles.find(({ id }) => id === gid - 1).animation;
    const moved = Math.round((way * ROAD.feel.conveyorSpeed * 60 * first.duration) / 1000 / SUB);
    const [before, after] = [first, second].map(({ tileid }) => tiles.draw([tileid + 1], 1));
    const top = (sheet, from: number) => times(TILE, (x) => sheet.get((x + from + TILE) % TILE, 2));
    expect(top(after, moved)).toEqual(top(before, 0));
    expect(top(after, 0)).not.toEqual(top(before, 0));
  });
});
