import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { at, sum } from '../../../rules/common/lists';
import type { RoadInput } from '../../../rules/road/knight/body';
import { takeStill, type Film } from '../baseline/still';
import { playFrames, routeOnTheRoad, Runner, type Scroll } from '../browser/runner';
import { withSite } from '../browser/site';
import { threadTimesDuring } from '../browser/thread-time';
import { fullestLevel } from '../fullest';
import { median, percentile, ratioOf } from '../statistics';

/** The frames for which the baseline keeps one still, and after which the game and the baseline change turns. */
const STRETCH = 120;
const STARTS = 7;
const LEAST_ALIKE = 0.95;

interface Rehearsal {
  /** With a still from the middle of each stretch. */
  film: Film;
  scrolls: Scroll[][];
  /** What the game looked like at one of the stills. */
  proof: { still: number; screenshot: Buffer };
}

async function rehearse(page: Page, runner: Runner, stretches: RoadInput[][]): Promise<Rehearsal> {
  const scrolls: Scroll[][] = [];
  const proof: Rehearsal['proof'] = { still: stretches.length >> 1, screenshot: Buffer.alloc(0) };
  for (const [index, inputs] of stretches.entries()) {
    const before = await runner.run(inputs.slice(0, STRETCH / 2));
    await page.evaluate(takeStill);
    if (index === proof.still) proof.screenshot = await page.screenshot();
    scrolls.push([...before, ...(await runner.run(inputs.slice(STRETCH / 2)))]);
  }
  await runner.checkArrival();
  return { film: await filmOf(page), scrolls, proof };
}

/** As text, which leaves the page many times faster than an object. */
async function filmOf(page: Page): Promise<Film> {
  return JSON.parse(await page.evaluate<string>('JSON.stringify(window.film)')) as Film;
}

/** Its first frame, which pays for the change, is not marked. */
async function showStill(baseline: Page, index: number): Promise<void> {
  await baseline.evaluate(`window.showStill(${index})`);
  await baseline.evaluate(playFrames, { steps: [null] });
}

/** A baseline that showed another picture would prove nothing. Animations may differ. */
async function checkAlike(baseline: Page, { still, screenshot }: Rehearsal['proof']): Promise<void> {
  await showStill(baseline, still);
  const [own, plain] = [decode(screenshot).data, decode(await baseline.screenshot()).data];
  const share = sum(Array.from(own, (value, index) => (value === plain[index] ? 1 : 0))) / own.length;
  if (share < LEAST_ALIKE) throw new Error(`Only ${Math.round(share * 100)}% of the baseline's picture is the game's`);
}

/** The time of every frame along the fullest morning's route: the game's, and the baseline's with the same camera. */
async function runTheRoute(): Promise<{ own: number[]; plain: number[] }> {
  const level = await fullestLevel();
  const route = await routeOnTheRoad(level);
  const stretches = Array.from({ length: Math.ceil(route.length / STRETCH) }, (_, index) =>
    route.slice(index * STRETCH, (index + 1) * STRETCH),
  );
  return withSite(async ({ visit, baselineOf }) => {
    const stage = await visit('?seed=1');
    const { film, scrolls, proof } = await rehearse(stage, await Runner.setOut(stage, level), stretches);
    await stage.close();
    const baseline = await visit(await baselineOf(film));
    await checkAlike(baseline, proof);

    const game = await visit('?seed=1');
    const runner = await Runner.setOut(game, level);
    const timesOf = await threadTimesDuring(game, async () => {
      for (const [index, inputs] of stretches.entries()) {
        await runner.run(inputs, 'game');
        await showStill(baseline, index);
        await baseline.evaluate(playFrames, { mark: 'baseline', steps: at(scrolls, index) });
      }
    });
    await runner.checkArrival();
    return { own: timesOf('game'), plain: timesOf('baseline') };
  });
}

let running: ReturnType<typeof runTheRoute> | undefined;

async function ratioAt(percent: number): Promise<number> {
  const frames = await (running ??= runTheRoute());
  const [own, plain] = [percentile(frames.own, percent), percentile(frames.plain, percent)];
  console.error(`  ${own.toFixed(2)} ms; the baseline takes ${plain.toFixed(2)}; ${frames.own.length} frames`);
  return ratioOf(own, plain);
}

/** The median frame with the knight running the route, over the baseline's. */
export function frameRatio(): Promise<number> {
  return ratioAt(50);
}

/** The same for the 99th percentile: the stutter that comes every second or two. */
export function hitchRatio(): Promise<number> {
  return ratioAt(99);
}

/** The time from a first visit to the title, over the time to the baseline's first frame of the same picture. */
export function startRatio(): Promise<number> {
  return withSite(async ({ visit, baselineOf }) => {
    const title = await visit('');
    await title.evaluate(takeStill);
    const baseline = await baselineOf(await filmOf(title));
    await title.close();
    const startMs = async (address: string): Promise<number> => {
      const page = await visit(address);
      return page.evaluate<number>('window.shownAtMs').finally(() => page.close());
    };
    const times: [number[], number[]] = [[], []];
    for (let start = 0; start < STARTS; start++) {
      times[0].push(await startMs(''));
      times[1].push(await startMs(baseline));
    }
    const [own, plain] = times.map(median) as [number, number];
    console.error(`  ${Math.round(own)} ms to the title; the baseline takes ${Math.round(plain)}`);
    return ratioOf(own, plain);
  });
}
