import type { Page } from '@playwright/test';
import { CAMPAIGN } from '../../../content/campaign';
import { withSite } from '../browser/site';
import { Visitor } from '../browser/visitor';

const ROUNDS = 50;
/** Until then the heap grows with code that is being compiled. */
const WARM_ROUNDS = 10;

async function heapBytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  for (let sweeps = 0; sweeps < 3; sweeps++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return usedSize;
}

/** Over 50 rounds of road, pause, battle, tavern, title and settings. */
export function heapGrowthPercent(): Promise<number> {
  return withSite(async ({ visit }) => {
    const page = await visit('?seed=1');
    const visitor = new Visitor(page);
    const heapAfter = async (rounds: number): Promise<number> => {
      for (let round = 0; round < rounds; round++) {
        await visitor.setOut('morning-01');
        await visitor.lookAt('pause');
        await visitor.meet('Wild', 'battle');
        await visitor.act({ type: 'goTo', place: 'tavern' }, 'tavern');
        await visitor.act({ type: 'goTo', place: 'title' }, 'title');
        await visitor.lookAt('settings');
      }
      return heapBytes(page);
    };
    const before = await heapAfter(WARM_ROUNDS);
    return Number((100 * ((await heapAfter(ROUNDS)) / before - 1)).toFixed(1));
  });
}

/** The most sound held at once, as 32-bit samples at 48 kHz, through every scene of the twelve mornings. */
export function decodedAudioMb(): Promise<number> {
  return withSite(async ({ visit }) => {
    const page = await visit('?seed=1');
    const visitor = new Visitor(page);
    let most = 0;
    const weigh = async (): Promise<void> => {
      await page.waitForFunction("Howler._howls.every((howl) => howl.state() === 'loaded')", null, { polling: 20 });
      // The files are mono, which a test holds.
      const seconds = await page.evaluate<number>('Howler._howls.reduce((total, howl) => total + howl.duration(), 0)');
      most = Math.max(most, (seconds * 48_000 * 4) / 1e6);
    };
    for (const [index, morning] of CAMPAIGN.mornings.entries()) {
      const meetings = [
        ['Tavern', 'bew'],
        [index % 3 === 2 ? 'Boss' : 'Wild', 'battle'],
        ['Bakery', 'bakery'],
      ] as const;
      for (const [kind, scene] of meetings) {
        await visitor.setOut(morning);
        await weigh();
        await visitor.meet(kind, scene);
        await weigh();
      }
      await visitor.act({ type: 'chooseBest' }, 'bakery');
      await visitor.act({ type: 'deliver' }, 'verdict');
      await weigh();
      await visitor.act({ type: 'goOn' }, morning === CAMPAIGN.mornings.at(-1) ? 'ending' : 'courtyard');
      await weigh();
    }
    return Math.round(most);
  });
}
