import { pageLeft } from '../../../platform/page';
import { input } from '../../../platform/input/input';

const IDLE_MS = 120_000;
const LOOK_EVERY_MS = 1000;
/** A page that is hidden this soon after `expectSystemWindow` is only behind that window. */
const SYSTEM_WINDOW_MS = 3000;
const SIGNS_OF_USE = ['pointerdown', 'keydown', 'input', 'wheel', 'scroll'];

let systemWindowAt = -Infinity;

/** Call before printing, picking a file or sharing one, which hide the page on some tablets. */
export function expectSystemWindow(): void {
  systemWindowAt = Date.now();
}

/** Calls `onAway` when the page is left or has lain unused for two minutes. Gives the way to stop watching. */
export function watchForAbsence(onAway: () => void): () => void {
  let usedAt = Date.now();
  const use = (): void => void (usedAt = Date.now());
  const listening = new AbortController();
  for (const type of SIGNS_OF_USE) window.addEventListener(type, use, { capture: true, signal: listening.signal });
  // By the date and not by one long timer, which stands still while a tablet sleeps.
  const timer = setInterval(() => Date.now() - usedAt >= IDLE_MS && onAway(), LOOK_EVERY_MS);
  const stops = [
    input.commanded.add(use),
    pageLeft.add(() => Date.now() - systemWindowAt > SYSTEM_WINDOW_MS && onAway()),
    () => listening.abort(),
    () => clearInterval(timer),
  ];
  return () => stops.forEach((stop) => stop());
}
