import type { RawTile, RawTileset } from '../file/schemas';
import { withoutFlags } from './gid';

export interface Tileset extends Omit<RawTileset, 'tiles'> {
  /** The file that holds it, which its images' paths start from. */
  file: string;
  /** Only the tiles that have something of their own: a class, an animation, an image. */
  tiles: Map<number, RawTile>;
}

/** A tileset as a map or a template lists it. It is missing if its file could not be read. */
export interface ListedTileset {
  firstgid: number;
  tileset: Tileset | undefined;
}

export interface Tile {
  tileset: Tileset;
  id: number;
}

export function toTileset(raw: RawTileset, file: string): Tileset {
  return { ...raw, file, tiles: new Map(raw.tiles.map((tile) => [tile.id, tile])) };
}

/** `listed` is in order of first gid. */
export function findTile(listed: readonly ListedTileset[], gid: number): Tile | undefined {
  const number = withoutFlags(gid);
  const entry = listed.findLast(({ firstgid }) => firstgid <= number);
  return entry?.tileset && { tileset: entry.tileset, id: number - entry.firstgid };
}

export function detailsOf(tile: Tile | undefined): RawTile | undefined {
  return tile?.tileset.tiles.get(tile.id);
}

export function classOf(owner: { type: string; class: string } | undefined): string {
  return owner ? owner.type || owner.class : '';
}
