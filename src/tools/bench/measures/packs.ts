import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { CATALOGUES } from '../../../content/catalogues';
import { writeZip } from '../../../tiled/pack/zip';
import { vetZip } from '../../../tiled/pack/zipped-pack';
import { PROJECT_ROOT } from '../../maps/disk';
import { withSite } from '../browser/site';
import { median } from '../statistics';

const RUNS = 5;
/** Longer than the guard against a double press. */
const REST_MS = 800;

/** Each level is a morning of the campaign's size. */
function packOf(levels: number): Buffer {
  const map = readFileSync(join(PROJECT_ROOT, 'maps/morning-01.tmj'));
  const files = Array.from({ length: levels }, (_, index) => [`big/${index + 1}.tmj`, map] as const);
  return Buffer.from(writeZip(new Map(files)));
}

async function untilShowing(page: Page, scene: string): Promise<void> {
  await page.waitForFunction(`window.parts?.router.showing === '${scene}'`, null, { polling: 2 });
}

/** The milliseconds from pressing a control until a scene shows. */
async function timePress(page: Page, id: string, scene: string): Promise<number> {
  await page.waitForTimeout(REST_MS);
  const start = performance.now();
  await page.locator(`#controls > :not([inert]) [data-id="${id}"]`).click();
  await untilShowing(page, scene);
  return performance.now() - start;
}

async function keep(page: Page, levels: number): Promise<void> {
  await timePress(page, 'roads', 'roads');
  await timePress(page, 'add', 'roads');
  await page.locator('input[type=file]').setInputFiles({ name: 'big.zip', mimeType: '', buffer: packOf(levels) });
  const play = page.getByRole('button', { name: 'Play', exact: true });
  await play.waitFor();
  await page.waitForTimeout(REST_MS);
  await play.click();
  await untilShowing(page, 'classes');
  await timePress(page, 'take', 'order');
  await page.evaluate('window.parts.router.game.saved()');
}

async function openingMs(page: Page): Promise<number> {
  await page.reload();
  await untilShowing(page, 'title');
  return (await timePress(page, 'roads', 'roads')) + (await timePress(page, 'pack-big', 'order'));
}

/** From the title through More roads to a kept pack's first level, after a reload: a pack of 100 levels over one of ten. */
export function packOpenRatio(): Promise<number> {
  return withSite(async ({ visit }) => {
    const medians: number[] = [];
    for (const levels of [10, 100]) {
      const page = await visit('?lang=en');
      await keep(page, levels);
      const times: number[] = [];
      for (let run = 0; run < RUNS; run++) times.push(await openingMs(page));
      medians.push(median(times));
      await page.close();
    }
    const [few = NaN, many = NaN] = medians;
    console.error(`  10 levels: ${Math.round(few)} ms; 100 levels: ${Math.round(many)} ms`);
    return Number((many / few).toFixed(2));
  });
}

/** The slowest refusal of a bad zip, each as large as it may be before it is looked into. */
export async function packRefusalMs(): Promise<number> {
  const filler = (count: number, bytes: Uint8Array): [string, Uint8Array][] =>
    Array.from({ length: count }, (_, index) => [`${index}.png`, bytes]);
  const large = filler(1990, new Uint8Array(25_000));
  const zips = [
    writeZip(new Map(large)).subarray(0, -9),
    writeZip(new Map([...large, ['zz/../../out.png', new Uint8Array()]])),
    writeZip(new Map(filler(60_000, new Uint8Array()))),
    writeZip(new Map(filler(14, new Uint8Array(15 * 2 ** 20)).map(([name, bytes]) => [`${name}.json`, bytes]))),
  ];
  const times: number[] = [];
  for (const bytes of zips) {
    const start = performance.now();
    const { problems } = await vetZip({ name: 'bad.zip', bytes }, new Map(), CATALOGUES);
    times.push(performance.now() - start);
    if (!/cut off|leaves|limit/.test(problems[0]?.message ?? ''))
      throw new Error('A bad zip was not refused for its fault');
  }
  return Math.round(Math.max(...times));
}
