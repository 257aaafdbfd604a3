import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { sum } from '../../../rules/common/lists';
import { PROJECT_ROOT } from '../../maps/disk';

const MUSIC = join(PROJECT_ROOT, 'assets/sound/music');

/** What a page had asked for by a time, as it crossed the wire, less the music. A piece is known by its size, since a bank of effects may share its name. */
export async function downloadedKb(page: Page, untilMs: number): Promise<number> {
  const musicSizes = readdirSync(MUSIC).map((file) => statSync(join(MUSIC, file)).size);
  const files = await page.evaluate(() =>
    ['navigation', 'resource']
      .flatMap((type) => performance.getEntriesByType(type) as PerformanceResourceTiming[])
      .map(({ name, startTime, transferSize, decodedBodySize }) => ({
        name,
        startTime,
        transferSize,
        decodedBodySize,
      })),
  );
  const counted = files.filter(
    ({ name, startTime, decodedBodySize }) =>
      startTime < untilMs && !(name.endsWith('.mp3') && musicSizes.includes(decodedBodySize)),
  );
  return Math.round(sum(counted.map(({ transferSize }) => transferSize)) / 1000);
}
