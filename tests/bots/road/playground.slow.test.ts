import { expect, test } from 'vitest';
import { freshRoad } from '../../../src/bots/road/outset';
import { replay } from '../../../src/bots/road/replay';
import { ROAD } from '../../../src/content/road';
import { Terrain } from '../../../src/rules/road/level';
import { checkMap } from '../../../src/tools/maps/check-map';
import { PROJECT_ROOT, readFromDisk } from '../../../src/tools/maps/disk';
import { levelNamed } from '../../support/games';
import { planThrough } from '../../support/plan-through';

/** Only a hang should fail these, however busy the machine is. */
const WHOLE_MAP = { timeout: 300_000 };
const level = await levelNamed('playground');
const valuesOf = (kind: string, property: string) =>
  new Set(level.placed.flatMap((placed) => (placed.kind === kind ? [placed.properties[property]] : [])));

test('the playground shows each piece', () => {
  const things = ['Gate', 'Key', 'Door', 'Room', 'Rail', 'Talker', 'Trainer', 'Nest'];
  const people = ['Goose', 'Magpie', 'TaxCollector', 'Pickpocket', 'BroomWitch', 'Ghost', 'PiggyBank', 'Apprentice'];
  expect(level.placed.map(({ kind }) => kind)).toEqual(expect.arrayContaining([...things, ...people]));
  expect([...new Set(level.cells)]).toEqual(
    expect.arrayContaining([Terrain.slope, Terrain.ivy, Terrain.ice, Terrain.conveyor]),
  );
  expect([valuesOf('Switch', 'by').size, valuesOf('Hazard', 'look').size, valuesOf('Boss', 'species').size]).toEqual([
    5, 4, 4,
  ]);
});

test('the checker proves it, with nothing to warn of', WHOLE_MAP, async () => {
  const { problems, checked } = await checkMap('maps/playground.tmj', readFromDisk(PROJECT_ROOT));
  expect([problems, checked!.verdict.stars]).toEqual([[], 5]);
});

test('one walk goes through its four doors, wins its four duels and comes to the bakery', WHOLE_MAP, () => {
  const context = { level, content: ROAD };
  const ids = ['Boss', 'Bakery'].flatMap((kind) => level.placed.filter((one) => one.kind === kind).map(({ id }) => id));
  const { events } = replay(freshRoad(level), planThrough(freshRoad(level), ids, context), context);
  const beats = events.map(({ event }) => event.type).filter((type) => type === 'duelWon' || type === 'bakeryEntered');
  expect(beats).toEqual([...Array(4).fill('duelWon'), 'bakeryEntered']);
});
