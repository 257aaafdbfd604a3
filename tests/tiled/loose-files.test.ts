import { expect, test } from 'vitest';
import { findMaps, readByName } from '../../src/tiled/file/loose-files';

const filesOf = (texts: Record<string, string>) =>
  new Map(Object.entries(texts).map(([path, text]) => [path, async () => Buffer.from(text)]));

test('maps are told from other JSON and XML by what they hold', async () => {
  const files = filesOf({
    'b.TMX': '',
    'a.json': '{"type": "map"}',
    'old.json': '{"layers":[{"type":"tilelayer"}]}',
    'c.xml': '<map version="1.0">',
    'set.json': '{"type":"tileset"}',
    'set.tsx': '<tileset/>',
  });
  expect(await findMaps(files)).toEqual(['a.json', 'b.TMX', 'c.xml', 'old.json']);
});

test.each([
  ['../../elsewhere/Ground.TSJ', 'mine'],
  ['C:\\art\\ground.tsj', 'mine'],
  ['/home/ana/assets/tiles/town/oak.png', 'town'],
  ['../tiles/meadow/oak.png', 'meadow'],
  ['a.tmj', 'top'],
  ['old/a.tmj', 'old'],
  ['pa\u0303o.png', 'bread'],
  ['none.png', 'undefined'],
])("%s is found among dropped files first, then the game's", async (path, text) => {
  const dropped = filesOf({ 'x/ground.tsj': 'mine', 'old/a.tmj': 'old', 'a.tmj': 'top', 'pão.png': 'bread' });
  const own = filesOf({
    'maps/ground.tsj': 'game',
    'assets/tiles/meadow/oak.png': 'meadow',
    'assets/tiles/town/oak.png': 'town',
  });
  expect(String(await readByName(dropped, own)(path))).toBe(text);
});
