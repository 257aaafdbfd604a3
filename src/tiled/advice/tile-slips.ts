import type { RawObject } from '../file/schemas';
import { kindNamed } from '../level/kinds';
import { TERRAIN_NAMES } from '../level/terrain';
import { sizeOfTile, type ImageSizes } from '../map/images';
import { makesTerrain } from '../map/layers';
import { classOf, detailsOf, type Tile } from '../map/tiles';
import { advise, nearestName } from '../names';
import { warning } from '../problem';
import { giveClass, nameOfTile, terrainOf, tilesIn, type Reading, type Slip } from './reading';

interface Fault {
  /** Tiles of one tileset with the same cause are told together. */
  cause: string;
  message: string;
  meantClass?: string;
}

/** Painted tiles whose class or collision shapes do not do what they seem to. */
export function findTileSlips({ map, sizes }: Reading): Slip[] {
  const found = new Map<string, Fault & Pick<Slip, 'problem'> & { tiles: Tile[] }>();
  for (const layer of map.layers.filter(makesTerrain)) {
    for (const tile of tilesIn(layer, map)) {
      const fault = faultOf(tile, sizes);
      if (!fault) continue;
      const key = [tile.tileset.file, tile.tileset.name, fault.cause].join();
      const problem = warning({ ...layer.place, tile: tile.at }, fault.message);
      const same = found.get(key) ?? { ...fault, problem, tiles: [] };
      same.tiles.push(tile);
      found.set(key, same);
    }
  }
  return [...found.values()].map(({ problem, message, meantClass, tiles }) => {
    const count = new Set(tiles.map(({ id }) => id)).size;
    return {
      problem: { ...problem, message: count > 1 ? `${message} This goes for ${count} of its tiles.` : message },
      mend: meantClass ? giveClass(tiles, meantClass) : undefined,
    };
  });
}

function faultOf(tile: Tile, sizes: ImageSizes): Fault | undefined {
  const [written, terrain, which] = [classOf(detailsOf(tile)).trim(), terrainOf(tile), nameOfTile(tile)];
  const shapes = detailsOf(tile)?.objectgroup?.objects ?? [];
  if (terrain) {
    if (terrain === 'slope' || shapes.length === 0 || shapes.some((shape) => fills(shape, tile, sizes)))
      return undefined;
    const message = `${which} is "${terrain}" all over: only a tile of the class "slope" uses its collision shapes.`;
    return { cause: 'unused shapes', message };
  }
  if (kindNamed(written))
    return {
      cause: written,
      message: `${which} is a ${written}, which is only a picture here. Put it in an object layer.`,
    };
  if (written) {
    const message = `no terrain class "${written}", on ${which}. ${advise(written, TERRAIN_NAMES)}`;
    return { cause: written, message, meantClass: nearestName(written, TERRAIN_NAMES) };
  }
  if (shapes.length === 0) return undefined;
  const message = `${which} has collision shapes, which only a slope uses. Give it a class, such as "solid" or "slope".`;
  return { cause: 'only shapes', message, meantClass: 'solid' };
}

function fills({ x, y, width = 0, height = 0, ellipse, capsule }: RawObject, tile: Tile, sizes: ImageSizes): boolean {
  const size = sizeOfTile(tile, sizes);
  return !ellipse && !capsule && Math.max(x, y, size.width - x - width, size.height - y - height) < 1;
}
