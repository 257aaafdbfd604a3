import { describe, expect, it } from 'vitest';
import { noise } from '../../assets/source/art/lib/noise';
import { times } from '../../assets/source/art/lib/pack';
import { backdrop } from '../../assets/source/art/meadow/backdrop';
import { paintMeadow } from '../../assets/source/art/meadow/paint';
import { meadowTiles } from '../../assets/source/art/meadow/tiles';
import { BLOB_MASKS } from '../../assets/source/art/terrain/blob';
import { sweep } from '../sweep';

const tileset = JSON.parse(meadowTiles().output().files['maps/tilesets/meadow.tsj']);
const classOf = (gid) => tileset.tiles.find(({ id }) => id === gid - 1)?.type;
const SIZE = 20;
const randomRows = (seed, letters) =>
  times(SIZE, (y) => times(SIZE, (x) => letters[Math.floor(noise(x + seed * SIZE, y) * letters.length)]).join(''));
const seeds = times(sweep(4, 100), (seed) => seed);

describe('the meadow painter', () => {
  it('gives each letter its behaviour, and scenery none', () => {
    const classes = { '#': 'solid', M: 'solid', '=': 'plank', H: 'ladder', '^': 'spikes', '~': 'water', X: 'cracked' };
    for (const seed of seeds) {
      const rows = randomRows(seed, '####M=H^~X:%....');
      const { terrain, back, decor } = paintMeadow(rows);
      expect(terrain.map(classOf)).toEqual([...rows.join('')].map((letter) => classes[letter]));
      expect([...back, ...decor].filter(classOf)).toEqual([]);
    }
  });

  it('shows no trace of a secret passage while it is covered', () => {
    for (const seed of seeds) {
      const rows = randomRows(seed, `${'#'.repeat(20)}%.`);
      const { terrain, cover } = paintMeadow(rows);
      const shut = paintMeadow(rows.map((row) => row.replaceAll('%', '#')));
      expect(terrain.map((gid, cell) => cover[cell] || gid)).toEqual(shut.terrain);
    }
  });

  it('lays ground whose Wang colours match across every border', () => {
    const wangIds = new Map(tileset.wangsets[0].wangtiles.map(({ tileid, wangid }) => [tileid + 1, wangid]));
    for (const seed of seeds) {
      const ids = paintMeadow(randomRows(seed, `${'#'.repeat(12)}.`)).terrain.map((gid) => wangIds.get(gid));
      const at = (cell, places) => places.map((place) => ids[cell]?.[place] ?? 0);
      for (let cell = 0; cell < SIZE * (SIZE - 1); cell++) {
        expect(at(cell, [5, 4, 3])).toEqual(at(cell + SIZE, [7, 0, 1]));
        if ((cell + 1) % SIZE) expect(at(cell, [1, 2, 3])).toEqual(at(cell + 1, [7, 6, 5]));
      }
    }
  });
});

describe('the meadow art', () => {
  it('has all 47 shapes in each brush', () => {
    expect(BLOB_MASKS).toHaveLength(47);
    for (const { wangtiles } of tileset.wangsets) {
      expect(new Set(wangtiles.map(({ wangid }) => wangid.map(Math.sign).join())).size).toBe(47);
    }
  });

  it('ends each backdrop layer in one flat colour', () => {
    const pictures = backdrop();
    for (const name of ['far', 'middle', 'near']) {
      const { pixels, w } = pictures[`backdrop/${name}`];
      expect([...new Set(pixels.slice(-w))]).toEqual([expect.stringMatching(/^\w{6}$/)]);
    }
  });
});
