import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { jobFor } from '../../src/tools/maps/check-job';
import { checkMap } from '../../src/tools/maps/check-map';
import { checkPack } from '../../src/tools/pack/check-pack';
import { pngOf, type Files } from '../support/zips';

const home = mkdtempSync(join(tmpdir(), 'check-pack-'));
afterAll(() => rmSync(home, { recursive: true }));

/** Twelve tiles of flat road under a high sky, with these objects. */
function road(properties: object = {}, objects: object[] = []) {
  const [width, height] = [12, 16];
  const data = Array.from({ length: width * height }, (_, cell) => Number(cell >= width * 15));
  const tilesets = [
    { firstgid: 1, tilewidth: 16, tileheight: 16, image: 'assets/tiles/meadow.png', tiles: [{ id: 0, type: 'solid' }] },
  ];
  const ends = [
    { template: 'anywhere/Start.tj', x: 24, y: 240 },
    { type: 'Bakery', x: 160, y: 224, width: 16, height: 16 },
  ];
  return JSON.stringify({
    ...{ type: 'map', orientation: 'orthogonal', tilewidth: 16, tileheight: 16, width, height, tilesets },
    properties: Object.entries({ allowance: 99, ...properties }).map(([name, value]) => ({ name, value })),
    layers: [
      { type: 'tilelayer', name: 'terrain', width, height, data },
      {
        type: 'objectgroup',
        name: 'people',
        objects: [...ends, ...objects].map((one, at) => ({ id: at + 1, ...one })),
      },
    ],
  });
}

function folderWith(files: Files) {
  const folder = mkdtempSync(join(home, 'pack-'));
  for (const [path, file] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), file);
  }
  return folder;
}

async function checked(stops: object[], files: Files, more = {}) {
  const folder = folderWith({ 'pack.json': JSON.stringify({ stops, ...more }), ...files });
  const maps = [];
  const { whole, sound } = await checkPack(
    folder,
    async (job) => (maps[maps.length] = await checkMap(job.file, job.readFile, job)),
    true,
  );
  expect(Boolean(sound)).toBe(whole.ok);
  const told = ({ problems }) => problems.map(({ severity, message }) => `${severity}: ${message}`);
  return { folder, said: told(whole), maps: Object.fromEntries(maps.map((map) => [map.file, told(map)])) };
}

const saying = (...words: string[]) => words.map((each) => expect.stringContaining(each));
const secretAt = (y: number) => ({ type: 'Secret', x: 80, y, width: 16, height: 16 });

test('an errand whose Secret the knight cannot get to fails the pack, and one whose Secret he can does not', async () => {
  const stops = [{ map: 'a.tmj' }, { map: 'b.tmj', errand: true, foundBy: 3 }];
  expect((await checked(stops, { 'a.tmj': road({}, [secretAt(224)]), 'b.tmj': road() })).said).toEqual([]);
  const { said } = await checked(stops, { 'a.tmj': road({}, [secretAt(0)]), 'b.tmj': road() });
  expect(said).toEqual(saying('error: "b" can never be reached: the knight cannot get to Secret #3 of "a"'));
});

test('a morning that can buy only one star shuts the way', async () => {
  const { said, maps } = await checked([{ map: 'a.tmj' }, { map: 'b.tmj' }], {
    'a.tmj': road({ allowance: 1, stars: 1 }),
    'b.tmj': road(),
  });
  expect([maps['a.tmj'], said]).toEqual([[], saying('error: "a" can never be finished')]);
});

test('a stop that fails is named, and a map that is no stop is checked but does not fail the pack', async () => {
  const [good, bad] = [road(), road({ allowance: 1 })];
  expect((await checked([{ map: 'a.tmj' }], { 'a.tmj': bad })).said).toEqual(
    saying('error: not every stop is proved. Mend a.tmj.'),
  );
  const { said, maps } = await checked([{ map: 'a.tmj' }], { 'a.tmj': good, 'old/b.tmj': bad });
  expect([said, maps['old/b.tmj']]).toEqual([saying('warning: no stop names old/b.tmj'), saying('error')]);
});

test('it warns of times that nobody beats, of letters that the fonts lack and of a picture that is cut', async () => {
  const stops = [
    { map: 'a.tmj', opener: '朝' },
    { map: 'b.tmj', errand: true, times: [9, 0.2] },
  ];
  const files = { 'a.tmj': road(), 'b.tmj': road({ allowance: 1 }), 'land.png': pngOf(100, 100, [0, 0, 0]) };
  expect((await checked(stops, files, { picture: 'Land.PNG' })).said).toEqual(
    saying('nothing proves that 0.2 s', 'the "opener" of "a": the game\'s fonts lack 朝', '100 × 100'),
  );
});

test("a foe is weighed against the pack's own team, also when its map is checked alone", async () => {
  const boss = { type: 'Boss', x: 96, y: 224, width: 16, height: 16, properties: [{ name: 'level', value: 20 }] };
  const files = { 'maps/a.tmj': road({}, [boss]) };
  expect((await checked([{ map: 'maps/a.tmj' }], files)).maps['maps/a.tmj']).toEqual(saying('beat it'));
  const { folder, maps } = await checked([{ map: 'maps/a.tmj', teamLevel: 45 }], files);
  const job = await jobFor(join(folder, 'maps/a.tmj'));
  expect([maps['maps/a.tmj'], (await checkMap(job.file, job.readFile, job)).problems]).toEqual([[], []]);
});
