import { Listeners } from './listeners';

type OfflineState = 'unavailable' | 'notYet' | 'fetching' | 'ready';

/** The service worker, which keeps the whole game on the device. */
class Offline {
  /** The state has changed, or an update is waiting. */
  readonly changed = new Listeners();
  /** A page on plain HTTP has no service workers, and the dev server makes none. */
  state: OfflineState = import.meta.env.PROD && 'serviceWorker' in navigator ? 'notYet' : 'unavailable';
  private registration: ServiceWorkerRegistration | undefined;
  private readonly lock = `tab at ${new URL('.', location.href).pathname}`;

  /** Call once, at the start: the other tabs must know of this one before they update. */
  join(): void {
    if (this.state === 'unavailable') return;
    navigator.locks.request(this.lock, { mode: 'shared' }, () => new Promise(() => undefined)).catch(() => undefined);
    if (navigator.serviceWorker.controller) this.state = 'ready';
  }

  /** Downloads the game or, when it is here, looks for a newer one. With no network, the next call tries again. */
  async fetch(): Promise<void> {
    if (this.state === 'unavailable') return;
    try {
      const registration = (this.registration = await navigator.serviceWorker.register('./sw.js'));
      registration.onupdatefound = () => this.follow(registration);
      this.follow(registration);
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

  private follow(registration: ServiceWorkerRegistration): void {
    const { installing, waiting, active } = registration;
    const coming = installing ?? waiting;
    if (coming) coming.onstatechange = () => this.follow(registration);
    this.state = active ? 'ready' : coming ? 'fetching' : 'notYet';
    this.changed.tell();
  }
}

export const offline = new Offline();
