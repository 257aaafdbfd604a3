import { expect, test } from 'vitest';
import { ENDS, load, objects, properties, tiles, tmj, tmx } from './maps';

const GROUND = tiles([0, 0, 0, 1, 1, 1]);
const thing = (id: number, type: string, values = {}, more = {}) => ({
  id,
  type,
  properties: properties(values),
  ...more,
});
const read = (...things: object[]) => load(tmj([GROUND, objects(things), ENDS]));
const POINTS = [
  { x: 0, y: 0 },
  { x: 20, y: -4 },
  { x: 20, y: 10 },
];

test.each(['Gate', 'Bridge', 'Platform', 'Updraft', 'Hazard'])(
  'a switch links to a %s, which then knows it',
  async (type) => {
    const { level, said } = await read(thing(1, 'Switch', { target: 2 }), thing(2, type), thing(3, type));
    expect([said, level!.placed.slice(1, 3).map(({ switched }) => switched)]).toEqual([[], [true, undefined]]);
  },
);

test.each([
  [
    thing(1, 'Switch', { target: 2 }),
    '"target" must link to a Gate, Bridge, Platform, Updraft or Hazard, and object #2 is a Key.',
  ],
  [thing(1, 'Door', { to: 7 }), '"to" must link to a Door, and object #7 is not in the map.'],
  [thing(1, 'Platform', { rail: 2 }), '"rail" must link to a Rail, and object #2 is a Key.'],
  [thing(1, 'Switch', { by: 'wiegh' }), '"by" cannot be "wiegh". Did you mean "weigh"?'],
  [thing(1, 'Room', { backdrop: 'marhs' }), '"backdrop" cannot be "marhs". Did you mean "marsh"?'],
  [thing(1, 'Rail'), 'a Rail must be a polyline or a polygon. Draw it with the polygon tool.'],
])('a mistake names its object and what to change: %#', async (object, message) => {
  const { level, said } = await read(object, thing(2, 'Key'));
  expect([level, said]).toEqual([undefined, [expect.stringContaining(message)]]);
  expect(said[0]).toContain(`${object.type} #1`);
});

test.each([
  ['polyline', false],
  ['polygon', true],
])('a %s is a rail, with or without the class, in the pixels of the level', async (shape, closed) => {
  for (const type of ['Rail', '']) {
    const { level } = await read(
      thing(1, 'Platform', { rail: 2 }),
      thing(2, type, {}, { x: 5, y: 8, [shape]: POINTS }),
    );
    expect(level!.placed[0].line).toEqual({ closed, points: POINTS.map(({ x, y }) => ({ x: x + 5, y: y + 8 })) });
  }
});

test('a rail reads the same from XML, and follows its rotation and its layer', async () => {
  const { level } = await load(
    tmx(`<objectgroup offsetx="2">
      <object id="1" type="Hazard"><properties><property name="rail" type="object" value="2"/></properties></object>
      <object id="2" x="10" y="4" rotation="90"><polyline points="0,0 20,0"/></object>
    </objectgroup>`),
  );
  expect(level!.placed[0].line!.points).toEqual([
    { x: 12, y: 4 },
    { x: 12, y: 24 },
  ]);
});

test('a line that nothing follows is only a drawing', async () => {
  const { level, said } = await read(thing(1, '', {}, { polyline: POINTS }));
  expect([level!.placed.map(({ kind }) => kind), said]).toEqual([
    ['Start', 'Bakery'],
    [expect.stringContaining('this polyline does nothing')],
  ]);
});

test('a rail that is too long for its speed says which periodTicks will do', async () => {
  const polyline = [POINTS[0], { x: 800, y: 0 }];
  const { said } = await read(thing(1, 'Platform', { rail: 2, periodTicks: 120 }), thing(2, '', {}, { polyline }));
  expect(said).toEqual([expect.stringContaining('Make periodTicks 360 or more.')]);
});

test('a talker and a trainer have a text for each language, and she has her name', async () => {
  const { level } = await read(
    thing(1, 'Talker', { en: 'One\r\nTwo', pt: 'Um', es: '' }),
    thing(2, 'Trainer', { name: 'Zefa', es: '¡Alto!', blocks: true }),
  );
  expect(level!.placed[0].properties.words).toEqual({ en: 'One\nTwo', pt: 'Um' });
  expect(level!.placed[1].properties).toMatchObject({ name: 'Zefa', words: { es: '¡Alto!' }, blocks: true });
});
