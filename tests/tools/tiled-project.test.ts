import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { CATALOGUES } from '../../src/content/catalogues';
import { choice, count, flag, link } from '../../src/rules/road/properties';
import { PROJECT_ROOT } from '../../src/tools/maps/disk';
import { PROJECT_FILE, TiledProject, updateProject } from '../../src/tools/maps/project-file';
import { propertyTypes } from '../../src/tools/maps/property-types';

const Cart = z.strictObject({
  speed: count(2, 1, 9, ''),
  loud: flag(''),
  load: choice('product', 'coffee', ''),
  owner: link('Witch', ''),
  sides: z.array(z.enum(['up', 'down'])).default(['up', 'down']),
  wheel: z.strictObject({ size: z.number().default(1.5) }).prefault({}),
});
const update = (project: object, classes: Record<string, z.ZodObject>) =>
  updateProject(TiledProject.parse(project), propertyTypes(CATALOGUES, classes));
const find = (project: TiledProject, name: string) => project.propertyTypes.find((type) => type.name === name);

test("the Tiled project has the game's classes", () => {
  const saved = TiledProject.parse(JSON.parse(readFileSync(join(PROJECT_ROOT, PROJECT_FILE), 'utf8')));
  // A new language need not touch the project, since Tiled takes a property that the class does not list.
  const listed = find(saved, 'Sign')!
    .members.map(({ name }) => name)
    .filter((name) => name !== 'button');
  expect(listed).toEqual(expect.arrayContaining(['en', 'es', 'pt']));
  const fresh = updateProject(saved, propertyTypes(CATALOGUES, undefined, listed));
  expect(saved, 'It is stale: run `npm run maps -- project`').toEqual(fresh);
});

test('a schema becomes a class with its defaults, enums and links', () => {
  const project = update({}, { Cart });
  expect(find(project, 'Cart')!.members).toEqual([
    { name: 'load', type: 'string', propertyType: 'product id', value: 'coffee' },
    { name: 'loud', type: 'bool', value: false },
    { name: 'owner', type: 'object', value: 0 },
    { name: 'sides', type: 'string', propertyType: 'Cart.sides', value: 'up,down' },
    { name: 'speed', type: 'int', value: 2 },
    { name: 'wheel', type: 'class', propertyType: 'Cart.wheel', value: {} },
  ]);
  expect(find(project, 'product id')).toMatchObject({ values: CATALOGUES.product, valuesAsFlags: false });
  expect(find(project, 'Cart.sides')).toMatchObject({ values: ['up', 'down'], valuesAsFlags: true });
  expect(find(project, 'Cart.wheel')).toMatchObject({ members: [{ name: 'size', type: 'float', value: 1.5 }] });
  expect(['Morning', 'solid', 'cover'].map((name) => find(project, name)!.useAs)).toEqual([
    ['map'],
    ['tile'],
    ['layer'],
  ]);
});

test("regenerating keeps ids and the designer's entries, and drops a class that the game has dropped", () => {
  const edited = update({ extensionsPath: 'mine', commands: [{ name: 'Backup' }] }, { Cart, Mule: z.strictObject({}) });
  const note = { id: 500, name: 'Note', type: 'class', members: [] };
  edited.propertyTypes.push(note);
  find(edited, 'Cart')!.color = '#ff123456';
  edited.commands[1]!.shortcut = 'F9';

  const project = update(edited, { Barrow: z.strictObject({}), Cart: z.strictObject({}) });
  expect(find(project, 'Cart')).toMatchObject({ id: find(edited, 'Cart')!.id, color: '#ff123456', members: [] });
  expect([find(project, 'Note'), find(project, 'Mule'), find(project, 'Barrow')!.id]).toEqual([note, undefined, 501]);
  expect(project).toMatchObject({
    extensionsPath: 'mine',
    commands: [{ name: 'Backup' }, { shortcut: 'F9', arguments: expect.stringContaining('%mapfile %objectid') }],
  });
});
