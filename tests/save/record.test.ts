import 'fake-indexeddb/auto';
import { createStore, get, keys, set } from 'idb-keyval';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { StoredRecord } from '../../src/save/record';

const PURSE = { key: 'purse', schema: z.strictObject({ coins: z.int() }), migrations: [] };
let stores = 0;

function openTab(store = createStore(`test-${stores++}`, 'records'), format = PURSE) {
  const troubles = [];
  return { store, troubles, record: new StoredRecord(store, format, (trouble) => troubles.push(trouble)) };
}

test('a record holds its version, its revision, and the value before the last', async () => {
  const { store, record } = openTab();
  await record.write({ coins: 1 });
  await record.write({ coins: 2 });
  expect(await get('purse', store)).toEqual({ version: 1, revision: 2, current: { coins: 2 }, previous: { coins: 1 } });
  expect(await openTab(store).record.read()).toEqual({ coins: 2 });
});

test('of many quick writes the last is kept, as it was when written', async () => {
  const { store, record } = openTab();
  const purse = { coins: 0 };
  const writes = [1, 2, 3, 4].map((coins) => record.write(Object.assign(purse, { coins })));
  purse.coins = 99;
  await Promise.all(writes);
  expect(await openTab(store).record.read()).toEqual({ coins: 4 });
});

test('a second tab cannot overwrite the first', async () => {
  const first = openTab();
  const second = openTab(first.store);
  await Promise.all([first.record.read(), second.record.read()]);
  await first.record.write({ coins: 1 });
  await second.record.write({ coins: 2 });
  await second.record.write({ coins: 3 });
  expect([first.troubles, second.troubles]).toEqual([[], [{ type: 'stale' }]]);
  expect((await get('purse', first.store)).current).toEqual({ coins: 1 });
});

test('when the last value is damaged, the one before it opens', async () => {
  const { store, record } = openTab();
  await set('purse', { version: 1, revision: 5, current: { coins: 'x' }, previous: { coins: 7 } }, store);
  expect(await record.read()).toEqual({ coins: 7 });
});

test.each([
  ['damaged', 'nonsense'],
  ['damaged', { version: 1, revision: 1, current: {}, previous: null }],
  ['damaged', null],
  ['later', { version: 2, purse: 'another shape' }],
  ['later', { version: 2, revision: 1, current: { coins: 1 }, previous: null }],
])('a %s record is kept untouched until it is set aside, and a copy stays even then', async (type, stored) => {
  const { store, record, troubles } = openTab();
  await set('purse', stored, store);
  expect(await record.read()).toBeUndefined();
  await record.write({ coins: 2 });
  expect(troubles).toMatchObject([{ type, key: 'purse' }]);
  expect(await get('purse', store)).toEqual(stored);

  await troubles[0].setAside();
  expect((await get('purse', store)).current).toEqual({ coins: 2 });
  await record.write({ coins: 3 });
  const copy = (await keys(store)).find((key) => key !== 'purse');
  expect([await get(copy, store), (await get('purse', store)).current]).toEqual([stored, { coins: 3 }]);
});

test('setting aside does not take what another tab has saved there since', async () => {
  const first = openTab();
  const second = openTab(first.store);
  await set('purse', 'nonsense', first.store);
  await Promise.all([first.record.read(), second.record.read()]);
  await first.troubles[0].setAside();
  await first.record.write({ coins: 1 });
  await second.troubles[0].setAside();
  expect([second.troubles[1], await openTab(first.store).record.read()]).toEqual([{ type: 'stale' }, { coins: 1 }]);
});

test('an older version goes through each migration', async () => {
  const { store } = openTab();
  await set('purse', { version: 1, revision: 1, current: 4, previous: null }, store);
  const migrations = [(gold) => ({ gold }), ({ gold }) => ({ coins: gold * 10 })];
  expect(await openTab(store, { ...PURSE, migrations }).record.read()).toEqual({ coins: 40 });
});

test('a store that fails is reported once, and used again when it works', async () => {
  const { store } = openTab();
  let full = true;
  const { record, troubles } = openTab((...call) => (full ? Promise.reject(new Error('full')) : store(...call)));
  await record.write({ coins: 1 });
  await record.write({ coins: 2 });
  full = false;
  await record.write({ coins: 3 });
  expect([troubles, await record.read()]).toEqual([[{ type: 'failed' }], { coins: 3 }]);
});
