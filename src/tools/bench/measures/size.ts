import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from '../../../rules/common/lists';
import { downloadedKb } from '../browser/downloads';
import { builtSite, withSite } from '../browser/site';
import { Visitor } from '../browser/visitor';

/** From a first visit until the knight can move. */
export function firstPlayKb(): Promise<number> {
  return withSite(async ({ visit }) => {
    const page = await visit('');
    const visitor = new Visitor(page);
    await visitor.act({ type: 'goTo', place: 'classes' }, 'classes');
    await visitor.setOut('morning-01');
    return downloadedKb(page);
  });
}

/** Every file of the build, as it lies on disk. */
export async function totalKb(): Promise<number> {
  const site = await builtSite();
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' }).map((name) => statSync(join(site, name)));
  return Math.round(sum(files.filter((file) => file.isFile()).map(({ size }) => size)) / 1000);
}
