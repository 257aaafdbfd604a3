import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { loadLevel } from '../../src/tiled/load-level';
import { readFromDisk } from '../../src/tools/maps/disk';
import { readPng, type Bitmap } from '../../src/tools/maps/picture/bitmap';
import { Canvas } from '../../src/tools/maps/picture/canvas';
import { drawLevel } from '../../src/tools/maps/picture/level-picture';
import { INK } from '../../src/tools/maps/picture/marks';
import { Scenery } from '../../src/tools/maps/picture/scenery';
import { check } from '../bots/road/checked';
import { CATALOGUES } from '../tiled/maps';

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

test('its scenery is drawn as tmxrasterizer draws it', async () => {
  const fixtures = fileURLToPath(new URL('../tiled/fixtures', import.meta.url));
  const { picture } = await loadLevel('source/gallery.tmx', readFromDisk(fixtures), CATALOGUES);
  const uncovered = { ...picture!, layers: picture!.layers.map((layer) => ({ ...layer, plane: 'front' as const })) };
  const tiled = readPng(await readFile(`${fixtures}/from-tiled/gallery.png`))!;
  const canvas = new Canvas({ x: 0, y: 0, width: tiled.width, height: tiled.height }, 0);
  (await Scenery.load(uncovered, readFromDisk(fixtures))).draw(canvas);
  const overBlack = (index: number) => (index % 4 === 3 ? 255 : (tiled.data[index]! * tiled.data[index | 3]!) / 255);
  expect(canvas.data.findIndex((value, index) => Math.abs(value - overBlack(index)) > 3)).toBe(-1);
});
