import type { Page } from '@playwright/test';

interface Mark {
  name: string;
  ts: number;
  /** The processor time that its thread had used, in microseconds. */
  tts?: number;
}

/**
 * The main thread's processor time in milliseconds, between each `performance.mark('NAME:from')` and the next
 * `NAME:to`, in any page of this browser. Unlike a clock, it does not count what other programs do meanwhile.
 */
export async function threadTimesDuring(page: Page, work: () => Promise<void>): Promise<(name: string) => number[]> {
  const browser = page.context().browser();
  if (!browser) throw new Error('The page has no browser');
  await browser.startTracing(page, { categories: ['blink.user_timing'] });
  await work();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: Mark[] };
  const timesOf = (wanted: string): number[] =>
    traceEvents
      .filter(({ name }) => name === wanted)
      .sort((a, b) => a.ts - b.ts)
      .map(({ tts = NaN }) => tts / 1000);
  return (name) => {
    const starts = timesOf(`${name}:from`);
    const spans = timesOf(`${name}:to`).map((end, index) => end - (starts[index] ?? NaN));
    if (spans.length === 0 || spans.length !== starts.length || spans.some(Number.isNaN))
      throw new Error(`The browser's trace lacks the thread's time for "${name}"`);
    return spans;
  };
}
