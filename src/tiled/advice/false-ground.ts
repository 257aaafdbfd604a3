import { Terrain, TILE, type Level } from '../../rules/road/level';
import { overlap, type Box, type Point } from '../box';
import { readTerrain, shiftInTiles } from '../level/terrain';
import { makesTerrain } from '../map/layers';
import type { Layer, TiledMap } from '../map/read-map';
import { classOf, detailsOf, findTile, type Tile, type Tileset } from '../map/tiles';
import { findName } from '../names';
import { warning } from '../problem';
import { changeLayers, giveClass, nameOfTile, terrainOf, tilesIn, type Reading, type Slip } from './reading';

/** Nobody puts these over a pit on purpose. */
const NEED_GROUND: readonly string[] = ['Start', 'Bakery', 'Fountain', 'Tavern'];
const NO_FOOTING: readonly number[] = [Terrain.empty, Terrain.spikes, Terrain.water];
const AS_TERRAIN = { role: undefined, parallax: { x: 1, y: 1 } };
const GIVE_A_CLASS = 'In the tileset, select the tiles of the ground and set their Class to "solid".';

/** A tile that something seems to stand on. */
interface Footing {
  layer: Layer;
  tile: Tile;
  at: Point;
}

/** What looks like ground in Tiled and holds nobody. */
export function findFalseGround(reading: Reading): Slip[] {
  const { map, area, level } = reading;
  if (!level) return [];
  const footings = falseFootings(map, area, level);
  const onLayers = map.layers.flatMap((layer) => {
    if (makesTerrain(layer)) return [];
    const at = footings.find((footing) => footing.layer === layer)?.at ?? strayCover(layer, reading, level);
    return at ? onWrongLayer(layer, at) : [];
  });
  if (onLayers.length > 0 && !level.cells.some(Boolean)) return onLayers;
  return [...onLayers, ...withoutClass(map, level, footings)];
}

/** Under each thing that needs ground and has none, the tile that passes for it. */
function falseFootings(map: TiledMap, area: Box, { placed, cells, width, height }: Level): Footing[] {
  const shown = map.layers.filter(({ visible, grid }) => visible && grid).reverse();
  return placed.flatMap((thing) => {
    const column = Math.floor((thing.x + thing.width / 2) / TILE);
    if (!NEED_GROUND.includes(thing.kind) || column < 0 || column >= width) return [];
    const top = Math.max(0, Math.floor((thing.y + thing.height) / TILE));
    const rows = Array.from({ length: height - top }, (_, down) => top + down);
    if (rows.some((row) => !NO_FOOTING.includes(cells[row * width + column] ?? Terrain.empty))) return [];
    const tops = rows.flatMap((row) =>
      shown.flatMap((layer) => {
        const shift = shiftInTiles(layer);
        const at = { x: column + area.x - shift.x, y: row + area.y - shift.y };
        const tile = tileAt(layer, at, map);
        return tile && !tileAt(layer, { ...at, y: at.y - 1 }, map) ? { layer, tile, at } : [];
      }),
    );
    return (
      tops.find(({ layer, tile }) => !makesTerrain(layer) && terrainOf(tile)) ??
      tops.find(({ layer, tile }) => makesTerrain(layer) && isBare(tile)) ??
      []
    );
  });
}

function tileAt({ grid }: Layer, { x, y }: Point, map: TiledMap): Tile | undefined {
  if (!grid || !overlap({ x, y, width: 1, height: 1 }, grid)) return undefined;
  return findTile(map.tilesets, grid.gids[(y - grid.y) * grid.width + x - grid.x] ?? 0);
}

/** A wrong class, or collision shapes in place of one, has a warning of its own. */
function isBare(tile: Tile): boolean {
  const details = detailsOf(tile);
  return !classOf(details).trim() && !details?.objectgroup?.objects.length;
}

/** The first cell of a patch of cover that has no terrain behind it and no Secret in it. */
function strayCover(layer: Layer, { map, area, sizes }: Reading, level: Level): Point | undefined {
  if (layer.role !== 'cover' || !layer.visible || !tilesIn(layer, map).some(terrainOf)) return undefined;
  const { width } = level;
  const { cells } = readTerrain({ ...map, layers: [{ ...layer, ...AS_TERRAIN }] }, area, sizes, []);
  const reached: number[] = [];
  const reach = (cell: number): void => {
    if (!cells[cell]) return;
    cells[cell] = Terrain.empty;
    reached.push(cell);
  };
  for (const secret of level.placed.filter(({ kind }) => kind === 'Secret')) {
    const [left = 0, top = 0] = [secret.x, secret.y].map((pixels) => Math.max(0, Math.floor(pixels / TILE) - 1));
    for (let y = top; y < level.height && y * TILE <= secret.y + secret.height; y++) {
      for (let x = left; x < width && x * TILE <= secret.x + secret.width; x++) reach(y * width + x);
    }
  }
  for (const cell of reached) {
    for (const step of [-width, width]) reach(cell + step);
    if (cell % width > 0) reach(cell - 1);
    if ((cell + 1) % width > 0) reach(cell + 1);
  }
  const stray = cells.findIndex((code, cell) => code !== Terrain.empty && !level.cells[cell]);
  return stray < 0 ? undefined : { x: area.x + (stray % width), y: area.y + Math.floor(stray / width) };
}

function onWrongLayer(layer: Layer, tile: Point): Slip {
  const what = layer.role ? `a ${layer.role} layer` : 'a layer with parallax';
  const secret = layer.role === 'cover' ? ' A cover is for hiding a Secret.' : '';
  const message = `${what} has no terrain, so these tiles hold nobody. Paint ground on a plain tile layer.${secret}`;
  return { problem: warning({ ...layer.place, tile }, message), mend: changeLayers([layer], AS_TERRAIN) };
}

/** A tileset with no class is fine for decoration, so it is named only where it is painted as ground. */
function withoutClass(map: TiledMap, level: Level, footings: readonly Footing[]): Slip[] {
  const isGroundless = !level.cells.some(Boolean);
  const classless = new Set(
    map.tilesets.flatMap(({ tileset }) =>
      tileset && [...tileset.tiles.keys()].every((id) => isBare({ tileset, id })) ? tileset : [],
    ),
  );
  const slips = new Map<Tileset, Slip>();
  const name = ({ layer, tile, at }: Footing): void => {
    const { tileset } = tile;
    if (slips.has(tileset)) return;
    const message = classless.has(tileset)
      ? `no tile of the tileset "${tileset.name}" has a class, so they are only pictures and hold nobody. ${GIVE_A_CLASS} If they are for show, paint them on a scenery layer.`
      : `${nameOfTile(tile)} has no class, so it is only a picture and holds nobody. ${GIVE_A_CLASS}`;
    const bare = tilesIn(layer, map).filter((other) => other.tileset === tileset && isBare(other));
    slips.set(tileset, { problem: warning({ ...layer.place, tile: at }, message), mend: giveClass(bare, 'solid') });
  };
  for (const footing of footings) if (makesTerrain(footing.layer)) name(footing);
  for (const layer of map.layers.filter(makesTerrain)) {
    const tiles = tilesIn(layer, map);
    if (!isGroundless && !tiles.some(terrainOf) && !findName(layer.raw.name, ['terrain', 'ground'])) continue;
    for (const tile of tiles) if (classless.has(tile.tileset)) name({ layer, tile, at: tile.at });
  }
  return [...slips.values()];
}
