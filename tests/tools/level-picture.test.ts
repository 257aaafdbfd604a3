import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { CATALOGUES } from '../../src/content/catalogues';
import { loadLevel } from '../../src/tiled/load-level';
import { readFromDisk } from '../../src/tools/maps/disk';
import { Atlases } from '../../src/tools/maps/picture/atlases';
import { readPng, type Bitmap } from '../../src/tools/maps/picture/bitmap';
import { Canvas } from '../../src/tools/maps/picture/canvas';
import { INK } from '../../src/tools/maps/picture/inks';
import { Lettering } from '../../src/tools/maps/picture/lettering';
import { drawLevel } from '../../src/tools/maps/picture/level-picture';
import { drawObjects } from '../../src/tools/maps/picture/marks';
import { Scenery } from '../../src/tools/maps/picture/scenery';
import { check } from '../bots/road/checked';
import { worksLevel } from '../rules/road/works/works-from';
import { CATALOGUES as FIXTURE_CATALOGUES } from '../tiled/maps';

const colourAt = ({ data, width }: Bitmap, x: number, y: number) =>
  Buffer.from(data).readUIntBE((y * width + x) * 4, 3);

async function draw(picture: string, columns?: { first: number; last: number }) {
  const { map, checked, readFile } = await check([picture]);
  return readPng(await drawLevel(map, checked!, readFile, columns))!;
}

test('the picture has the route, and a ring round each problem', async () => {
  // The ruler takes the first tile of the picture's height.
  const sound = await draw('.K..........P. ##############');
  expect(colourAt(sound, 6 * 16, 7 * 16 + 8)).toBe(INK.route);
  const broken = await draw('.K..........P. ####~~~~~#####');
  expect(colourAt(broken, 3 * 16 + 8 - 16, 7 * 16 + 8)).toBe(INK.error);
});

test('a long level is folded, unless some columns are asked for', async () => {
  const long = `.K..P${'.'.repeat(195)} ######${'~'.repeat(194)}`;
  const [whole, part] = [await draw(long), await draw(long, { first: 50, last: 99 })];
  expect([whole.width / 16, part.width / 16]).toEqual([100, 50]);
});

test.each(CATALOGUES.region)('in the %s it has the bakery of that region', async (region) => {
  const { checked } = await check(['.K..........P. ##############'], { region });
  const { x, y, width, height } = checked.level.placed.find(({ kind }) => kind === 'Bakery')!;
  const { image, cut } = new Atlases().frameOf(`${region}:building/bakery`);
  const view = { ...cut, x: x + (width - cut.width) / 2, y: y + height - cut.height };
  const [drawn, wanted] = [new Canvas(view, 0), new Canvas(view, 0)];
  drawObjects(drawn, checked.level, new Atlases(), new Lettering());
  wanted.paste(image, cut, { to: view });
  expect(Buffer.compare(drawn.data, wanted.data)).toBe(0);
});

test('its scenery is drawn as tmxrasterizer draws it', async () => {
  const fixtures = fileURLToPath(new URL('../tiled/fixtures', import.meta.url));
  const { picture } = await loadLevel('source/gallery.tmx', readFromDisk(fixtures), FIXTURE_CATALOGUES);
  const uncovered = { ...picture!, layers: picture!.layers.map((layer) => ({ ...layer, plane: 'front' as const })) };
  const tiled = readPng(await readFile(`${fixtures}/from-tiled/gallery.png`))!;
  const canvas = new Canvas({ x: 0, y: 0, width: tiled.width, height: tiled.height }, 0);
  (await Scenery.load(uncovered, readFromDisk(fixtures))).draw(canvas);
  const overBlack = (index: number) => (index % 4 === 3 ? 255 : (tiled.data[index]! * tiled.data[index | 3]!) / 255);
  expect(canvas.data.findIndex((value, index) => Math.abs(value - overBlack(index)) > 3)).toBe(-1);
});

test.each([
  ['a switch to its gate', '.Ks.....G...', { s: { target: 'G' }, G: { tiles: [1, 1] } }, INK.link],
  ['a door to the next', '.KD.....E...', { D: { to: 'E' } }, INK.door],
])('a thread runs from %s', (_, picture, works, ink) => {
  const canvas = new Canvas({ x: 0, y: 0, width: 12 * 16, height: 8 * 16 }, 0);
  drawObjects(canvas, worksLevel(picture, works), new Atlases(), new Lettering());
  expect(colourAt(canvas, 5 * 16, 6 * 16)).toBe(ink);
});

test.each([
  [{ by: 'weigh' }, 'works:switch/weigh/0'],
  [{ by: 'pay', look: 'bell' }, 'works:switch/pay/0'],
  [{ look: 'bell' }, 'works:switch/bell/0'],
])('a switch that is %j is drawn as in play', (properties, art) => {
  const { image, cut } = new Atlases().frameOf(art);
  const view = { ...cut, x: 8.5 * 16 - cut.width / 2, y: 7 * 16 - cut.height };
  const [drawn, wanted] = [new Canvas(view, 0), new Canvas(view, 0)];
  drawObjects(drawn, worksLevel('K.......s...', { s: properties }), new Atlases(), new Lettering());
  wanted.paste(image, cut, { to: view });
  expect(Buffer.compare(drawn.data, wanted.data)).toBe(0);
});
