import { loadLevel } from '../../src/tiled/load-level';
import { describeProblem } from '../../src/tiled/problem';

export const CATALOGUES = {
  product: ['baguette', 'cheeseBread', 'coffee', 'croissant'],
  species: ['guarazim'],
  keeper: [],
  region: ['meadow', 'marsh'],
  music: ['main'],
};

export const [FLIP_X, FLIP_Y, FLIP_DIAGONAL] = [0x80000000, 0x40000000, 0x20000000];

/** Just the header, which is all that the reader looks at. */
export function png(width: number, height: number) {
  const header = new DataView(new ArrayBuffer(24));
  header.setUint32(0, 0x89504e47);
  header.setUint32(16, width);
  header.setUint32(20, height);
  return new Uint8Array(header.buffer);
}

/** Gids 1 to 3 are solid, plank and ladder. Gid 4 has no class. */
export const GROUND = {
  name: 'ground',
  tilewidth: 16,
  tileheight: 16,
  image: 'ground.png',
  tiles: ['solid', 'plank', 'ladder'].map((type, id) => ({ id, type })),
};

export const tiles = (data: unknown, more = {}) => ({
  type: 'tilelayer',
  name: 'terrain',
  width: 3,
  height: 2,
  data,
  ...more,
});
export const objects = (list: unknown[], more = {}) => ({
  type: 'objectgroup',
  name: 'people',
  objects: list,
  ...more,
});
export const group = (layers: unknown[], more = {}) => ({ type: 'group', name: 'town', layers, ...more });
export const properties = (values: object) => Object.entries(values).map(([name, value]) => ({ name, value }));

export const ENDS = objects([
  { id: 901, type: 'Start' },
  { id: 902, type: 'Bakery' },
]);

/** A map of 3 × 2 tiles. */
export const tmj = (layers: unknown[], more = {}) => ({
  orientation: 'orthogonal',
  width: 3,
  height: 2,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [{ firstgid: 1, source: 'ground.tsj' }],
  layers,
  ...more,
});

/** The same in XML, with a start and a bakery. */
export const tmx = (inside: string, more = '') => `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16" ${more}>
  <tileset firstgid="1" source="ground.tsj"/>
  ${inside}
  <objectgroup name="ends"><object id="901" type="Start"/><object id="902" type="Bakery"/></objectgroup>
</map>`;

/** Files in memory: bytes, text, or anything else as JSON. */
export function readFrom(files: Record<string, unknown>) {
  const all = new Map(Object.entries({ 'maps/ground.tsj': GROUND, 'maps/ground.png': png(64, 16), ...files }));
  return async (path: string) => {
    const file = all.get(path);
    if (file === undefined || file instanceof Uint8Array) return file;
    return new TextEncoder().encode(typeof file === 'string' ? file : JSON.stringify(file));
  };
}

/** Loads `maps/a.map`, a name that says nothing of its form. `said` has each problem's line. */
export async function load(map: unknown, files: Record<string, unknown> = {}) {
  const loaded = await loadLevel('maps/a.map', readFrom({ 'maps/a.map': map, ...files }), CATALOGUES);
  return { ...loaded, said: loaded.problems.map(describeProblem), cells: [...(loaded.level?.cells ?? [])] };
}
