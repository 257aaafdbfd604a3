import { describe, expect, test } from 'vitest';
import { FLIPPED_CONVEYOR, Terrain } from '../../src/rules/road/level';
import { SUB } from '../../src/rules/road/space';
import { nameOfTerrain } from '../../src/tiled/level/terrain';
import { ENDS, FLIP_DIAGONAL, FLIP_X, FLIP_Y, GROUND, load, png, properties, tiles, tmj, tmx } from './maps';

const pointsOf = (text: string) =>
  text.split(' ').map((pair) => ({ x: Number(pair.split(',')[0]), y: Number(pair.split(',')[1]) }));
const polygon = (text: string, more = {}) => ({ polygon: pointsOf(text), ...more });
const slope = (...objects: object[]) => ({ id: 0, type: 'slope', objectgroup: { objects } });
const GENTLE = '0,16 16,8 16,16';

/** How far below the cell's top its floor lies, in pixels, at every fourth pixel. */
function faceOf({ level, cells }, cell = 3) {
  const depths = level.slopes[cells[cell] - Terrain.slope];
  return depths && [0, 4, 8, 12, 16].map((edge) => Math.round((10 * depths[edge]) / SUB) / 10);
}

async function laid(tile: object, flips = 0, tileset = {}, files = {}) {
  const map = tmj([tiles([0, 0, 0, flips + 1, 0, 0]), ENDS]);
  const loaded = await load(map, { 'maps/ground.tsj': { ...GROUND, tiles: [tile], ...tileset }, ...files });
  return { ...loaded, face: faceOf(loaded) };
}

describe('a slope', () => {
  test('with no polygon rises 45° to the right', async () => {
    expect(await laid({ id: 0, type: 'slope' })).toMatchObject({ face: [16, 12, 8, 4, 0], said: [] });
  });

  test.each([
    ['a polygon', [polygon(GENTLE)], [16, 14, 12, 10, 8]],
    ['a polygon begun at another corner', [polygon('0,0 0,8 -16,8', { x: 16, y: 8 })], [16, 14, 12, 10, 8]],
    ['a polygon that misses the corners by a hair', [polygon('0.4,15.6 15.5,0.3 16.6,16.2')], [16, 12, 8, 4, 0]],
    ['a polygon with a dip', [polygon('0,4 8,12 16,4 16,16 0,16')], [4, 8, 12, 8, 4]],
    ['a polygon that is turned', [polygon('0,0 -16,-16 0,-16', { x: 0, y: 0, rotation: 180 })], [0, 4, 8, 12, 16]],
    ['a polyline with a dip', [{ polyline: pointsOf('0,4 8,12 16,4') }], [4, 8, 12, 8, 4]],
    ['a rectangle', [{ y: 10, width: 16, height: 6 }], [10, 10, 10, 10, 10]],
    ['a rectangle in half of the tile', [{ x: 8, y: 10, width: 8, height: 6 }], [16, 16, 10, 10, 10]],
    ['an ellipse', [{ ellipse: true, x: 3, y: 13, width: 10, height: 4 }], [16, 13.8, 13, 13.8, 16]],
    ['a capsule', [{ capsule: true, x: 2, y: 13, width: 12, height: 2 }], [16, 13, 13, 13, 16]],
    ['two shapes', [polygon(GENTLE), { y: 12, width: 16, height: 4 }], [12, 12, 12, 10, 8]],
    ['a polygon, and not a point beside it', [polygon(GENTLE), { point: true, x: 4, y: 2 }], [16, 14, 12, 10, 8]],
  ])('follows the top of %s', async (_, shapes, face) => {
    expect(await laid(slope(...shapes))).toMatchObject({ face, said: [] });
  });

  test.each([
    ['flipped, is mirrored', slope(polygon(GENTLE)), FLIP_X, [8, 10, 12, 14, 16]],
    ['with no polygon, flipped, falls to the right', slope(), FLIP_X, [0, 4, 8, 12, 16]],
    ['of 45°, flipped diagonally, is as it was', slope(), FLIP_DIAGONAL, [16, 12, 8, 4, 0]],
    ['of 45°, turned clockwise, falls to the right', slope(), FLIP_DIAGONAL + FLIP_X, [0, 4, 8, 12, 16]],
    [
      'drawn as a ceiling, flipped vertically, is a floor',
      slope(polygon('0,0 16,0 16,8')),
      FLIP_Y,
      [16, 14, 12, 10, 8],
    ],
  ])('%s', async (_, tile, flips, face) => {
    expect(await laid(tile, flips)).toMatchObject({ face, said: [] });
  });

  test('in a wide tile runs on through each cell, and leaves nothing in a cell that it only touches', async () => {
    const wide = (shape: string) =>
      laid(slope(polygon(shape)), 0, { tilewidth: 32 }, { 'maps/ground.png': png(64, 16) });
    const long = await wide('0,16 32,0 32,16');
    expect([faceOf(long, 3), faceOf(long, 4)]).toEqual([
      [16, 14, 12, 10, 8],
      [8, 6, 4, 2, 0],
    ]);
    expect((await wide('0,16 16,0 16,16')).cells.slice(3)).toEqual([Terrain.slope, 0, 0]);
  });

  test('whose shape fills its tile is plain solid', async () => {
    const { cells, said } = await laid(slope({ width: 16, height: 16 }));
    expect([cells[3], said]).toEqual([Terrain.solid, []]);
  });

  test('with another shape makes another level, so that a saved road starts again', async () => {
    const [steep, gentle] = [await laid(slope()), await laid(slope(polygon(GENTLE)))];
    expect(gentle.cells).toEqual(steep.cells);
    expect(gentle.level!.hash).not.toBe(steep.level!.hash);
  });
});

describe('a slope is the same in every format', () => {
  const SHAPES = [
    ['polygon', polygon('0,0 16,-8 16,0', { y: 16 }), '<object y="16"><polygon points="0,0 16,-8 16,0"/></object>'],
    ['rectangle', { y: 10, width: 16, height: 6 }, '<object y="10" width="16" height="6"/>'],
    [
      'ellipse',
      { ellipse: true, y: 12, width: 16, height: 8 },
      '<object y="12" width="16" height="8"><ellipse/></object>',
    ],
  ] as const;
  const SIZE = 'name="ground" tilewidth="16" tileheight="16"';
  const LAYER = '<layer name="terrain" width="3" height="2"><data encoding="csv">0,0,0,1,0,0</data></layer>';
  const EXTERNAL = '<tileset firstgid="1" source="ground.tsj"/>';

  test.each(SHAPES)('as a %s', async (_, shape, xml) => {
    const { face } = await laid(slope(shape));
    const inside = `<image source="ground.png"/><tile id="0" class="slope"><objectgroup>${xml}</objectgroup></tile>`;
    const files = {
      'maps/ground.tsj': { ...GROUND, tiles: [slope(shape)] },
      'maps/ground.tsx': `<tileset ${SIZE}>${inside}</tileset>`,
    };
    const json = (tileset: object) =>
      tmj([tiles([0, 0, 0, 1, 0, 0]), ENDS], { tilesets: [{ firstgid: 1, ...tileset }] });
    const maps = [
      json(files['maps/ground.tsj']),
      json({ source: 'ground.tsx' }),
      tmx(LAYER),
      tmx(LAYER).replace('ground.tsj', 'ground.tsx'),
      tmx(LAYER).replace(EXTERNAL, `<tileset firstgid="1" ${SIZE}>${inside}</tileset>`),
    ];
    expect(face).toHaveLength(5);
    for (const map of maps) expect(faceOf(await load(map, files))).toEqual(face);
  });
});

describe('a slope that may not be what was meant is named, with its place and a cure', () => {
  const WHERE = 'maps/a.map › terrain at (0, 1): tile 0 of "ground", a slope,';

  test.each([
    ['flipped vertically', FLIP_Y],
    ['turned right round', FLIP_X + FLIP_Y],
    ['turned anticlockwise', FLIP_DIAGONAL + FLIP_Y],
  ])('%s, it is solid', async (_, flips) => {
    const { cells, said } = await laid(slope(), flips);
    expect(cells[3]).toBe(Terrain.solid);
    expect(said).toEqual([
      `${WHERE} is upside down, and a ceiling cannot slope, so all of the tile is solid. Flip it back, or use a solid tile.`,
    ]);
  });

  test('a gentle one flipped diagonally is too steep', async () => {
    const { face, said } = await laid(slope(polygon(GENTLE)), FLIP_DIAGONAL);
    expect(face).toEqual([16, 16, 16, 8, 0]);
    expect(said).toEqual([expect.stringContaining(`${WHERE} is steeper than 45°`)]);
  });

  test('with its shape outside the tile, it holds nobody', async () => {
    const { cells, said } = await laid(slope(polygon(GENTLE, { x: 16 })));
    expect([cells[3], said]).toEqual([0, [expect.stringContaining(`${WHERE} has its collision shapes outside`)]]);
  });

  test('a polygon on a tile with no class is not guessed at', async () => {
    const { cells, said } = await laid({ ...slope(polygon(GENTLE)), type: '' });
    expect([cells[3], said]).toEqual([0, [expect.stringContaining('Give it a class, such as "solid" or "slope".')]]);
  });
});

test('a map with more shapes of slope than a cell can tell apart is refused', async () => {
  const many = Array.from({ length: 193 }, (_, id) => ({ ...slope({ y: 1 + id / 16, width: 16, height: 4 }), id }));
  const size = { width: many.length, height: 1 };
  const map = tmj(
    [
      tiles(
        many.map(({ id }) => id + 1),
        size,
      ),
      ENDS,
    ],
    size,
  );
  const files = { 'maps/ground.tsj': { ...GROUND, tiles: many }, 'maps/ground.png': png(256, 256) };
  expect((await load(map, files)).said).toEqual(['maps/a.map: its slopes have more shapes than the limit of 192.']);
});

test('the overlay names every slope, and a conveyor either way, by its class', () => {
  const codes = [Terrain.empty, Terrain.ivy, Terrain.conveyor, FLIPPED_CONVEYOR, Terrain.slope, Terrain.slope + 5];
  expect(codes.map(nameOfTerrain)).toEqual(['empty', 'ivy', 'conveyor', 'conveyor', 'slope', 'slope']);
});

describe('a conveyor', () => {
  const belt = (leftward: boolean) => ({ id: 0, type: 'conveyor', properties: properties({ leftward }) });

  test.each([
    ['carries to the right', false, 0, Terrain.conveyor],
    ['flipped, carries to the left', false, FLIP_X, FLIPPED_CONVEYOR],
    ['flipped vertically, still carries to the right', false, FLIP_Y, Terrain.conveyor],
    ['drawn leftward, carries to the left', true, 0, FLIPPED_CONVEYOR],
    ['drawn leftward and flipped, carries to the right', true, FLIP_X, Terrain.conveyor],
  ])('%s', async (_, leftward, flips, code) => {
    const { cells, said } = await laid(belt(leftward), flips);
    expect([cells[3], said]).toEqual([code, []]);
  });

  test('on its side is no lift, and the warning says which way it carries', async () => {
    const { said } = await laid(belt(false), FLIP_DIAGONAL + FLIP_X);
    expect(said).toEqual([expect.stringContaining('a conveyor, is turned on its side, but still carries to the left')]);
  });
});
