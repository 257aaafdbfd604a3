import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { packAtlas } from './lib/atlas';
import { contactSheets, zoomed } from './lib/contact-sheet';
import type { Pack } from './lib/pack';
import { toPng } from './lib/png';
import { artNamesType, NAMES_FILE } from './names';

const ROOT = new URL('../../../', import.meta.url);
const PACKS = new URL('packs/', import.meta.url);
const PREVIEW_ZOOM = 3;

function write(path: string, data: string | Uint8Array): void {
  const file = new URL(path, ROOT);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, data);
}

/** In the order of building: the templates are cut from the others' atlases. */
export function artPacks(): string[] {
  const names = readdirSync(PACKS).map((file) => file.replace(/\.ts$/, ''));
  return [...names.filter((name) => name !== 'templates'), 'templates'];
}

/** A pack's file may return several packs by name, so that the game can load each by itself. */
export async function buildArt(file: string, withPreviews: boolean): Promise<void> {
  const { default: draw } = (await import(new URL(`${file}.ts`, PACKS).href)) as {
    default: () => Pack | Map<string, Pack>;
  };
  const drawn = draw();
  for (const [name, pack] of drawn instanceof Map ? drawn : new Map([[file, drawn]])) {
    const { sprites, images = {}, files = {}, previews = {} } = pack;
    if (sprites) {
      const { image, json } = packAtlas(sprites);
      write(`assets/atlases/${name}.png`, toPng(image));
      write(`assets/atlases/${name}.json`, json);
      write(NAMES_FILE, artNamesType());
    }
    for (const [path, image] of Object.entries(images)) write(`assets/${path}.png`, toPng(image));
    for (const [path, text] of Object.entries(files)) write(path, text);
    if (!withPreviews) continue;

    const shown = { ...sprites, ...images };
    const pages = Object.keys(shown).length > 0 ? contactSheets(shown) : [];
    for (const [page, sheet] of [...pages.entries(), ...Object.entries(previews)]) {
      write(`screens/art/${name}-${page}.png`, toPng(zoomed(sheet, PREVIEW_ZOOM)));
      console.log(`screens/art/${name}-${page}.png`);
    }
  }
}
