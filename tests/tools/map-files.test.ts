import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build, createServer } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { CATALOGUES } from '../../src/content/catalogues';
import { loadLevel } from '../../src/tiled/load-level';
import { compactJson } from '../../src/tools/vite/compact-json';
import { mapFiles } from '../../src/tools/vite/map-files';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'map-files-')));
const config = () => ({ root, configFile: false as const, logLevel: 'silent' as const, plugins: [mapFiles()] });
afterAll(() => rmSync(root, { recursive: true }));

function save(path: string, text: string) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}
save('maps/tilesets/chão.tsx', '<tileset/>');
save('maps/beggars.tiled-session', 'private');
save('notes.tmj', 'not a map file');
save('main.js', "import addresses from 'virtual:map-files'; console.log(addresses);");

test('a build publishes the map files alone, under names that change with them', async () => {
  const publish = async () => {
    const { output } = await build({ ...config(), build: { rolldownOptions: { input: join(root, 'main.js') } } });
    return output
      .filter(({ type }) => type === 'asset')
      .map(({ fileName }) => fileName)
      .sort();
  };
  save('maps/a.tmj', 'first');
  const before = await publish();
  save('maps/a.tmj', 'second');
  const after = await publish();

  expect(after.map((name) => readFileSync(join(root, 'dist', name), 'utf8'))).toEqual(['second', '<tileset/>']);
  expect(after.map((name, index) => name === before[index])).toEqual([false, true]);
});

test('a published map is the same level in under a third of the bytes', async () => {
  const MAP = 'maps/morning-05.tmj';
  const load = (publish) =>
    loadLevel(MAP, async (path) => (path === MAP ? publish(readFileSync(path)) : readFileSync(path)), CATALOGUES);
  const [saved, published] = [await load((bytes) => bytes), await load(compactJson)];
  expect(published.problems).toEqual([]);
  expect(published.level).toEqual(saved.level);
  expect(published.picture).toEqual(saved.picture);
  expect(compactJson(readFileSync(MAP)).length).toBeLessThan(readFileSync(MAP).length / 3);
});

test('the dev server gives a tileset untouched, and no page in place of a missing map', async () => {
  const server = await createServer({ ...config(), server: { host: '127.0.0.1', port: 0 } });
  try {
    await server.listen();
    const get = (path: string) => fetch(server.resolvedUrls!.local[0] + path);
    expect(await (await get('maps/tilesets/chão.tsx')).text()).toBe('<tileset/>');
    expect((await get('maps/gone.tmj')).status).toBe(404);
    expect(await (await get('maps/..%2Fnotes.tmj')).text()).not.toContain('not a map file');
  } finally {
    await server.close();
  }
});
