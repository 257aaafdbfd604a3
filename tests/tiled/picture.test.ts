import { expect, test } from 'vitest';
import { ENDS, GROUND, group, load, objects, png, tiles, tmj } from './maps';

const ONE = [1, 0, 0, 0, 0, 0];

test('down a group, offsets add, and opacity, tint and parallax multiply', async () => {
  const look = { offsetx: 3, offsety: -1, opacity: 0.5, parallaxx: 0.5 };
  const { picture } = await load(
    tmj([group([tiles(ONE, { ...look, tintcolor: '#33ff8000' })], { ...look, tintcolor: '#80ff80' })]),
  );
  expect(picture!.layers).toMatchObject([{ x: 6, y: -2, opacity: 0.05, parallax: { x: 0.25, y: 1 }, tint: 0x808000 }]);
});

test('layers after the first that holds an actor are in front, and actors are not drawn', async () => {
  const [rock, coin] = [
    { id: 1, gid: 4 },
    { id: 2, gid: 4, type: 'Coin' },
  ];
  const { picture } = await load(
    tmj([tiles(ONE, { name: 'cover' }), objects([rock]), objects([rock, coin]), tiles(ONE), ENDS]),
  );
  expect(picture!.layers).toMatchObject([
    { plane: 'cover' },
    { plane: 'behind' },
    { plane: 'behind', objects: [{ x: 8, y: -8 }] },
    { plane: 'front' },
  ]);
});

test('only the image says how an old tileset is cut', async () => {
  const { picture } = await load(tmj([tiles([4, 0, 0, 0, 0, 0])]), {
    'maps/ground.tsj':
      '<tileset tilewidth="16" tileheight="16" margin="1" spacing="2"><image source="ground.png" trans="ff00ff"/></tileset>',
    'maps/ground.png': png(35, 35),
  });
  expect(picture!.sheets).toMatchObject([{ cuts: [{ x: 19, y: 19, width: 16, height: 16, colourKey: 0xff00ff }] }]);
});

test('a collection may have gaps, parts of images, and animations across images', async () => {
  const animation = [9, 2].map((tileid) => ({ tileid, duration: 50 }));
  const collection = [
    { id: 2, image: 'ground.png', x: 8, y: 4, width: 10, height: 12, animation },
    { id: 9, image: 'other.png' },
  ];
  const { picture, said } = await load(tmj([tiles([3, 0, 0, 0, 0, 0], { class: 'scenery' }), ENDS]), {
    'maps/ground.tsj': { ...GROUND, image: undefined, tiles: collection },
    'maps/other.png': png(10, 12),
  });
  expect(said).toEqual([]);
  expect(picture!.sheets).toMatchObject([
    {
      width: 10,
      height: 12,
      offset: { x: 0, y: 4 },
      cuts: [{ path: 'maps/other.png' }, { path: 'maps/ground.png', x: 8, y: 4 }],
      tiles: [{ id: 0, animation: [{ tileid: 0 }, { tileid: 1 }] }],
    },
  ]);
});

test('a tileset that is drawn at the size of the grid is shrunk to it', async () => {
  const { picture } = await load(tmj([tiles(ONE)]), {
    'maps/ground.tsj': { ...GROUND, tilewidth: 32, tileheight: 32, tilerendersize: 'grid' },
    'maps/ground.png': png(32, 32),
  });
  expect(picture!.sheets).toMatchObject([{ width: 16, height: 16, cuts: [{ width: 32, height: 32 }] }]);
});

test('tiles too large for one texture are spread over several', async () => {
  const { picture } = await load(tmj([tiles([1, 2, 3, 4, 5, 6])]), {
    'maps/ground.tsj': { ...GROUND, tilewidth: 1024, tileheight: 1024 },
    'maps/ground.png': png(4096, 4096),
  });
  expect(picture!.sheets.map((sheet) => sheet.cuts.length)).toEqual([4, 2]);
});
