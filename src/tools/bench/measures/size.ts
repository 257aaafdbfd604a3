import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from '../../../rules/common/lists';
import { builtSite, withSite } from '../browser/site';
import { Visitor } from '../browser/visitor';
import { PROJECT_ROOT } from '../../maps/disk';

/** What crosses the wire, headers included, from a first visit until the knight can move. Music may follow, and is left out. */
export function firstPlayKb(): Promise<number> {
  const music = readdirSync(join(PROJECT_ROOT, 'assets/sound/music')).map(
    (file) => readFileSync(join(PROJECT_ROOT, 'assets/sound/music', file)).length,
  );
  return withSite(async ({ visit }) => {
    const page = await visit('');
    const visitor = new Visitor(page);
    await visitor.act({ type: 'goTo', place: 'classes' }, 'classes');
    await visitor.setOut('morning-01');
    const files = await page.evaluate(() =>
      (
        ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type)) as PerformanceResourceTiming[]
      ).map(({ name, transferSize, decodedBodySize }) => ({ name, transferSize, decodedBodySize })),
    );
    const counted = files.filter(
      ({ name, decodedBodySize }) => !(name.endsWith('.mp3') && music.includes(decodedBodySize)),
    );
    return Math.round(sum(counted.map(({ transferSize }) => transferSize)) / 1000);
  });
}

/** Every file of the build, as it lies on disk. */
export async function totalKb(): Promise<number> {
  const site = await builtSite();
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' }).map((name) => statSync(join(site, name)));
  return Math.round(sum(files.filter((file) => file.isFile()).map(({ size }) => size)) / 1000);
}
