import type { Page } from '@playwright/test';

/** Runs in the page before the game. `window.faults` says how many reads and writes are still to fail. */
function installFaults(faults: { reads: number; writes: number }) {
  window.faults = faults;
  const connections = new Set<IDBDatabase>();
  // Closing one's own connection fires no `close` event.
  window.dropConnections = () => connections.forEach((connection) => connection.close());
  const { getAll, put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.getAll = function (...values) {
    const request = getAll.apply(this, values);
    const { transaction } = this;
    connections.add(transaction.db);
    // The game always reads a range, and a test's own reads do not.
    if (values[0] && transaction.mode === 'readonly' && faults.reads-- > 0) transaction.abort();
    return request;
  };
  IDBObjectStore.prototype.put = function (...values) {
    if (faults.writes-- > 0) throw new DOMException('No room', 'QuotaExceededError');
    return put.apply(this, values);
  };
}

export const ALWAYS = 1e9;

/** From the next load on. The faults given are there from its start. */
export const withFaults = (page: Page, faults = {}) =>
  page.addInitScript(installFaults, { reads: 0, writes: 0, ...faults });

export const setFaults = (page: Page, faults: { reads?: number; writes?: number }) =>
  page.evaluate((counts) => void Object.assign(window.faults, counts), faults);

/** As the browser tells it, short of taking the page's frames away. */
export const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** An iPad's home-screen app. `window.shares` lists how the next calls end, and `window.shared` what they were given. */
export const asHomeScreenApp = (page: Page) =>
  page.addInitScript(() => {
    Object.assign(window, { shares: [], shared: [] });
    const share = async ({ files: [file] }) => {
      const refusal = window.shares.shift();
      if (refusal) throw new DOMException('Not shared', refusal);
      window.shared.push({ name: file.name, text: await file.text() });
    };
    Object.assign(navigator, { standalone: true, canShare: () => true, share });
  });
