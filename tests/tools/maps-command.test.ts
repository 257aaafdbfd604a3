import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../src/tools/maps/disk';
import { playQuery } from '../../src/tools/maps/play';

/** Runs the command as npm does when it is typed in the fixtures' folder. */
const maps = (...args: string[]) =>
  new Promise<{ code: unknown; out: string; err: string }>((resolve) => {
    const options = {
      cwd: PROJECT_ROOT,
      env: { ...process.env, INIT_CWD: join(PROJECT_ROOT, 'tests/tiled/fixtures') },
    };
    execFile(process.execPath, ['--import', 'tsx', 'src/tools/maps/cli.ts', ...args], options, (failure, out, err) =>
      resolve({ code: failure?.code ?? 0, out, err }),
    );
  });

test.concurrent('inspect prints the summary alone', async () => {
  const { code, out } = await maps('inspect', 'source/gallery.tmx');
  const { file, tileLayers, objects } = JSON.parse(out);
  expect([code, file]).toEqual([0, 'source/gallery.tmx']);
  expect(tileLayers).toEqual([
    { name: 'terrain', tiles: 30, flipped: 7 },
    { name: 'tall tiles', tiles: 11, flipped: 8 },
    { name: '007', tiles: 12, flipped: 0 },
    { name: 'hidden', tiles: 20, flipped: 0 },
    { name: 'cover', tiles: 3, flipped: 0 },
  ]);
  expect(objects.slice(5, 8)).toEqual([
    { id: 6, class: '', x: 200, y: 150 },
    { id: 10, class: 'Start', x: 24, y: 176 },
    { id: 11, class: 'Witch', x: 104, y: 176 },
  ]);
});

test.concurrent('a refusal is one line and a failing exit', async () => {
  const err = 'source/ground.tsx: this is not a Tiled map but a tileset.\n';
  expect(await maps('inspect', 'source/ground.tsx')).toEqual({ code: 1, out: '', err });
});

test.concurrent('a bad call prints the usage', async () => {
  const err = expect.stringMatching(/Did you mean "inspect"\?\n\nUsage:/);
  expect(await maps('insepct')).toEqual({ code: 2, out: '', err });
});

test('play names the level, and the object if one is selected', () => {
  const file = join(PROJECT_ROOT, 'maps/meu pão.tmx');
  expect(playQuery(file, '12')).toBe('level=meu+p%C3%A3o&from=12&debug');
  expect(playQuery(file, '%objectid')).toBe('level=meu+p%C3%A3o&debug');
  expect(() => playQuery(file, 'twelve')).toThrow('not the id');
  expect(() => playQuery(join(PROJECT_ROOT, 'elsewhere.tmx'), '1')).toThrow('saved in maps/');
});
