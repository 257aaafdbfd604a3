import { expect, test } from 'vitest';
import drawPictures from '../../assets/source/art/packs/templates';
import { toPng } from '../../assets/source/art/lib/png';
import { CATALOGUES } from '../../src/content/catalogues';
import { CLASSES } from '../../src/rules/road/classes';
import { loadLevel } from '../../src/tiled/load-level';
import { PROJECT_ROOT, readFromDisk } from '../../src/tools/maps/disk';
import { staleFiles } from '../../src/tools/maps/generated';
import { withClassReference } from '../../src/tools/maps/class-reference';
import { templateFiles, THINGS_TILESET } from '../../src/tools/maps/templates';
import { objects, tmj } from '../tiled/maps';

const read = readFromDisk(PROJECT_ROOT);

test('every class has a template, and a map made of them all loads', async () => {
  const names = [...Object.keys(CLASSES), 'BigCoin', 'LockedChest'];
  const map = tmj(
    [objects(names.map((name, index) => ({ id: index + 1, template: `templates/${name}.tj`, x: 16, y: 16 })))],
    { tilesets: [] },
  );
  const { level, problems } = await loadLevel(
    'maps/all.tmj',
    async (path) => (path === 'maps/all.tmj' ? Buffer.from(JSON.stringify(map)) : read(path)),
    CATALOGUES,
  );
  expect(problems).toMatchObject([{ object: { class: 'Rail' }, message: expect.stringContaining('nothing follows') }]);
  expect(level!.placed.map(({ kind }) => kind)).toEqual([...Object.keys(CLASSES), 'Coin', 'Chest']);
  expect(level!.placed.slice(-2)).toMatchObject([{ properties: { value: 5 } }, { properties: { locked: true } }]);
});

test('the templates, their tileset and the class reference are up to date', () => {
  expect([...staleFiles().keys()], 'Run `npm run maps -- project`').toEqual([]);
});

test("the templates' pictures are those of the atlases", async () => {
  for (const [path, picture] of Object.entries(drawPictures().images!)) {
    const isSame = Buffer.from(toPng(picture)).equals((await read(`assets/${path}.png`))!);
    expect(isSame, `${path}: run \`npm run assets -- templates\`, then \`npm run maps -- project\``).toBe(true);
  }
});

test('a picture keeps its id in the tileset', () => {
  const { tiles } = templateFiles(() => ({ width: 2, height: 2 }), new Map([['Witch', 40]])).get(THINGS_TILESET);
  expect(tiles.slice(0, 2)).toMatchObject([
    { id: 40, type: 'Witch' },
    { id: 41, type: 'Start' },
  ]);
});

test('the guide has the reference, and only what is between the markers is rewritten', async () => {
  expect(String(await read('docs/levels.md'))).toContain('| `range` | 1 to 12 | `7` |');
  const page = withClassReference('Mine\n<!-- classes:start -->\nold\n<!-- classes:end -->\nMine too');
  expect(page).toMatch(/^Mine\n<!-- classes:start -->\n\n### Morning[^]*<!-- classes:end -->\nMine too$/);
});
