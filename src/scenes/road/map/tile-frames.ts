import type Phaser from 'phaser';
import type { Point } from '../../../tiled/box';

type Tileset = Phaser.Tilemaps.Tileset;

export function isAnimated(tileset: Tileset, gid: number): boolean {
  return 'animation' in (tileset.getTileData(gid) ?? {});
}

/** The texture's frame for a tile at a time of its animation. It is added on first use. */
export function frameOf(tileset: Tileset, gid: number, timeMs: number): Phaser.Textures.Frame {
  const texture = tileset.image as Phaser.Textures.Texture;
  const shown = tileset.getAnimatedTileId(gid, timeMs) ?? gid;
  const name = String(shown);
  if (!texture.has(name)) {
    const { x, y } = tileset.getTileTextureCoordinates(shown) as Point;
    texture.add(name, 0, x, y, tileset.tileWidth, tileset.tileHeight);
  }
  return texture.get(name);
}
