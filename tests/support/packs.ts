import { CATALOGUES } from '../../src/content/catalogues';
import { readPack } from '../../src/tiled/pack/read-pack';
import { describeProblems } from '../../src/tiled/problem';

/** The text of a map with these properties, and these objects numbered from 1. */
export function mapWith(properties: Record<string, unknown> = {}, objects: string[] = []): string {
  return JSON.stringify({
    ...{ type: 'map', orientation: 'orthogonal', width: 4, height: 4, tilewidth: 16, tileheight: 16, tilesets: [] },
    properties: Object.entries(properties).map(([name, value]) => ({ name, type: 'string', value })),
    layers: [
      { type: 'objectgroup', name: 'things', objects: objects.map((type, at) => ({ id: at + 1, type, x: 0, y: 0 })) },
    ],
  });
}

/** Reads a folder called `Flour Mill` that holds these files. */
export async function readFiles(files: Record<string, string | Uint8Array>) {
  const readFile = async (path: string) => {
    const name = path.replace('Flour Mill/', '');
    const file = Object.hasOwn(files, name) ? files[name] : undefined;
    return typeof file === 'string' ? new TextEncoder().encode(file) : file;
  };
  const { pack, problems } = await readPack({ folder: 'Flour Mill', names: Object.keys(files), readFile }, CATALOGUES);
  return { pack, said: describeProblems(problems).map((line) => line.replace(/^Flour Mill(\/pack.json)?: /, '')) };
}

/** A row is a stop's id, or its id and its fields. Each map has the secrets 1 and 2. */
export function readRows(rows: (string | [string, object])[], more = {}) {
  const pairs = rows.map((row) => (typeof row === 'string' ? ([row, {}] as const) : row));
  const stops = pairs.map(([id, fields]) => ({ map: `${id}.tmj`, ...fields }));
  const maps = pairs.map(([id]) => [`${id}.tmj`, mapWith({ en: `The ${id}` }, ['Secret', 'Secret'])]);
  return readFiles({ ...Object.fromEntries(maps), 'pack.json': JSON.stringify({ stops, ...more }) });
}

export async function packOf(...asked: Parameters<typeof readRows>) {
  const { pack, said } = await readRows(...asked);
  if (!pack) throw new Error(said.join('\n'));
  return pack;
}
