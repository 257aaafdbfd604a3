import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CATALOGUES } from '../../src/content/catalogues';
import { loadLevel } from '../../src/tiled/load-level';
import { PROJECT_ROOT, readFromDisk } from '../../src/tools/maps/disk';
import { ENDS, FLIP_Y, GROUND, group, load, objects, png, properties, tiles, tmj, tmx } from './maps';

const FLOOR = [0, 0, 0, 1, 1, 1];
const CORNER = [0, 0, 1, 0, 0, 0];
const LINE = [
  { x: 0, y: 0 },
  { x: 9, y: 9 },
];
const TWO_TILESETS = {
  tilesets: [
    { firstgid: 1, source: 'ground.tsj' },
    { firstgid: 9, ...GROUND, name: 'mine', tiles: [] },
  ],
};
const thing = (type: string, more = {}, id = 1) => ({ id, type, width: 16, height: 16, ...more });
const onFloor = (...layers: unknown[]) => [tiles(FLOOR), ...layers];
const sign = (en: string) => onFloor(objects([thing('Sign', { properties: properties({ en }) })]));

describe('the map plays, with one warning, when it has', () => {
  test.each([
    [
      'only tiles with no class',
      [tiles([0, 0, 0, 9, 9, 10], { name: 'a' })],
      'no tile of the tileset "mine" has a class',
    ],
    [
      'such tiles among terrain',
      [tiles([0, 0, 0, 1, 9, 10], { name: 'a' })],
      'a at (1, 1): no tile of the tileset "mine"',
    ],
    ['a start on a tile with no class', [tiles([0, 0, 0, 4, 1, 1])], 'at (0, 1): tile 3 of "ground" has no class'],
    ['ground on a cover', [tiles(FLOOR, { name: 'cover' })], 'a cover layer has no terrain'],
    ['ground on scenery', [tiles(FLOOR, { class: 'scenery' })], 'a scenery layer has no terrain'],
    ['ground with parallax', [tiles(FLOOR, { parallaxx: 0.9 })], 'a layer with parallax has no terrain'],
    ['a ledge on a cover', onFloor(tiles(CORNER, { name: 'cover' })), 'cover at (2, 0): a cover layer has no'],
    ['a misspelt layer', onFloor(tiles(CORNER, { name: 'covers' })), 'Did you mean "cover"?'],
    ['a copied layer', onFloor(tiles(CORNER, { name: 'Copy of Cover' })), 'Did you mean "cover"?'],
    ['a misspelt group', onFloor(group([tiles(CORNER)], { name: 'scenary' })), 'Did you mean "scenery"?'],
    ['a hidden layer', onFloor(tiles(CORNER, { visible: false })), 'hidden, but its tiles are still solid'],
    ['a hidden group', onFloor(group([tiles(CORNER), tiles(CORNER)], { visible: false })), 'town: it is hidden'],
    ['a platform that is a line', onFloor(objects([thing('Platform', { polyline: LINE })])), 'link "rail" to it'],
    ['a round secret', onFloor(objects([thing('Secret', { ellipse: true })])), 'its ellipse is not used'],
    ['turned things', onFloor(objects([1, 2].map((id) => thing('Coin', { rotation: 45 }, id)))), 'to 0. So too #2.'],
    ['a witch on her head', onFloor(objects([thing('Witch', { gid: 4 + FLIP_Y })])), 'does not turn it over'],
    ['a rectangle for ground', onFloor(objects([thing('')])), 'this rectangle does nothing'],
    ['an idle rail', onFloor(objects([thing('Rail', { polyline: LINE })])), 'nothing follows it'],
    ['people with parallax', onFloor(objects([thing('Witch')], { parallaxx: 0.5 })), 'ignore parallax'],
    ['hidden people', onFloor(objects([thing('Witch')], { visible: false })), 'still in the game'],
    ['one hidden person', onFloor(objects([thing('Witch', { visible: false })])), 'still in the game'],
    ['tinted people', onFloor(objects([thing('Witch')], { tintcolor: '#ff0000' })), 'opacity and tint'],
    [
      'letters beyond the fonts',
      sign('Łódź 麺麺 🥖\t'),
      'Sign #1 at (0, 0): the game\'s fonts lack 麺 🥖 U+0009, so "en"',
    ],
  ])('%s', async (_, layers, words) => {
    const { level, said } = await load(tmj([...layers, ENDS], TWO_TILESETS));
    expect([Boolean(level), said]).toEqual([true, [expect.stringContaining(words)]]);
  });

  test('a background colour of its own', async () => {
    const { level, said } = await load(tmx('', 'backgroundcolor="#102030"'));
    expect([Boolean(level), said]).toEqual([true, [expect.stringContaining('not the background colour #102030')]]);
  });

  test('half-tile collision shapes on many solid tiles', async () => {
    const shaped = (height: number, id: number) => ({
      id,
      type: 'solid',
      objectgroup: { objects: [{ width: 16, height }] },
    });
    const files = { 'maps/ground.tsj': { ...GROUND, tiles: [16, 8, 8].map(shaped) } };
    const { said } = await load(tmj([tiles([0, 0, 0, 1, 2, 3]), ENDS]), files);
    expect(said).toEqual([expect.stringMatching(/tile 1 of "ground" is "solid" all over.* 2 of its tiles/)]);
  });
});

test.each([
  ['decoration with no class', onFloor(tiles([9, 9, 0, 0, 0, 0], { name: 'decor' }))],
  [
    'a cover over a secret',
    onFloor(tiles([1, 1, 1, 0, 0, 0], { name: 'cover' }), objects([thing('Secret', { width: 4 })])),
  ],
  ['a cover over real ground', onFloor(tiles(FLOOR, { name: 'cover' }))],
  ['pictures on a layer named like a cover', onFloor(tiles([4, 0, 0, 0, 0, 0], { name: 'clover' }))],
  ['ground at opacity 0', [tiles(FLOOR, { opacity: 0 })]],
  ['hidden scenery', onFloor(tiles(CORNER, { visible: false, class: 'scenery' }))],
  ['hidden rooms', onFloor(objects([thing('Room')], { visible: false }))],
  ['notes', onFloor(objects([thing('')], { name: 'scenery' }), objects([{ id: 2, point: true }]))],
  ['turned scenery', onFloor(objects([{ id: 1, gid: 4, rotation: 30 }]))],
  ['the alphabets of the fonts', sign('Łódź / Привет / こんにちは / Straße\nΕλλάδα / pa\u0303o ♥\ufe0f')],
])('nothing is said of %s', async (_, layers) => {
  expect((await load(tmj([...layers, ENDS], TWO_TILESETS))).said).toEqual([]);
});

test.each(readdirSync(join(PROJECT_ROOT, 'maps')).filter((name) => name.endsWith('.tmj')))(
  '%s needs no advice',
  async (name) => {
    expect((await loadLevel(`maps/${name}`, readFromDisk(PROJECT_ROOT), CATALOGUES)).problems).toEqual([]);
  },
);

test('a misspelt Bakery is not also missing', async () => {
  const { said } = await load(tmj(onFloor(objects([thing('Start'), thing('Bakry', {}, 2)]))));
  expect(said).toEqual([expect.stringContaining('Did you mean "Bakery"?')]);
});

test('an image may be embedded in XML, and a damaged one is named without its data', async () => {
  const layer = (data: string) =>
    tmx(`<imagelayer name="sky"><image format="png"><data encoding="base64">\n${data}\n</data></image></imagelayer>`);
  const { picture, said } = await load(layer(Buffer.from(png(40, 24)).toString('base64')));
  expect([said, picture!.layers]).toMatchObject([[], [{ cut: { width: 40, height: 24 } }]]);
  expect((await load(layer('!?'))).said).toEqual([
    'maps/a.map › sky: an embedded image cannot be drawn. Save it as a PNG.',
  ]);
});

test.each([
  [{ coins: 'ten' }, '"coins" cannot be "ten". It takes a whole number from 0 to 999.'],
  [{ coins: 2.5 }, '"coins" cannot be 2.5. It takes a whole number from 0 to 999.'],
  [{ locked: 'maybe' }, '"locked" cannot be "maybe". It takes true or false.'],
])('a chest with %j is refused in plain words', async (values, message) => {
  const { problems } = await load(tmj([objects([thing('Chest', { properties: properties(values) })]), ENDS]));
  expect(problems).toMatchObject([{ severity: 'error', message }]);
});

test.each([
  [{ tilewidth: 0 }, '"tilewidth": the least is 1.'],
  [{ layers: 3 }, '"layers": it must be a list.'],
  [{ layers: [{}] }, '"layers[0].type": it is missing.'],
  [{ infinite: 'perhaps' }, '"infinite": Tiled writes no such value.'],
])('a map with %j is refused in plain words', async (more, words) => {
  expect((await load(tmj([], more))).said).toEqual([`maps/a.map: cannot use ${words}`]);
});
