import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { build, preview, type Plugin } from 'vite';
import { PROJECT_ROOT } from '../../maps/disk';
import { findChromium, QUIET_FLAGS } from '../../setup/chromium.js';
import type { Film } from '../baseline/still';

const START = 'await router.start();';
const BASELINE = 'baseline';
/** Without these the page's clock counts in tenths of a millisecond, which is too coarse for a frame. */
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

/** The one difference from a published build: the page hands over its parts. */
const handOver: Plugin = {
  name: 'hand-over',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('/src/app/start.ts')) return undefined;
    if (!code.includes(START)) throw new Error(`The bench looks for "${START}" in start.ts`);
    return code.replace(START, `window.parts = { phaser, game, router }; ${START}`);
  },
};

let building: Promise<string> | undefined;

/** The folder of the built game, with the baseline inside it. It is built once a run. */
export function builtSite(): Promise<string> {
  return (building ??= (async () => {
    const outDir = mkdtempSync(join(tmpdir(), 'bench-'));
    process.once('exit', () => rmSync(outDir, { recursive: true }));
    await build({ root: PROJECT_ROOT, logLevel: 'error', plugins: [handOver], build: { outDir } });
    return outDir;
  })());
}

interface Site {
  /** Opens an address on a first visit, with nothing cached. */
  visit: (address: string, firstScript?: string) => Promise<Page>;
  /** The address of a plain scene that draws the first of these stills, and the others when asked. */
  baselineOf: (film: Film) => Promise<string>;
}

export async function withSite<Result>(measure: (site: Site) => Promise<Result>): Promise<Result> {
  const outDir = await builtSite();
  const server = await preview({
    root: PROJECT_ROOT,
    logLevel: 'error',
    build: { outDir },
    preview: { port: 0, headers: ISOLATED },
  });
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
  const visit = async (address: string, firstScript = ''): Promise<Page> => {
    const page = await browser.newPage({ viewport: { width: 960, height: 540 }, serviceWorkers: 'block' });
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => console.error(error));
    // tsx wraps named functions in this, and some of them are sent to the page.
    await page.addInitScript('window.__name = (named) => named');
    if (firstScript) await page.addInitScript(firstScript);
    await page.addInitScript(`(function look() {
      if (window.shown || window.parts?.router.showing) window.shownAtMs = performance.now();
      else setTimeout(look, 2);
    })()`);
    await page.goto(new URL(address, server.resolvedUrls?.local[0]).href);
    await page.waitForFunction('window.shownAtMs');
    return page;
  };
  try {
    return await measure({ visit, baselineOf: (film) => buildBaseline(film, join(outDir, BASELINE)) });
  } finally {
    await browser.close();
    await server.close();
    rmSync(join(outDir, BASELINE), { recursive: true, force: true });
  }
}

async function buildBaseline(film: Film, outDir: string): Promise<string> {
  const root = join(PROJECT_ROOT, 'src/tools/bench/baseline');
  await build({ root, base: './', configFile: false, logLevel: 'error', build: { outDir, emptyOutDir: true } });
  Object.values(film.textures).forEach((texture, index) => {
    writeFileSync(join(outDir, `${index}.png`), texture.image.slice(texture.image.indexOf(',') + 1), 'base64');
    texture.image = `${index}.png`;
  });
  writeFileSync(join(outDir, 'film.json'), JSON.stringify(film));
  return `${BASELINE}/index.html?film`;
}
