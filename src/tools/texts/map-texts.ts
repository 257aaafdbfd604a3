import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { CATALOGUES } from '../../content/catalogues';
import { wordsOf } from '../../rules/road/words';
import { loadLevel } from '../../tiled/load-level';
import { ToolError } from '../command-line';
import { readFromDisk } from '../maps/disk';
import type { MapText } from './gaps';

/** The title and the signs of every map in `maps/`. */
export async function readMapTexts(root: string): Promise<MapText[]> {
  const names = await readdir(join(root, 'maps'), { recursive: true });
  const texts: MapText[] = [];
  for (const name of names.filter((one) => /\.tm[jx]$/i.test(one)).sort()) {
    const file = `maps/${name.replaceAll('\\', '/')}`;
    const { level } = await loadLevel(file, readFromDisk(root), CATALOGUES);
    if (!level) throw new ToolError(`${file} cannot be read. \`npm run maps -- check ${file}\` says why.`);
    for (const { id, words } of wordsOf(level))
      texts.push({ where: `${file}: ${id ? `Sign #${id}` : 'the map'}`, words });
  }
  return texts;
}
