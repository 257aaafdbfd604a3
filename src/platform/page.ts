import { Listeners } from './listeners';

/** The page is hidden or closing. It may never run again, and gets no answer to anything that it asks now. */
export const pageLeft = new Listeners();
/** The page is in use again, after which another tab may have been. */
export const pageReturned = new Listeners();

const RETRY_MS = 4000;

export function watchPage(): void {
  document.addEventListener('visibilitychange', () => (document.hidden ? pageLeft : pageReturned).tell());
  window.addEventListener('pagehide', () => pageLeft.tell());
  window.addEventListener('focus', () => pageReturned.tell());
}

/** Has a store leave what is unsaved with a page that closes, and try again by itself after a failure. */
export function tendStore(store: { failure?: string; leaveUnsaved(): unknown; saved(): Promise<unknown> }): void {
  const retry = (): void => void (store.failure && store.saved());
  pageLeft.add(() => store.leaveUnsaved());
  pageReturned.add(retry);
  setInterval(retry, RETRY_MS);
}

/** It runs from a home screen, or in a window of its own. */
export function isInstalled(): boolean {
  const { standalone } = navigator as { standalone?: boolean };
  // A tab in full screen has that display mode too.
  const modes = document.fullscreenElement ? ['standalone'] : ['standalone', 'fullscreen'];
  return standalone === true || modes.some((mode) => matchMedia(`(display-mode: ${mode})`).matches);
}

/** The command marks the page when it serves a designer's folder with it. */
export function isServedWithPack(): boolean {
  return document.querySelector('meta[name="served-pack"]') !== null;
}
