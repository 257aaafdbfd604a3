import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { noise } from '../../assets/source/art/lib/noise';
import { times } from '../../assets/source/art/lib/pack';
import { REGIONS } from '../../src/content/regions';
import { ROOM } from '../../src/platform/view';
import { paint } from '../../assets/source/art/terrain/painter';
import { BLOB_MASKS } from '../../assets/source/art/terrain/blob';
import { sweep } from '../sweep';

const PAINTED = await Promise.all(
  Object.keys(REGIONS).map(async (region) => {
    const tiles = (await import(`../../assets/source/art/${region}/tiles.ts`))[`${region}Tiles`]();
    const { backdrop } = await import(`../../assets/source/art/${region}/backdrop.ts`);
    return { region, tiles, backdrop, tileset: JSON.parse(tiles.output().files[`maps/tilesets/${region}.tsj`]) };
  }),
);
const SIZE = 20;
const randomRows = (seed, letters) =>
  times(SIZE, (y) => times(SIZE, (x) => letters[Math.floor(noise(x + seed * SIZE, y) * letters.length)]).join(''));
const seeds = times(sweep(4, 100), (seed) => seed);

describe.each(PAINTED)('the $region painter', ({ tiles, tileset }) => {
  const classOf = (gid) => tileset.tiles.find(({ id }) => id === gid - 1)?.type;

  it('gives each letter its behaviour, and scenery none', () => {
    const classes = {
      ...{ '#': 'solid', M: 'solid', '=': 'plank', H: 'ladder', '^': 'spikes', '~': 'water', X: 'cracked' },
      ...{ '%': 'solid', _: 'ice', '>': 'conveyor', '<': 'conveyor' },
      ...Object.fromEntries([...'/\\1234'].map((letter) => [letter, 'slope'])),
    };
    for (const seed of seeds) {
      const rows = randomRows(seed, '####M=H^~X:?%_></\\1234....');
      const { terrain, back, decor } = paint(tiles, rows);
      expect(terrain.map(classOf)).toEqual([...rows.join('')].map((letter) => classes[letter]));
      expect([...back, ...decor].filter(classOf)).toEqual([]);
    }
  });

  it('shows no trace of a secret passage while it is covered', () => {
    for (const seed of seeds) {
      const rows = randomRows(seed, `${'#'.repeat(20)}?.`);
      const { terrain, cover } = paint(tiles, rows);
      const shut = paint(
        tiles,
        rows.map((row) => row.replaceAll('?', '#')),
      );
      expect(terrain.map((gid, cell) => cover[cell] || gid)).toEqual(shut.terrain);
    }
  });

  it('lays ground whose Wang colours match across every border', () => {
    const wangIds = new Map(tileset.wangsets[0].wangtiles.map(({ tileid, wangid }) => [tileid + 1, wangid]));
    for (const seed of seeds) {
      const ids = paint(tiles, randomRows(seed, `${'#'.repeat(12)}.`)).terrain.map((gid) => wangIds.get(gid));
      const at = (cell, places) => places.map((place) => ids[cell]?.[place] ?? 0);
      for (let cell = 0; cell < SIZE * (SIZE - 1); cell++) {
        expect(at(cell, [5, 4, 3])).toEqual(at(cell + SIZE, [7, 0, 1]));
        if ((cell + 1) % SIZE) expect(at(cell, [1, 2, 3])).toEqual(at(cell + 1, [7, 6, 5]));
      }
    }
  });
});

describe.each(PAINTED)('the $region art', ({ region, tileset, backdrop }) => {
  it('has all 47 shapes in each brush', () => {
    expect(BLOB_MASKS).toHaveLength(47);
    for (const { wangtiles } of tileset.wangsets.filter(({ type }) => type === 'mixed')) {
      expect(new Set(wangtiles.map(({ wangid }) => wangid.map(Math.sign).join())).size).toBe(47);
    }
  });

  it('ends each band, as wide as the room, in the colour that goes on under it', () => {
    const pictures = backdrop();
    for (const { frame, below } of REGIONS[region].bands) {
      const { pixels, w } = pictures[`backdrop/${frame}`];
      expect(w).toBe(ROOM.width);
      expect([...new Set(pixels.slice(-w))].map((colour) => parseInt(colour, 16))).toEqual([below]);
    }
  }, 30_000);

  it('has a picture in its atlas for all its small life', () => {
    const { frames, meta } = JSON.parse(readFileSync(`assets/atlases/${region}.json`, 'utf8'));
    const { drifts, haunts, smokes } = REGIONS[region].life;
    const wanted = [
      ...[...drifts, ...haunts].map(({ art }) => art),
      ...haunts.filter(({ does }) => does === 'perch').map(({ art }) => `${art}Flying`),
      ...smokes.map(() => 'smoke'),
    ];
    expect(wanted.filter((art) => !frames[`life/${art}`] && !meta.animations[`life/${art}`])).toEqual([]);
  });
});
