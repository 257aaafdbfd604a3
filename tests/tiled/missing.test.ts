import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadLevel } from '../../src/tiled/load-level';
import { readFromDisk } from '../../src/tools/maps/disk';
import { CATALOGUES, ENDS, GROUND, load, objects, png, properties, tmj } from './maps';

const made = (...names: string[]) => objects(names.map((template, index) => ({ id: index + 1, template })));
const COIN = { object: { type: 'Coin' } };

test('a moved map is one error', async () => {
  const map = tmj([made('t/Start.tj', 't/Gate.tj', 't/Bakery.tj')]);
  const { said } = await load(map, { 'maps/ground.tsj': undefined });
  expect(said).toEqual([expect.stringMatching(/^maps\/a.map: none of its 4 tilesets and templates .* moved\?/)]);
});

test('files that are missing from one folder are one error, and links to them are not blamed', async () => {
  const lever = objects([{ id: 9, type: 'Switch', properties: properties({ target: 2 }) }]);
  const { said } = await load(tmj([made('t/Start.tj', 't/Gate.tj', 't/Coin.tj'), lever]), { 'maps/t/Coin.tj': COIN });
  expect(said).toEqual(['maps/a.map: 2 templates are missing from maps/t/: Gate.tj, Start.tj.']);
});

test.for([
  ['an image', { image: 'art/Pão.PNG' }, [], 'image art/Pão.PNG, but art/pão.png differs only in letter case'],
  ['an accent', { image: 'art/pa\u0303o.png' }, [], 'but art/pão.png differs only in how its accents are encoded'],
  ['a template', {}, ['t/A.tj'], 'template t/A.tj, but t/a.tj differs only in letter case'],
  ['a folder', {}, ['T/a.tj', 'T/b.tj', 'T/c.tj'], 'folder T/, but t/ differs only in letter case'],
] as const)('%s that the disk spells differently is named', async ([, more, templates, words], { skip }) => {
  const folder = mkdtempSync(join(tmpdir(), 'spelling-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const map = tmj([made(...templates), ENDS], {
    tilesets: [{ firstgid: 1, ...GROUND, image: 'art/pão.png', ...more }],
  });
  const files = { 'a.tmj': map, 'art/pão.png': png(64, 16), 't/a.tj': COIN, 't/b.tj': COIN, 't/c.tj': COIN };
  for (const [path, file] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), file instanceof Uint8Array ? file : JSON.stringify(file));
  }
  skip(existsSync(join(folder, 'A.TMJ')), 'this disk overlooks the difference');
  const { problems } = await loadLevel('a.tmj', readFromDisk(folder), CATALOGUES);
  expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
});
