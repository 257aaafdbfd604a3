import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test, type Page } from '@playwright/test';
import { decode, encode } from 'fast-png';
import { build, normalizePath, preview, type InlineConfig, type PreviewServer } from 'vite';
import { mapFiles } from '../../src/tools/vite/map-files';
import { objects, tiles, tmj } from '../tiled/maps';

const here = (path: string) => normalizePath(fileURLToPath(new URL(path, import.meta.url)));
const HARNESS = here('map-picture/harness.ts');
const [RED, YELLOW, TEAL, BLACK] = ['220,80,60', '230,190,60', '60,190,190', '0,0,0'];

const level = (layers: unknown[], more = {}) =>
  JSON.stringify(tmj(layers, { tilesets: [{ firstgid: 1, source: 'ground.tsx' }], ...more }));
const LONG = { width: 1200, height: 60 };
/** A red tile, a green one and a blue one. */
const STRIPES = Uint8Array.from({ length: 48 * 16 * 3 }, (_, at) => (at % 3 === Math.floor(at / 48) % 3 ? 255 : 0));
const MAPS = {
  far: level([tiles([1, 0, 0, 0, 0, 0], { parallaxx: 0.5, parallaxy: 1 })], { parallaxoriginx: 160 }),
  sky: level([{ type: 'imagelayer', image: 'images/sky.png', repeatx: true, offsetx: 7, offsety: 10 }]),
  moving: level([tiles([4, 0, 0, 0, 0, 0]), objects([{ id: 1, gid: 4, x: 64, y: 32, width: 32, height: 32 }])]),
  halting: level([tiles([1, 0, 0, 0, 0, 0])], {
    tilesets: [
      {
        firstgid: 1,
        tilewidth: 16,
        tileheight: 16,
        image: `data:image/png;base64,${Buffer.from(encode({ width: 48, height: 16, channels: 3, data: STRIPES })).toString('base64')}`,
        tiles: [{ id: 0, animation: [100, 0, 100].map((duration, tileid) => ({ tileid, duration })) }],
      },
    ],
  }),
  long: level(
    [1, 0.5].map((parallaxx) => tiles(Array(1200 * 60).fill(1), { ...LONG, parallaxx })),
    LONG,
  ),
};

let root: string;
let site: PreviewServer;
/** Starting Phaser is the slow part, so the tests share one page. It is of a built site, served from a sub-folder. */
let page: Page;
const complaints: string[] = [];

test.beforeAll(async ({ browser }) => {
  root = realpathSync(mkdtempSync(join(tmpdir(), 'map-picture-')));
  cpSync(here('../tiled/fixtures/source'), join(root, 'maps'), { recursive: true });
  cpSync(join(root, 'maps/gallery.tmx'), join(root, 'maps/pão #1.tmx'));
  for (const [name, text] of Object.entries(MAPS)) writeFileSync(join(root, `maps/${name}.tmj`), text);
  writeFileSync(join(root, 'main.js'), `import ${JSON.stringify(HARNESS)};`);
  writeFileSync(
    join(root, 'index.html'),
    '<link rel="icon" href="data:,"><script type="module" src="/main.js"></script>',
  );

  const config = (): InlineConfig => ({
    root,
    configFile: false,
    logLevel: 'error',
    base: './',
    plugins: [mapFiles()],
  });
  await build({ ...config(), build: { outDir: 'dist/some/folder', minify: false } });
  site = await preview({ ...config(), appType: 'mpa', preview: { host: '127.0.0.1', port: 0 } });

  page = await browser.newPage({ viewport: { width: 320, height: 192 } });
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (line) => {
    if (/error|warning/.test(line.type()) && !/GL Driver|software WebGL/.test(line.text()))
      complaints.push(line.text());
  });
  await page.goto(`${site.resolvedUrls!.local[0]}some/folder/`);
  await page.waitForFunction(() => window.harness);
});

test.afterAll(async () => {
  await page?.close();
  await site?.close();
  rmSync(root, { recursive: true, force: true });
});

test.afterEach(() => expect(complaints.splice(0)).toEqual([]));

const show = (name: string) => page.evaluate((map) => window.harness.show(map), name);

/** A PNG as a function from a pixel to its colour over black. */
function pixelsOf(png: Buffer) {
  const { data, width, channels } = decode(png);
  return (x: number, y: number) => {
    const [red, green, blue, alpha = 255] = data.subarray((y * width + x) * channels, (y * width + x + 1) * channels);
    return [red!, green!, blue!].map((value) => Math.round((value * alpha) / 255));
  };
}

async function draw(camera = {}) {
  return pixelsOf(Buffer.from(await page.evaluate((at) => window.harness.draw(at), camera), 'base64'));
}

test('a map is drawn as tmxrasterizer draws it', async () => {
  expect(await show('pão #1')).toEqual([expect.stringContaining('a cover layer has no terrain')]);
  const ours = await draw();
  const tiled = pixelsOf(readFileSync(here('../tiled/fixtures/from-tiled/gallery.png')));

  const different = [];
  for (let y = 0; y < 192; y++) {
    for (let x = 0; x < 320; x++) {
      const wanted = tiled(x, y);
      // Each rounds tint and opacity to a byte at a different step.
      const isSame = ours(x, y).every((value, channel) => Math.abs(value - wanted[channel]!) <= 2);
      if (!isSame) different.push(`(${x}, ${y}): ${ours(x, y)} for ${tiled(x, y)}`);
    }
  }
  expect(different.slice(0, 20)).toEqual([]);
});

test('layers go behind the actors, and the cover goes before them and fades in a box', async () => {
  await show('gallery');
  const depths = await page.evaluate(() => window.harness.depths());
  expect(depths.map((depth) => Math.floor(depth / 100))).toEqual([-1, -1, -1, -1, -1, 1]);

  await page.evaluate(() => window.harness.uncover({ x: 224, y: 0, width: 16, height: 192 }));
  const pixel = await draw();
  expect([pixel(208, 128), pixel(224, 128), pixel(240, 128), pixel(224, 176)].map(String)).toEqual([
    RED,
    BLACK,
    RED,
    RED,
  ]);
});

test('a layer with half the parallax moves half as far', async () => {
  await show('far');
  const pixel = await draw({ x: -100 });
  expect([pixel(49, 0), pixel(50, 0)].map(String)).toEqual([BLACK, RED]);
});

test('an image layer repeats only the way it is told to', async () => {
  await show('sky');
  const pixel = await draw({ x: 1000 });
  expect([pixel(7, 10), pixel(307, 10), pixel(6, 39), pixel(7, 40)].map(String)).toEqual([
    '30,40,90',
    '30,40,90',
    '128,127,90',
    BLACK,
  ]);
});

test('an embedded image is drawn, and its animation stops at a frame of no duration', async () => {
  await show('halting');
  const seen = [];
  for (const milliseconds of [0, 150, 250, 1050]) seen.push(String((await draw({ milliseconds }))(4, 4)));
  expect(seen).toEqual(['255,0,0', '0,255,0', '0,255,0', '0,255,0']);
});

test('tiles and tile objects animate by the clock that they are given', async () => {
  await show('moving');
  for (const [milliseconds, colour] of [
    [99, YELLOW],
    [100, TEAL],
    [200, YELLOW],
  ]) {
    const pixel = await draw({ milliseconds });
    expect([pixel(0, 0), pixel(64, 0), pixel(95, 0), pixel(96, 0)].map(String)).toEqual([
      colour,
      colour,
      colour,
      BLACK,
    ]);
  }
});

test('a long level draws only what is in view, and leaves nothing behind', async () => {
  await show('gallery');
  const held = await page.evaluate(() => window.harness.held());

  await show('long');
  await draw({ x: 9000, y: 400 });
  const drawn = await page.evaluate(() => window.harness.tilesDrawn());
  expect(drawn.map((count) => count >= 20 * 12 && count < 500)).toEqual([true, true]);

  await show('gallery');
  expect(await page.evaluate(() => window.harness.held())).toEqual(held);
});

test('a tile that is taken away is gone from the next frame, with the camera still', async () => {
  await show('far');
  expect(`${(await draw())(8, 8)}`).toBe(RED);
  await page.evaluate(() => window.harness.removeTile(0, 0));
  expect(`${(await draw())(8, 8)}`).toBe(BLACK);
});

test.describe('the one-batch drawing', () => {
  const sample = (effect: string, camera?: string) =>
    page.evaluate(([...names]) => window.harness.sample(...names), [effect, camera] as const);

  test("draws all that is plain in one call, to Phaser's pixels", async () => {
    const { different, calls } = await sample('none');
    expect(different).toEqual([]);
    expect(calls.ours).toBe(1);
    expect(calls.phasers).toBeGreaterThan(10);
  });

  for (const kind of ['effects', 'cameras'] as const) {
    test(`gives Phaser's pixels with each of the ${kind}, and each changes the picture`, async () => {
      const seen = new Map<number, string>();
      for (const name of await page.evaluate((list) => window.harness[list], kind)) {
        const { different, fingerprint } = await (kind === 'effects' ? sample(name) : sample('none', name));
        expect.soft(different, name).toEqual([]);
        expect.soft(seen.get(fingerprint), `${name} looks like another`).toBeUndefined();
        seen.set(fingerprint, name);
      }
    });
  }
});
