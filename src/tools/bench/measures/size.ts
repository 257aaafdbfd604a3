import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from '../../../rules/common/lists';
import { downloadedKb } from '../browser/downloads';
import { builtSite, withSite } from '../browser/site';
import { Visitor } from '../browser/visitor';

/** Notes when the road is first built. What is fetched ahead from then on is not waited for. */
const NOTE_THE_ROAD = `window.parts.router.scenes.get('road').then(({ events }) => {
  events.once('create', () => (window.playableAtMs = performance.now()));
})`;

/** From a first visit until the knight can move, with the sounds that are on their way by then. */
export function firstPlayKb(): Promise<number> {
  return withSite(async ({ visit }) => {
    const page = await visit('');
    const visitor = new Visitor(page);
    await visitor.act({ type: 'goTo', place: 'classes' }, 'classes');
    await page.evaluate(NOTE_THE_ROAD);
    await visitor.setOut('morning-01');
    await page.waitForFunction("Howler._howls.every((howl) => howl.state() === 'loaded')", null, { polling: 20 });
    return downloadedKb(page, await page.evaluate<number>('window.playableAtMs'));
  });
}

/** Every file of the build, as it lies on disk. */
export async function totalKb(): Promise<number> {
  const site = await builtSite();
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' }).map((name) => statSync(join(site, name)));
  return Math.round(sum(files.filter((file) => file.isFile()).map(({ size }) => size)) / 1000);
}
