import { expect, test } from 'vitest';
import { z } from 'zod';
import { choice, count, flag, link } from '../../src/rules/road/properties';
import { readProperties } from '../../src/tiled/level/properties';
import { readMap } from '../../src/tiled/map/read-map';
import { CATALOGUES, objects, properties, readFrom, tmj, tmx } from './maps';

const Cart = z.strictObject({
  topSpeed: count(2, 1, 9, ''),
  weight: z.number().default(1),
  loud: flag(''),
  label: z.string().default(''),
  load: choice('product', 'coffee', ''),
  facing: z.enum(['left', 'right']).default('right'),
  sides: z.array(z.enum(['up', 'down', 'back'])).default([]),
  wheel: z.strictObject({ spokes: count(4, 1, 9, ''), squeaks: flag('') }).prefault({}),
  stops: z.array(z.int()).default([]),
  owner: link('Witch', ''),
});

/** Reads the first object of a map as a Cart. Object 2 is a Witch and object 3 a Coin. */
async function cartOf(map: unknown, files = {}) {
  const problems = [];
  const read = await readMap('maps/a', readFrom({ 'maps/a': map, ...files }), problems);
  const classes = new Map([
    [2, 'witch'],
    [3, 'Coin'],
  ]);
  const context = { catalogues: CATALOGUES, classes, place: { file: 'a' }, problems };
  const cart = readProperties(Cart, read!.layers[0]!.objects[0]!.properties, context);
  return { cart, said: problems.map(({ severity, message }) => `${severity}: ${message}`) };
}
const cartWith = (values: object) => cartOf(tmj([objects([{ id: 1, properties: properties(values) }])]));

const FULL = {
  topSpeed: 7,
  weight: 0.5,
  loud: true,
  label: '007\n& co',
  load: 'cheeseBread',
  facing: 'left',
  sides: ['up', 'back'],
  wheel: { spokes: 6, squeaks: false },
  stops: [3, 5],
  owner: 2,
};

test('every type of property is read from JSON', async () => {
  const stops = [3, 5].map((value) => ({ type: 'int', value }));
  expect(await cartWith({ ...FULL, sides: 'up,back', wheel: { spokes: 6 }, stops })).toEqual({ cart: FULL, said: [] });
});

test('every type of property is read from XML, with enums stored as numbers', async () => {
  const map = tmx(`<objectgroup><object id="1"><properties>
    <property name="topSpeed" type="int" value="7"/>
    <property name="weight" type="float" value="0.5"/>
    <property name="loud" type="bool" value="true"/>
    <property name="label">007\r\n&amp; co</property>
    <property name="load" type="int" propertytype="product" value="1"/>
    <property name="facing" type="int" propertytype="facing" value="0"/>
    <property name="sides" type="int" propertytype="sides" value="5"/>
    <property name="wheel" type="class"><properties><property name="spokes" type="int" value="6"/></properties></property>
    <property name="stops" type="list"><item type="int" value="3"/><item type="int" value="5"/></property>
    <property name="owner" type="object" value="2"/>
  </properties></object></objectgroup>`);
  expect(await cartOf(map)).toEqual({ cart: FULL, said: [] });
});

test('defaults come from the schema, and a link to 0 is none', async () => {
  expect(await cartWith({ owner: 0, sides: '' })).toEqual({ cart: Cart.parse({}), said: [] });
});

test('a default that the catalogue does not list can be chosen too', () => {
  const context = { catalogues: CATALOGUES, classes: new Map(), place: { file: 'a' }, problems: [] };
  const Nest = z.strictObject({ species: choice('species', 'any', '') });
  expect(readProperties(Nest, properties({ species: 'Any' }), context)).toEqual({ species: 'any' });
  expect(context.problems).toEqual([]);
});

test('case, spaces and numbers typed as text do no harm', async () => {
  const { cart, said } = await cartWith({ 'Top Speed ': ' 7', LOUD: 'True', load: 'cheese bread', label: 12 });
  expect(said).toEqual([]);
  expect(cart).toMatchObject({ topSpeed: 7, loud: true, load: 'cheeseBread', label: '12' });
});

test('a nested class keeps the members of its template that the object leaves alone', async () => {
  const map = tmj([objects([{ id: 1, template: 't', properties: properties({ wheel: { spokes: 8 } }) }])]);
  const template = { object: { properties: properties({ wheel: { spokes: 2, squeaks: true } }) } };
  expect((await cartOf(map, { 'maps/t': template })).cart!.wheel).toEqual({ spokes: 8, squeaks: true });
});

test.each([
  [{ wieght: 2 }, 'error: no property "wieght". Did you mean "weight"?'],
  [{ wheel: { spoks: 2 } }, 'error: no property "wheel.spoks". Did you mean "spokes"?'],
  [{ reminder: 'oil it' }, 'warning: no property "reminder". Choose from: topSpeed, weight,'],
  [{ facing: 'lfet' }, 'error: "facing" cannot be "lfet". Did you mean "left"?'],
  [{ facing: 2 }, 'error: "facing" cannot be 2. Choose from: left, right.'],
  [{ sides: 'up,dwon' }, 'error: "sides" cannot be "dwon". Did you mean "down"?'],
  [{ topSpeed: 10 }, 'error: "topSpeed" cannot be 10. It takes a whole number from 1 to 9.'],
  [{ topSpeed: 'fast' }, 'error: "topSpeed" cannot be "fast". It takes a whole number from 1 to 9.'],
  [{ owner: 3 }, 'error: "owner" must link to a Witch, and object #3 is a Coin.'],
  [{ owner: 4 }, 'error: "owner" must link to a Witch, and object #4 is not in the map.'],
])('%j says what to change', async (values, line) => {
  expect((await cartWith(values)).said).toEqual([expect.stringContaining(line)]);
});
