import { chromium } from '@playwright/test';
import { TILE } from '../../../rules/road/level';
import { findChromium, QUIET_FLAGS } from '../../setup/chromium.js';
import { openSandbox } from '../../vite/sandbox';
import { median } from '../statistics';

const WIDTH = 1200;
const HEIGHT = 60;
const RUNS = 5;

interface Starter {
  width: number;
  height: number;
  layers: { data?: number[]; objects?: { x: number; y: number }[] }[];
}

/** Milliseconds from saving a level of 1,200 × 60 tiles to its first frame in Chromium, under the dev server. */
export async function mapReloadMs(): Promise<number> {
  const sandbox = await openSandbox();
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
  try {
    const level = enlarged(JSON.parse(sandbox.read('maps/starter.tmj')) as Starter);
    const save = (theft: number): void =>
      sandbox.save(
        'maps/starter.tmj',
        JSON.stringify({ ...level, properties: [{ name: 'theft', type: 'int', value: theft }] }),
      );
    const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
    const hashShown = "window.beggars?.scene === 'road' && window.beggars.state.campaign.road.levelHash";
    save(1);
    await page.goto(`${sandbox.url}?level=starter&debug&overlay=off`, { timeout: 120_000 });
    let hash = await (await page.waitForFunction(hashShown)).jsonValue();

    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      await page.waitForTimeout(1000);
      const start = performance.now();
      save(run + 2);
      await page.waitForFunction(`![false, '${String(hash)}'].includes(${hashShown})`);
      await page.evaluate('new Promise(requestAnimationFrame)');
      times.push(performance.now() - start);
      hash = await page.evaluate(hashShown);
    }
    return Math.round(median(times));
  } finally {
    await browser.close();
    await sandbox.close();
  }
}

/** The starter map over and over, both ways. */
function enlarged(map: Starter): object {
  let id = 0;
  const size = { width: WIDTH, height: HEIGHT };
  const copies = Array.from({ length: Math.floor(WIDTH / map.width) }, (_, copy) => copy * map.width * TILE);
  const layers = map.layers.map(({ data, objects, ...layer }) => {
    if (objects)
      return {
        ...layer,
        objects: copies.flatMap((left) => objects.map((one) => ({ ...one, id: ++id, x: one.x + left }))),
      };
    const gidAt = (cell: number): number | undefined =>
      data?.[(Math.floor(cell / WIDTH) % map.height) * map.width + ((cell % WIDTH) % map.width)];
    return { ...layer, ...size, data: Array.from({ length: WIDTH * HEIGHT }, (_, cell) => gidAt(cell)) };
  });
  return { ...map, ...size, layers };
}
