import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CAMPAIGN } from '../../src/content/campaign';
import { PROJECT_ROOT } from '../../src/tools/maps/disk';
import { readPackFolder } from '../../src/tools/pack/disk';
import { mapWith, packOf, readFiles, readRows } from '../support/packs';
import { sweep } from '../sweep';

const YARD = { 'yard.tmj': mapWith() };
const ONE_STOP = '{ "stops": [{ "map": "yard.tmj" }] }';
const errand = { errand: true };

test("the game's own pack has no problem, and is what the game plays", async () => {
  expect(await readPackFolder(PROJECT_ROOT, 'maps')).toEqual({
    pack: CAMPAIGN.pack,
    manifest: expect.anything(),
    problems: [],
  });
});

describe('a row needs only its map', () => {
  test('a stop comes after the last morning before it, and the last morning is the ending', async () => {
    const { stops } = await packOf(['yard', ['loft', errand], 'tower', ['cellar', errand]]);
    expect(stops.map(({ id, number, after, ending }) => [id, number, after, ending])).toEqual([
      ['yard', 1, [], false],
      ['loft', 0, ['yard'], false],
      ['tower', 2, ['yard'], true],
      ['cellar', 0, ['tower'], false],
    ]);
  });

  test('a marked ending takes the place of the usual one', async () => {
    const { stops } = await packOf([['yard', { ending: true }], 'epilogue']);
    expect(stops.map(({ ending }) => ending)).toEqual([true, false]);
  });

  test('title, region, secrets and boss are read from the map', async () => {
    const yard = mapWith({ en: 'The Yard', pt: 'O Pátio', region: 'Marsh' }, ['Secret', 'Boss', 'secret']);
    const { pack } = await readFiles({ 'yard.tmj': yard, 'pack.json': ONE_STOP });
    expect(pack).toMatchObject({ id: 'flour-mill', title: { en: 'Flour Mill' } });
    expect(pack!.stops).toMatchObject([
      { title: { en: 'The Yard', pt: 'O Pátio' }, region: 'marsh', secrets: [1, 3], boss: 'touraco' },
    ]);
  });

  test('with no pack.json the maps go by name, numbers as numbers', async () => {
    const names = ['10.tmj', '2.tmj', 'b.json', 'A 2.tmj', 'A.tmj', '.hidden.tmj', '__MACOSX/2.tmj'];
    const { pack } = await readFiles({ ...Object.fromEntries(names.map((name) => [name, mapWith()])), 'x.json': '{}' });
    expect(pack!.stops.map(({ id }) => id)).toEqual(['2', '10', 'A', 'A 2', 'b']);
  });
});

describe('files come as people make them', () => {
  test.each([
    ['a byte order mark', `\ufeff${ONE_STOP}`],
    ['UTF-16', Buffer.from(`\ufeff${ONE_STOP}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${ONE_STOP}`, 'utf16le').swap16()],
  ])('pack.json may have %s', async (_, manifest) => {
    expect(await readFiles({ ...YARD, 'pack.json': manifest })).toMatchObject({ said: [], pack: { stops: [{}] } });
  });

  test('letter case, backslashes and the form of an accent do not matter', async () => {
    const stops = [{ map: '.\\Roads\\PÁTIO.TMJ' }, { map: 'yard.tmj', after: ['PÁTIO'] }];
    const files = { ...YARD, ['roads/pátio.tmj'.normalize('NFD')]: mapWith(), 'Pack.JSON': JSON.stringify({ stops }) };
    expect((await readFiles(files)).pack!.stops).toMatchObject([{ id: 'pátio' }, { after: ['pátio'] }]);
  });

  test('a broken map is named, and keeps its stop', async () => {
    const stops = [{ map: 'yard.tmj' }, { map: 'loft.tmj', errand: true, foundBy: 7 }];
    const files = { 'yard.tmj': '{ "type', 'loft.tmj': mapWith(), 'pack.json': JSON.stringify({ stops }) };
    const { pack, said } = await readFiles(files);
    expect(said).toEqual([expect.stringContaining('Flour Mill/yard.tmj: the file is cut off')]);
    expect(pack!.stops).toHaveLength(2);
  });
});

describe('a mistake is named once, and gives no pack', () => {
  const only = (words: string) => ({ pack: undefined, said: [expect.stringContaining(words)] });

  test.each([
    [
      ['yard', ['b', { after: ['yrad'] }]],
      'stop 2 (b.tmj): "after" names "yrad", and there is no such stop. Did you mean "yard"?',
    ],
    [[['a', { after: ['a'] }]], '"a" comes after "a", so that circle never opens.'],
    [
      ['a', ['b', { after: ['c'] }], 'c', 'd', 'e'],
      '"b" comes after "c" comes after "b", so that circle never opens. Nor can "d", "e" be reached.',
    ],
    [['a', ['b', { ...errand, foundBy: 9 }]], 'it can never be reached: "a" has no Secret #9. Its Secrets are #1, #2.'],
    [['a', 'b', ['c', { ...errand, foundBy: 1, after: ['a', 'b'] }]], '"foundBy" needs exactly one stop'],
    [['a', 'a'], 'stop 2 (a.tmj): its id "a" is taken by stop 1 (a.tmj)'],
    [['a', 'b', 'more/A'], 'stop 3 (more/A.tmj): its id "A" is taken by stop 1'],
    [['constructor'], 'a stop cannot be called "constructor"'],
    [[['a', errand]], 'A pack needs a morning'],
    [[['a', { ending: false }]], 'no stop ends the story'],
    [['a', ['b', { ...errand, ending: true }]], 'an errand cannot be the ending'],
    [['a', ['b', errand], ['c', { after: ['b'] }]], 'a morning cannot come after the errand "b"'],
    [[['a', { times: [9] }]], 'only an errand has "times"'],
    [['a', ['b', { ...errand, times: [20, 30] }]], '"times": give one to three times in seconds, the slowest first'],
    [[['a', { teamlevel: 3 }]], 'stop 1 (a.tmj): no field "teamlevel". Did you mean "teamLevel"?'],
    [[['a', { teamLevel: 0 }]], '"teamLevel": give a level from 1 to'],
    [[['a', { at: [700, 3] }]], '"at": give [x, y], within the picture'],
    [[['a', { errand: 'yes' }]], '"errand": write true or false'],
    [[['a', { after: 'b' }]], '"after": give a list of stops'],
    [[['yard', { map: 'yard.tmx' }]], 'there is no such map. Did you mean "yard.tmj"?'],
    [[['yard', { map: '../yard.tmj' }]], 'its map must be inside the pack'],
    [[['yard', { map: 'C:\\yard.tmj' }]], 'its map must be inside the pack'],
    [Array.from({ length: 201 }, (_, index) => `m${index}`), 'a pack may have 200 stops at most'],
  ])('%#: %j', async (rows, words) => expect(await readRows(rows)).toEqual(only(words)));

  test.each([
    ['', 'the file is empty'],
    ['{ "stops": [], }', 'this is not JSON'],
    ['[]', 'write it like { "stops"'],
    ['{ "stops": [] }', '"stops": list the stops'],
    ['{ "stops": ["yard.tmj"] }', 'stop 1: write it like { "map": "yard.tmj" }'],
    ['{ "version": 2, "roads": [] }', 'A later one needs a newer game'],
    [ONE_STOP.replace('{', '{ "id": "My Pack",'), '"id": use up to 60 lower-case letters'],
    [ONE_STOP.replace('{', '{ "title": 7,'), '"title": give up to 80 letters'],
    [ONE_STOP + ' '.repeat(300_000), 'past the limit of 256 kB'],
  ])('pack.json %#', async (manifest, words) => {
    expect(await readFiles({ ...YARD, 'pack.json': manifest })).toEqual(only(words));
  });

  test('a folder with no map', async () => {
    expect(await readFiles({ 'notes.txt': '' })).toEqual(only('there is no pack.json here, and no Tiled map'));
  });
});

test('any rows give an error, or a pack whose every stop can be reached', async () => {
  const id = fc.constantFrom('a', 'b', 'c', 'd', 'e');
  const rarely = (usual: fc.Arbitrary<unknown>) => fc.oneof({ arbitrary: usual, weight: 12 }, fc.jsonValue());
  const fields = fc.record(
    { after: rarely(fc.array(id, { maxLength: 2 })), errand: rarely(fc.boolean()), ending: rarely(fc.boolean()) },
    { requiredKeys: [] },
  );
  const rows = fc.uniqueArray(fc.tuple(id, fields), { minLength: 1, selector: ([name]) => name });
  let packs = 0;
  const holds = fc.asyncProperty(rows, async (asked) => {
    const { pack, said } = await readRows(asked);
    expect(said.length === 0).toBe(pack !== undefined);
    if (!pack) return;
    packs++;
    const reached = new Set<string>();
    for (let round = 0; round < pack.stops.length; round++)
      for (const stop of pack.stops) if (stop.after.every((earlier) => reached.has(earlier))) reached.add(stop.id);
    expect(reached.size).toBe(pack.stops.length);
  });
  await fc.assert(holds, { seed: 1, numRuns: sweep(400, 20_000) });
  expect(packs).toBeGreaterThan(20);
});
