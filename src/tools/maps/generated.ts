import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { parseJson } from '../../save/json';
import { pngSize } from '../../tiled/map/images';
import { ToolError } from '../command-line';
import { LEVELS_PAGE, withClassReference } from './class-reference';
import { PROJECT_ROOT } from './disk';
import { templateFiles, THINGS_PICTURES, THINGS_TILESET } from './templates';

const SavedTiles = z.object({ tiles: z.array(z.object({ id: z.int(), image: z.string() })) }).catch({ tiles: [] });

/** The new text of each template, of their tileset and of the class reference, where the saved one is out of date. */
export function staleFiles(): Map<string, string> {
  const ids = SavedTiles.parse(savedJson(THINGS_TILESET)).tiles.map(
    ({ id, image }) => [basename(image, '.png'), id] as const,
  );
  const stale = new Map<string, string>();
  for (const [path, json] of templateFiles(pictureSize, new Map(ids))) {
    if (!isDeepStrictEqual(json, savedJson(path))) stale.set(path, `${JSON.stringify(json, null, 1)}\n`);
  }
  const page = savedText(LEVELS_PAGE).replaceAll('\r\n', '\n');
  if (withClassReference(page) !== page) stale.set(LEVELS_PAGE, withClassReference(page));
  return stale;
}

function pictureSize(name: string): { width: number; height: number } {
  const file = join(PROJECT_ROOT, THINGS_PICTURES, `${name}.png`);
  const size = existsSync(file) && pngSize(readFileSync(file));
  if (!size) throw new ToolError(`${name} has no picture yet. Run \`npm run assets -- templates\`.`);
  return size;
}

function savedText(path: string): string {
  const file = join(PROJECT_ROOT, path);
  return existsSync(file) ? readFileSync(file, 'utf8') : '';
}

function savedJson(path: string): unknown {
  return parseJson(savedText(path));
}
