import { describe, expect, test } from 'vitest';
import { Morning } from '../../src/rules/road/level';
import { ENDS, FLIP_DIAGONAL, FLIP_X, GROUND, group, load, objects, png, properties, tiles, tmj } from './maps';

const SOLID = [1, 1, 1, 1, 1, 1];
const withTiles = (list: unknown[], more = {}) => ({ 'maps/ground.tsj': { ...GROUND, tiles: list, ...more } });
const placed = async (object: object, files = {}, layer = {}) =>
  (await load(tmj([objects([{ id: 1, ...object }], layer), ENDS]), files)).level!.placed[0];

describe('terrain', () => {
  test('later layers win, and a tile with no class changes nothing', async () => {
    expect((await load(tmj([tiles(SOLID), tiles([2, 4, 0, 0, 0, 3])]))).cells).toEqual([2, 1, 1, 1, 1, 3]);
  });

  test.each([
    ['named cover', tiles(SOLID, { name: ' COVER ' })],
    ['of class cover', tiles(SOLID, { class: 'Cover' })],
    ['of class scenery', tiles(SOLID, { class: 'scenery ' })],
    ['with parallax', tiles(SOLID, { parallaxy: 0.5 })],
    ['in a cover group', group([tiles(SOLID)], { name: 'cover' })],
    ['in a group with parallax', group([group([tiles(SOLID)])], { parallaxx: 2 })],
  ])('a layer %s has none', async (_, layer) => {
    expect((await load(tmj([layer]))).cells).toEqual([0, 0, 0, 0, 0, 0]);
  });

  test('a hidden layer is solid and is not drawn', async () => {
    const { cells, picture } = await load(tmj([group([tiles(SOLID)], { visible: false })]));
    expect([cells, picture!.layers]).toEqual([SOLID, []]);
  });

  test('it follows an offset, and warns of one that is off the grid', async () => {
    const { cells, said } = await load(
      tmj([group([tiles([1, 0, 2, 0, 0, 0], { offsetx: 10 })], { offsetx: 8, offsety: 16 }), ENDS]),
    );
    expect(cells).toEqual([0, 0, 0, 0, 1, 0]);
    expect(said).toEqual([expect.stringContaining('town/terrain: its offset is not a multiple of 16')]);
  });

  test('a tall tile grows upward, and lies down when it is flipped diagonally', async () => {
    const tall = { ...withTiles(GROUND.tiles, { tileheight: 32 }), 'maps/ground.png': png(64, 32) };
    expect((await load(tmj([tiles([0, 0, 0, 1, FLIP_DIAGONAL + 2, 0])]), tall)).cells).toEqual([1, 0, 0, 1, 2, 2]);
  });

  test("a tile's class may be in 1.9's field, in another case, with spaces", async () => {
    expect((await load(tmj([tiles(SOLID)]), withTiles([{ id: 0, class: ' Solid ' }]))).cells).toEqual(SOLID);
  });
});

describe('objects', () => {
  test.each([
    ['a rectangle', { width: 20.4, height: 9.6 }, [32, 24, 20, 10]],
    ['an ellipse or a capsule', { ellipse: true, capsule: true, width: 8, height: 4 }, [32, 24, 8, 4]],
    ['a point', { point: true }, [32, 24, 0, 0]],
    [
      'a line',
      {
        polyline: [
          { x: 0, y: 0 },
          { x: -10, y: 5 },
        ],
      },
      [22, 24, 10, 5],
    ],
    ['a tile, from its bottom left', { gid: 4, width: 16, height: 20 }, [32, 4, 16, 20]],
    ['a tile with no size', { gid: 4 }, [32, 8, 16, 16]],
    ['a tile turned about its bottom left', { gid: 4, width: 16, height: 20, rotation: 90 }, [32, 24, 20, 16]],
  ])('the box of %s', async (_, shape, [x, y, width, height]) => {
    expect(await placed({ type: 'Coin', x: 32, y: 24, ...shape })).toMatchObject({ x, y, width, height });
  });

  test.each([
    ['unspecified', 32, 8],
    ['topleft', 32, 24],
    ['top', 24, 24],
    ['center', 24, 16],
    ['right', 16, 16],
    ['bottom', 24, 8],
  ])('a tile aligned %s', async (objectalignment, x, y) => {
    expect(await placed({ type: 'Coin', gid: 4, x: 32, y: 24 }, withTiles([], { objectalignment }))).toMatchObject({
      x,
      y,
    });
  });

  test("a flipped tile faces left, and its layer's offset counts", async () => {
    const coin = await placed({ class: ' cOIN', gid: FLIP_X + 4, y: 16 }, {}, { offsetx: 5 });
    expect(coin).toMatchObject({ kind: 'Coin', flipped: true, x: 5, y: 0 });
  });

  test('the class and the properties of the object beat its template, which beats its tile', async () => {
    const tile = { id: 1, type: 'Sign', properties: properties({ en: 'tile', pt: 'tile' }) };
    const template = (object: object) => ({
      'maps/things/sign.tj': { object: { gid: 8, ...object }, tileset: { firstgid: 7, source: 'own.tsj' } },
      'maps/things/own.tsj': { ...GROUND, tiles: [tile] },
    });
    const instance = { template: 'things/sign.tj' };
    const worded = template({ properties: properties({ pt: 'template' }) });

    expect(await placed(instance, worded)).toMatchObject({
      kind: 'Sign',
      properties: { words: { en: 'tile', pt: 'template' } },
    });
    expect((await placed({ ...instance, properties: properties({ ' PT': 'own' }) }, worded))!.properties.words.pt).toBe(
      'own',
    );
    expect((await placed(instance, template({ type: 'Coin' })))!.kind).toBe('Coin');
    expect((await placed({ ...instance, type: 'Witch' }, template({ type: 'Coin' })))!.kind).toBe('Witch');
  });
});

test('the hash follows the terrain, the objects and the morning, and not the looks', async () => {
  const hash = async (layers: unknown[], more = {}) => (await load(tmj(layers, more))).level!.hash;
  const plain = await hash([tiles(SOLID)]);
  expect(await hash([tiles(SOLID, { opacity: 0.5 }), tiles([4, 0, 0, 0, 0, 0]), objects([{ id: 1, gid: 4 }])])).toBe(
    plain,
  );
  const changed = [
    await hash([tiles([1, 1, 1, 1, 1, 2])]),
    await hash([tiles(SOLID), ENDS]),
    await hash([tiles(SOLID)], { properties: properties({ allowance: 77 }) }),
  ];
  expect(new Set([plain, ...changed]).size).toBe(4);
});

test("a text takes any language's code, and a new language leaves the hash as it was", async () => {
  const withTexts = (texts: object) =>
    load(
      tmj([objects([{ id: 1, type: 'Sign', properties: properties(texts) }]), ENDS], { properties: properties(texts) }),
    );
  const before = await withTexts({ en: 'Bread' });
  const { level, said } = await withTexts({ en: 'Bread', pt: '', ru: 'Хлеб', FR_ca: 'Pain' });
  const words = { en: 'Bread', ru: 'Хлеб', 'fr-CA': 'Pain' };
  expect([level!.morning.title, level!.placed[0].properties.words, said]).toEqual([words, words, []]);
  expect(level!.hash).toBe(before.level!.hash);
  expect((await withTexts({ em: 'Bread' })).said[0]).toContain('Did you mean "en"?');
  expect((await withTexts({ es: 'x'.repeat(201) })).said[0]).toContain('"es" has 201 letters, and the limit is 200.');
});

describe('problems', () => {
  test('an unfinished map plays, with warnings and the default morning', async () => {
    const { level, said } = await load(tmj([]));
    expect(level!.morning).toEqual(Morning.parse({}));
    expect(said).toEqual([expect.stringContaining('no Start'), expect.stringContaining('no Bakery')]);
  });

  test('all come at once, each with its place and the word that was meant', async () => {
    const people = objects([
      { id: 12, type: 'Witch', x: 40, y: 20, properties: properties({ rnage: 3 }) },
      { id: 13, type: 'Begar', x: 16, y: 0 },
    ]);
    const map = tmj([tiles([0, 0, 0, 0, 1, 1], { class: 'covr' }), group([people]), ENDS], {
      class: 'Mourning',
      properties: properties({ item1: 'bagette' }),
    });
    const { level, said } = await load(map, withTiles([{ id: 0, type: 'soild' }]));
    expect(level).toBeUndefined();
    expect(said).toEqual([
      'maps/a.map: no map class "Mourning". Did you mean "Morning"?',
      'maps/a.map: "item1" cannot be "bagette". Did you mean "baguette"?',
      'maps/a.map › town/people › Witch #12 at (2, 1): no property "rnage". Did you mean "range"?',
      'maps/a.map › town/people › Begar #13 at (1, 0): no class "Begar". Did you mean "Beggar"?',
      'maps/a.map › terrain: no layer class "covr". Did you mean "cover"?',
      'maps/a.map › terrain at (1, 1): no terrain class "soild", on tile 0 of "ground". Did you mean "solid"?',
    ]);
  });

  test.each([
    ['a second start', [objects([{ id: 999, type: 'Start' }])], {}, 'Start already, #901'],
    ['an object far away', [objects([{ id: 1, type: 'Coin', x: 900 }])], {}, 'outside the map'],
    ['a solid object', [objects([{ id: 1, gid: 1 }])], {}, 'Paint terrain in a tile layer'],
    ['a painted coin', [tiles(SOLID)], withTiles([{ id: 0, type: 'Coin' }]), 'Put it in an object layer'],
    ['collision shapes', [tiles(SOLID)], withTiles([{ id: 0, objectgroup: { objects: [{}] } }]), 'Give it a class'],
    ['a missing image', [tiles(SOLID)], { 'maps/ground.png': undefined }, '"ground.png" is missing'],
    ['a damaged image', [tiles(SOLID)], { 'maps/ground.png': 'oops' }, '"ground.png" cannot be drawn'],
    ['a huge image', [tiles(SOLID)], { 'maps/ground.png': png(16, 99999) }, 'past the limit'],
    ['a tile past the end of the image', [tiles([0, 5, 5, 0, 0, 0])], {}, 'at (1, 0): tile 5 is in no tileset'],
    ['text', [objects([{ id: 1, text: { text: 'Hi' } }])], {}, 'does not draw text'],
    ['a blend mode', [tiles(SOLID, { mode: 'multiply' })], {}, 'no "multiply" blend mode'],
  ])('%s is a warning', async (_, layers, files, words) => {
    const { level, said } = await load(tmj([...layers, ENDS]), files);
    expect(level).toBeDefined();
    expect(said).toEqual([expect.stringContaining(words)]);
  });
});
