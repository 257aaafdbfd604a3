import type { Page } from '@playwright/test';
import { CAMPAIGN } from '../../../content/campaign';
import { sum } from '../../../rules/common/lists';
import { proveCensus, takeCensus, WATCH_TIMERS, type Census } from '../browser/census';
import { withSite } from '../browser/site';
import { Visitor } from '../browser/visitor';

const ROUNDS = 50;
/** By then all that is loaded once has been. */
const WARM_ROUNDS = 10;

async function heapBytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  for (let sweeps = 0; sweeps < 3; sweeps++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return usedSize;
}

/** Plays rounds of road, pause, battle, tavern, title and settings, and tells what the last 50 have left behind. */
function playRounds(): Promise<{ heapGrowth: number; left: Census }> {
  return withSite(async ({ visit }) => {
    const page = await visit('?seed=1', WATCH_TIMERS);
    const visitor = new Visitor(page);
    const play = async (rounds: number): Promise<void> => {
      for (let round = 0; round < rounds; round++) {
        await visitor.setOut('morning-01');
        await visitor.lookAt('pause');
        await visitor.meet('Wild', 'battle');
        await visitor.act({ type: 'goTo', place: 'tavern' }, 'tavern');
        await visitor.act({ type: 'goTo', place: 'title' }, 'title');
        await visitor.lookAt('settings');
      }
    };
    await play(WARM_ROUNDS);
    const [before, heapBefore] = [await takeCensus(page), await heapBytes(page)];
    await play(ROUNDS);
    const [heapAfter, after] = [await heapBytes(page), await takeCensus(page)];
    await proveCensus(page, after);
    const left = { ...after };
    // Less of one kind does not make up for more of another.
    for (const kind of Object.keys(left) as (keyof Census)[]) left[kind] = Math.max(0, after[kind] - before[kind]);
    return { heapGrowth: heapAfter / heapBefore - 1, left };
  });
}

let playing: ReturnType<typeof playRounds> | undefined;

/** The textures, listeners, timers and DOM nodes that 50 rounds leave behind. */
export async function leakedObjects(): Promise<number> {
  const { left } = await (playing ??= playRounds());
  const kinds = Object.entries(left).map(([kind, count]) => `${count} ${kind}`);
  console.error(`  ${kinds.join(', ')}`);
  return sum(Object.values(left));
}

/** Over the same rounds. Most of it is code that the engine is still compiling. */
export async function heapGrowthPercent(): Promise<number> {
  const { heapGrowth } = await (playing ??= playRounds());
  return Number((100 * heapGrowth).toFixed(1));
}

/** The most sound held at once, as 32-bit samples at 48 kHz, through every scene of the campaign. */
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
