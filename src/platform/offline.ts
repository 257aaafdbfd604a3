import { Listeners } from './listeners';
import { isServedWithPack } from './page';

type OfflineState = 'unavailable' | 'notYet' | 'fetching' | 'ready';

const WORKER = new URL('sw.js', location.href).href;
/** A worker fetches its files in order, and this one last. */
const LAST_FILE = './manifest.webmanifest';

/** A worker can outlive its files: a copy of the first release at the top of the same host deletes them. */
async function hasFiles(): Promise<boolean> {
  return (await caches.match(LAST_FILE, { ignoreSearch: true }).catch(() => undefined)) !== undefined;
}

/** On a first visit the page may be in the hands of another copy's worker, further up the host. */
function isOurs(worker: ServiceWorker | null | undefined): worker is ServiceWorker {
  return worker?.scriptURL.startsWith(WORKER) ?? false;
}

/** A worker fetches files only as it installs, and installs again only if its text or its address is new. */
async function workerAddress(): Promise<string> {
  const { installing, waiting, active } = (await navigator.serviceWorker.getRegistration()) ?? {};
  const newest = installing ?? waiting ?? active;
  if (!isOurs(newest)) return WORKER;
  return installing || (await hasFiles()) ? newest.scriptURL : `${WORKER}?refill=${Date.now()}`;
}

/** The service worker, which keeps the whole game on the device. */
class Offline {
  /** The state has changed, or an update is waiting. */
  readonly changed = new Listeners();
  /** A page on plain HTTP has no service workers, and one that is served for editing must not be kept. */
  state: OfflineState =
    import.meta.env.PROD && 'serviceWorker' in navigator && !isServedWithPack() ? 'notYet' : 'unavailable';
  private registration: ServiceWorkerRegistration | undefined;
  private readonly lock = `tab at ${new URL('.', location.href).pathname}`;

  /** Call once, at the start: the other tabs must know of this one before they update. */
  join(): void {
    if (this.state === 'unavailable') return;
    navigator.locks.request(this.lock, { mode: 'shared' }, () => new Promise(() => undefined)).catch(() => undefined);
    if (!isOurs(navigator.serviceWorker.controller)) return;
    this.state = 'ready';
    void hasFiles().then((isWhole) => isWhole || (this.state = 'notYet'));
  }

  /** Downloads the game or, when it is here, looks for a newer one. With no network, the next call tries again. */
  async fetch(): Promise<void> {
    if (this.state === 'unavailable') return;
    try {
      const registration = (this.registration = await navigator.serviceWorker.register(await workerAddress()));
      registration.onupdatefound = () => this.follow(registration);
      await this.follow(registration);
      if (registration.active) await registration.update();
    } catch {
      // No network, or the browser forbids storing. The game plays on as it is.
    }
  }

  /** Changes to a waiting update and loads the page again, unless another tab still needs the old files. */
  async updateIf(isGoodMoment: () => boolean): Promise<void> {
    const waiting = this.registration?.waiting;
    if (!waiting || !this.registration?.active) return;
    const { held = [] } = await navigator.locks.query();
    if (held.filter(({ name }) => name === this.lock).length > 1 || !isGoodMoment()) return;
    waiting.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
    waiting.postMessage({ type: 'SKIP_WAITING' });
  }

  private async follow(registration: ServiceWorkerRegistration): Promise<void> {
    const { installing, waiting } = registration;
    const coming = installing ?? waiting;
    if (coming) coming.onstatechange = () => this.follow(registration);
    const isWhole = await hasFiles();
    this.state = registration.active && isWhole ? 'ready' : coming ? 'fetching' : 'notYet';
    this.changed.tell();
  }
}

export const offline = new Offline();
