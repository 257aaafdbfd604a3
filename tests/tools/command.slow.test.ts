import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify, stripVTControlCharacters } from 'node:util';
import { unzipSync } from 'fflate';
import jsQR from 'jsqr';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { invitation } from '../../src/tools/command/qr-code';
import { PROJECT_ROOT } from '../../src/tools/maps/disk';

const folder = mkdtempSync(join(tmpdir(), 'command-'));
afterAll(() => rmSync(folder, { recursive: true }));

function run(program: string, args: string[], cwd: string) {
  const ran = promisify(execFile)(program, args, { cwd });
  return ran.then((output) => ({ code: 0, ...output })).catch(({ code, stdout, stderr }) => ({ code, stdout, stderr }));
}

/** Starts the command on a free port, and gives a way to ask it for a path exactly as it is written. */
async function serve(script: string, ...more: string[]) {
  const child = spawn(process.execPath, [script, '--port', '0', ...more]);
  onTestFinished(() => void child.kill());
  const [, port] = /http:\/\/localhost:(\d+)\//.exec(String(await once(child.stdout, 'data')))!;
  const ask = async (path: string, method = 'GET', headers = {}) => {
    const [response] = await once(request({ host: '127.0.0.1', port, path, method, headers }).end(), 'response');
    return { status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() };
  };
  return { port, ask };
}

test('the QR code in the terminal reads as the address', () => {
  const address = 'http://192.168.1.23:5180/';
  const lines = stripVTControlCharacters(invitation(address)).split('\n').slice(3);
  const [zoom, width, height] = [4, lines[0].length * 4, lines.length * 8];
  const pixels = Uint8ClampedArray.from({ length: width * height * 4 }, (_, index) => {
    const [x, y] = [(index >> 2) % width, (index >> 2) / width].map((value) => Math.floor(value / zoom));
    return (y % 2 === 0 ? '█▀' : '█▄').includes(lines[y >> 1][x]) ? 255 : 0;
  });
  expect(jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' })?.data).toBe(address);
});

describe('the bundled command, with no packages beside it', () => {
  const home = join(folder, 'node_modules/beggars-and-bakers');
  const script = join(home, 'build/command/main.js');
  const command = (...args: string[]) => run(process.execPath, [script, ...args], join(PROJECT_ROOT, 'maps'));

  beforeAll(async () => {
    const configFile = join(PROJECT_ROOT, 'src/tools/command/vite.config.ts');
    await build({ configFile, root: PROJECT_ROOT, logLevel: 'error', build: { outDir: join(script, '..') } });
    cpSync(join(PROJECT_ROOT, 'package.json'), join(home, 'package.json'));
    mkdirSync(join(home, 'dist'));
    writeFileSync(join(home, 'dist/index.html'), 'the game');
    for (const part of ['maps', 'assets/tiles'])
      cpSync(join(PROJECT_ROOT, part), join(home, part), { recursive: true });
  });

  test('it serves the build and nothing outside it, and fails on a port that is taken', async () => {
    const { port, ask } = await serve(script);
    expect(await ask('/?lang=pt')).toEqual({ status: 200, text: 'the game' });
    for (const path of ['/package.json', '/../package.json', '/%2e%2e/package.json', '/..%2fpackage.json', '/%'])
      expect((await ask(path)).status, path).toBe(404);
    expect((await ask('/', 'POST')).status).toBe(405);
    expect(await command('--port', port)).toMatchObject({ code: 1, stderr: expect.stringContaining('is taken') });
  });

  test.each([
    ['bytes=4-7', 206, 'game'],
    ['bytes=0-0', 206, 't'],
    ['bytes=-5', 206, ' game'],
    ['bytes=6-99', 206, 'me'],
    ['bytes=5-2', 416, ''],
    ['bytes=99-', 416, ''],
    ['pages=1-2', 200, 'the game'],
  ])('it answers Range: %s with %i, and lives', async (range, status, text) => {
    const { ask } = await serve(script);
    expect(await ask('/', 'GET', { range })).toEqual({ status, text });
    expect((await ask('/')).status).toBe(200);
  });

  test('it outlives a file that has gone and an address that is none, and serves a changed file whole', async () => {
    const [gone, changed] = ['gone.js', 'changed.js'].map((name) => join(home, 'dist', name));
    for (const file of [gone, changed]) writeFileSync(file, 'old');
    const { ask } = await serve(script);
    rmSync(gone);
    writeFileSync(changed, 'new and longer');
    expect((await ask('/gone.js')).status).toBe(404);
    expect((await ask('//a@[#')).status).toBe(400);
    expect(await ask('/changed.js')).toEqual({ status: 200, text: 'new and longer' });
  });

  describe('with a pack that it has made', () => {
    const mill = join(folder, 'Pão mill');
    const inFolder = (...args: string[]) => run(process.execPath, [script, ...args], folder);
    beforeAll(async () => expect(await inFolder('new', 'Pão mill')).toMatchObject({ code: 0 }));

    /** As Tiled runs it, with no shell. No browser is on the path, so none opens. */
    function asTiled(project: string, shortcut: string, map: string, ...more: string[]) {
      const entry = JSON.parse(readFileSync(project, 'utf8')).commands.find((one) => one.shortcut === shortcut);
      const args = entry.arguments
        .match(/"[^"]*"|\S+/g)
        .map((word) => word.replaceAll('"', '').replace('%mapfile', map));
      expect([entry.command, entry.workingDirectory]).toEqual(['node', '%projectpath']);
      const child = spawn(process.execPath, [...args, ...more], { cwd: dirname(project), env: { PATH: '' } });
      onTestFinished(() => void child.kill());
      return child;
    }
    const outputOf = async (child) => Buffer.concat(await child.stdout.toArray()).toString();

    test('its zip has only what is used and is not the game’s, and checks as its folder does', async () => {
      cpSync(join(mill, 'assets/tiles/meadow/oak.png'), join(mill, 'assets/tiles/meadow/birch.png'));
      writeFileSync(join(mill, 'notes.json'), '{}');
      expect(await inFolder('pack', 'Pão mill')).toMatchObject({
        code: 0,
        stdout: expect.stringContaining('pao-mill.zip'),
      });
      expect(Object.keys(unzipSync(readFileSync(join(folder, 'pao-mill.zip'))))).toEqual([
        'assets/tiles/meadow/birch.png',
        'maps/meadow.tmj',
        'maps/town.tmj',
        'pack.json',
      ]);
      const { code, stdout } = await inFolder('maps', 'check', 'pao-mill.zip', '--json');
      const fine = { ok: true, problems: [] };
      expect([code, JSON.parse(stdout)]).toMatchObject([
        0,
        [
          { ...fine, file: 'pao-mill.zip/maps/meadow.tmj', stars: 5 },
          { ...fine, file: 'pao-mill.zip/maps/town.tmj', stars: 5 },
          { ...fine, file: 'pao-mill.zip/pack.json' },
        ],
      ]);
    });

    test("Tiled's F6 checks the map, and F5 uses the server that is there or else starts one", async () => {
      const [project, map] = [join(mill, 'pack.tiled-project'), join(mill, 'maps/town.tmj')];
      expect(readFileSync(project, 'utf8')).toContain('../node_modules/beggars-and-bakers/build');
      expect(await outputOf(asTiled(project, 'F6', map))).toContain('town.tmj: ok');
      const { port } = await serve(script, '--pack', mill);
      expect(await outputOf(asTiled(project, 'F5', map, '--port', port))).toBe(
        `http://localhost:${port}/?level=town&debug\n`,
      );
      const plain = await serve(script);
      expect(await once(asTiled(project, 'F5', map, '--port', plain.port), 'exit')).toEqual([1, null]);
      expect(String(await once(asTiled(project, 'F5', map, '--port', '0').stdout, 'data'))).toContain(
        'is at http://localhost',
      );
    });

    test("F5 works in a copy of the package's own maps/ too", async () => {
      const maps = join(folder, 'maps');
      cpSync(join(home, 'maps'), maps, { recursive: true });
      const { port } = await serve(script, '--pack', maps);
      const child = asTiled(join(maps, 'beggars.tiled-project'), 'F5', join(maps, 'starter.tmj'), '--port', port);
      expect(await outputOf(child)).toContain('/?level=starter&debug');
    });

    test("it serves the pack's data, and nothing else of the disk", async () => {
      writeFileSync(join(folder, 'secret.json'), '"secret"');
      for (const name of ['.secret.json', 'diary.txt']) writeFileSync(join(mill, name), 'secret');
      symlinkSync(join(folder, 'secret.json'), join(mill, 'link.json'));
      const { ask } = await serve(script, '--pack', mill);
      expect((await ask('/served-pack/files/pack.json')).text).toContain('pao-mill');
      for (const path of ['../secret.json', '..%2fsecret.json', '.secret.json', 'diary.txt', 'link.json', 'maps', '%'])
        expect((await ask(`/served-pack/files/${path}`)).status, path).toBe(404);
      expect((await ask('/served-pack/pack')).text).not.toContain(folder);
    });
  });

  test.concurrent('it checks a level in the folder where it is called', async () => {
    const { code, stdout } = await command('maps', 'check', 'starter.tmj', '--json');
    expect([code, JSON.parse(stdout)]).toMatchObject([0, [{ file: 'starter.tmj', ok: true }]]);
  });

  test.concurrent.each([
    [['--help'], 0, 'maps check FILE'],
    [['maps', '--help'], 0, 'beggars-and-bakers maps inspect FILE'],
    [['--port', '70000'], 2, 'up to 65535'],
    [['--port', '80a'], 2, '"80a"'],
    [['map'], 2, "'map'"],
    [['maps', 'check'], 2, 'takes the file'],
    [['maps', 'check', 'nowhere.tmj'], 1, 'nowhere.tmj'],
    [['maps', 'check', 'nowhere.zip'], 1, 'nowhere.zip: there is no such file'],
    [['new'], 2, 'takes one folder'],
    [['new', '.'], 1, 'is there already'],
    [['pack', 'starter.tmj'], 1, 'is not a folder'],
    [['pack', '.', '--out', 'pack.json'], 1, 'is no zip'],
    [['--pack', 'nowhere'], 1, 'no folder nowhere'],
  ])('%j ends with %i', async (args, status, words) => {
    const { code, stdout, stderr } = await command(...args);
    expect([code, stdout + stderr]).toEqual([status, expect.stringContaining(words)]);
  });
});

// This builds the last commit. `adventure.long.ts` installs it from `npm pack`.
if (process.env.LONG) {
  const must = async (program: string, args: string[], cwd: string) => {
    const { code, stdout, stderr } = await run(program, args, cwd);
    expect(code, stderr).toBe(0);
    return stdout;
  };

  test('installed from a git URL, it serves the game and checks and draws a level', async () => {
    const home = mkdtempSync(join(folder, 'designer-'));
    const installed = join(home, 'node_modules/beggars-and-bakers');
    writeFileSync(join(home, 'package.json'), '{}');
    await must('npm', ['install', '--no-audit', '--no-fund', `git+${pathToFileURL(PROJECT_ROOT)}`], home);
    for (const part of ['maps', 'assets']) cpSync(join(installed, part), join(home, part), { recursive: true });
    await must('npx', ['--no', 'beggars-and-bakers', 'maps', 'check', 'maps/starter.tmj', '--picture'], home);
    expect(readdirSync(home)).toContain('starter.png');

    const { ask } = await serve(join(home, 'node_modules/.bin/beggars-and-bakers'));
    const [, script] = /src="\.(\/assets\/index-[^"]+)"/.exec((await ask('/')).text)!;
    for (const path of [script, '/sw.js', '/icon-512.png']) expect((await ask(path)).status, path).toBe(200);
  });
}
