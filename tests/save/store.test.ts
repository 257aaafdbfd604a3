import { del } from 'idb-keyval';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { GAME_SCOPE, TABLE_SCOPE } from '../../src/save/scopes';
import { Store } from '../../src/save/store';
import { Device, FAULTS } from '../support/device';

const PURSE = { key: 'purse', schema: z.strictObject({ coins: z.int() }), migrations: [] };
const CHEST = { ...PURSE, key: 'chest' };
const enveloped = (current, previous = null) => ({ version: 1, revision: 1, current, previous });

/** A tab that keeps a purse and a chest. */
function tabOn(device = new Device(), { format = PURSE, scope = GAME_SCOPE, silenceMs = 60_000 } = {}) {
  const tab = device.open(silenceMs);
  const held = {};
  const store = new Store({
    scope,
    database: tab.database,
    journal: tab.journal(scope.name),
    live: ['purse', 'chest'],
    adopt: (snapshot, keys) => keys.forEach((key) => (held[key] = snapshot.get({ ...format, key }))),
    onTrouble: tab.tell,
  });
  const pay = (coins: number, into = PURSE) => {
    store.put(into, '', { coins });
    return store.saved();
  };
  return { device, tab, store, held, pay, troubles: tab.troubles };
}

async function opened(...options: Parameters<typeof tabOn>) {
  const one = tabOn(...options);
  await one.store.read();
  return one;
}

const heldOn = async (device: Device) => (await opened(device)).held;

describe('records', () => {
  test('a record holds its version, its revision, and the value before the last', async () => {
    const { device, pay } = await opened();
    await pay(1);
    await pay(2);
    const { purse } = await device.stored();
    expect(purse).toMatchObject({ version: 1, revision: 2, current: { coins: 2 }, previous: { coins: 1 } });
    expect(await heldOn(device)).toEqual({ purse: { coins: 2 } });
  });

  test('of many quick writes the last is kept, as it was when written', async () => {
    const { device, store } = await opened();
    const purse = { coins: 0 };
    for (const coins of [1, 2, 3, 4]) store.put(PURSE, '', Object.assign(purse, { coins }));
    purse.coins = 99;
    await store.saved();
    expect(await heldOn(device)).toEqual({ purse: { coins: 4 } });
  });

  test('parts that change together are written together, or not at all', async () => {
    const { device, tab, pay } = await opened();
    tab.failNext('full');
    expect(await Promise.all([pay(1), pay(9, CHEST)])).toEqual([false, false]);
    expect(await device.stored()).toEqual({});
  });

  test('when the last value is damaged, the one before it opens', async () => {
    const device = await new Device().holding([['purse', enveloped({ coins: 'x' }, { coins: 7 })]]);
    expect(await heldOn(device)).toEqual({ purse: { coins: 7 } });
  });

  test.each([
    ['nonsense'],
    [enveloped({})],
    [null],
    [{ version: 2, purse: 'another shape' }],
    [{ ...enveloped({ coins: 1 }), version: 2 }],
  ])('the unreadable %j is kept untouched until it is set aside, and a copy stays even then', async (stored) => {
    const device = await new Device().holding([['purse', stored]]);
    const { store, held, pay } = await opened(device);
    expect([held.purse, await pay(2), await device.stored()]).toEqual([undefined, false, { purse: stored }]);

    expect(await store.setAside('purse')).toBe(true);
    await pay(3);
    const { purse, ...copies } = await device.stored();
    expect([Object.values(copies), purse.current]).toEqual([[stored], { coins: 3 }]);
  });

  test('an older version goes through each migration', async () => {
    const migrations = [(gold) => ({ gold }), ({ gold }) => ({ coins: gold * 10 })];
    const { held } = await opened(await new Device().holding([['purse', enveloped(4)]]), {
      format: { ...PURSE, migrations },
    });
    expect(held.purse).toEqual({ coins: 40 });
  });

  test("when the browser has cleared the store, a game is saved again and half of the Table's group is not", async () => {
    const saves = [GAME_SCOPE, TABLE_SCOPE].map(async (scope) => {
      const { device, pay } = await opened(undefined, { scope });
      await pay(1);
      await del('purse', device.records);
      return pay(2);
    });
    expect(await Promise.all(saves)).toEqual([true, false]);
  });
});

describe('two tabs', () => {
  test('the second cannot overwrite the first, and says so once', async () => {
    const first = await opened();
    const second = await opened(first.device);
    await first.pay(1);
    expect([await second.pay(2), await second.pay(3, CHEST)]).toEqual([false, false]);
    expect([first.troubles, second.troubles]).toEqual([[], [{ type: 'stale' }]]);
    expect(await heldOn(first.device)).toEqual({ purse: { coins: 1 } });
  });

  test('a tab of the first release, which writes no stamp, is noticed too', async () => {
    const device = await new Device().holding([['purse', enveloped({ coins: 1 })]]);
    const { pay } = await opened(device);
    await device.holding([['purse', { ...enveloped({ coins: 5 }), revision: 2 }]]);
    expect(await pay(2)).toBe(false);
  });

  test('saving what has not changed does not put the other behind', async () => {
    const first = await opened();
    await first.pay(1);
    const second = await opened(first.device);
    expect([await first.pay(1), await second.pay(2)]).toEqual([true, true]);
  });

  test('one that reads again goes on from what the other has written', async () => {
    const first = await opened();
    const second = await opened(first.device);
    await first.pay(1);
    await second.store.read();
    expect([second.held.purse, await second.pay(2)]).toEqual([{ coins: 1 }, true]);
  });

  test('setting aside does not take what another tab has saved there since', async () => {
    const device = await new Device().holding([['purse', 'nonsense']]);
    const [first, second] = [await opened(device), await opened(device)];
    await first.store.setAside('purse');
    await first.pay(1);
    await second.store.setAside('purse');
    expect([second.troubles, (await heldOn(device)).purse]).toEqual([[{ type: 'stale' }], { coins: 1 }]);
  });
});

describe('a store that fails', () => {
  const passing = FAULTS.filter((fault) => fault !== 'full');

  test.each(passing)('one %s read or write is tried again on a new connection, and nobody is told', async (fault) => {
    const device = await new Device().holding([['purse', enveloped({ coins: 1 })]]);
    const { tab, store, held, pay, troubles } = tabOn(device, { silenceMs: fault === 'silent' ? 500 : 60_000 });
    tab.failNext(fault, undefined, fault);
    await store.read();
    expect([held.purse, await pay(2), await pay(3), troubles]).toEqual([{ coins: 1 }, true, true, []]);
    expect((await device.stored()).purse).toMatchObject({ revision: 3, current: { coins: 3 } });
  });

  test.each([
    ['full', 'full'],
    ['forbidden', 'forbidden'],
    ['dropped', 'lost'],
    ['unanswered', 'lost'],
  ])('one that stays %s is said to be %s, once, and is used again when it works', async (fault, cause) => {
    const { device, tab, pay, troubles } = await opened();
    tab.fault = () => fault;
    expect([await pay(1), await pay(2)]).toEqual([false, false]);
    tab.fault = () => undefined;
    expect([await pay(3), troubles]).toEqual([true, [{ type: 'failed', cause }, { type: 'mended' }]]);
    expect(await heldOn(device)).toEqual({ purse: { coins: 3 } });
  });

  test('a read that keeps failing is an error, and what it missed is not written over', async () => {
    const device = await new Device().holding([['purse', enveloped({ coins: 1 })]]);
    const { tab, store, pay, troubles } = tabOn(device);
    tab.failNext('aborted', 'aborted', 'aborted');
    await expect(store.read()).rejects.toMatchObject({ reason: 'lost' });
    expect([await pay(0), troubles, await heldOn(device)]).toEqual([
      false,
      [{ type: 'missed' }],
      { purse: { coins: 1 } },
    ]);
  });

  test('a rewrite that is made and reported as failed is not made twice', async () => {
    const { device, tab, store, held, pay } = await opened();
    await pay(1);
    tab.failNext(undefined, 'unanswered');
    await store.rewrite([], (draft) => draft.put(PURSE, '', { coins: draft.get(PURSE)!.coins + 1 }));
    expect([held.purse, await heldOn(device)]).toEqual([{ coins: 2 }, { purse: { coins: 2 } }]);
  });

  test('a rewrite that fails leaves nothing to be written later', async () => {
    const { device, tab, store, pay } = await opened();
    await pay(1);
    tab.fault = () => 'full';
    const rewriting = store.rewrite([], (draft) => [draft.erase('purse'), draft.put(CHEST, '', { coins: 1 })]);
    await expect(rewriting).rejects.toMatchObject({ reason: 'full' });
    tab.fault = () => undefined;
    expect([await store.saved(), await heldOn(device)]).toEqual([true, { purse: { coins: 1 } }]);
  });
});

describe('a page that closes', () => {
  function leave({ store, tab }: ReturnType<typeof tabOn>, coins: number) {
    store.put(PURSE, '', { coins });
    store.leaveUnsaved();
    tab.close();
  }

  test('what it held is there on return, though its write got no answer, and no copy stays behind', async () => {
    const first = await opened();
    await first.pay(1);
    leave(first, 2);
    expect((await first.device.stored()).purse.current).toEqual({ coins: 1 });
    const next = await opened(first.device);
    expect([next.held.purse, await next.store.saved(), first.device.shelf.size]).toEqual([{ coins: 2 }, true, 0]);
    expect((await first.device.stored()).purse).toMatchObject({ current: { coins: 2 }, previous: { coins: 1 } });
  });

  test('it is kept through visits in which the store is still full', async () => {
    const first = await opened();
    leave(first, 2);
    const second = tabOn(first.device);
    second.tab.fault = () => 'full';
    await second.store.read();
    expect([second.held.purse, await second.store.saved()]).toEqual([{ coins: 2 }, false]);
    second.tab.close();
    expect(await heldOn(first.device)).toEqual({ purse: { coins: 2 } });
  });

  test('it does not undo what another tab has saved', async () => {
    const first = await opened();
    await (await opened(first.device)).pay(5);
    leave(first, 2);
    expect([await heldOn(first.device), first.device.shelf.size]).toEqual([{ purse: { coins: 5 } }, 0]);
  });

  test('a page that was only hidden saves on, whoever has written what it left', async () => {
    const { device, tab, store, pay } = await opened();
    tab.fault = () => 'full';
    await pay(1);
    store.leaveUnsaved();
    await (await opened(device)).store.saved();
    tab.fault = () => undefined;
    expect([await pay(2), await heldOn(device)]).toEqual([true, { purse: { coins: 2 } }]);
  });

  test.each(['[["purse",{"stamp":', '[["purse",{"json":"{"}]]', '7'])('the damaged %s is passed over', async (text) => {
    const device = await new Device().holding([['purse', enveloped({ coins: 1 })]]);
    device.shelf.set('beggars-and-bakers-unsaved-game-1', text);
    expect([await heldOn(device), device.shelf.size]).toEqual([{ purse: { coins: 1 } }, 0]);
  });
});
