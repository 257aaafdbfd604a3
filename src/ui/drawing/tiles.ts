import Phaser from 'phaser';
import type { Cut, Stamp, Texture } from './stamper';

type Layer = Phaser.Tilemaps.TilemapLayer;

/** One kind of tile, as it looks in the layer that is being drawn. */
interface Look extends Cut {
  index: number;
  /** Which drawing of a layer it was worked out for. */
  drawing: number;
  /** None if there is nothing to draw. */
  texture: Texture | null;
  width: number;
  height: number;
  offsetX: number;
  offsetY: number;
}

const matrix = new Phaser.GameObjects.Components.TransformMatrix();
/** By tile index. They are worked out once a drawing, so no change to a layer can leave one stale. */
const looks = new Map<number, Look>();
let drawing = 0;

function lookOf(index: number, layer: Layer): Look {
  let look = looks.get(index);
  if (look?.drawing === drawing) return look;
  look ??= { index, drawing, texture: null, u0: 0, v0: 0, u1: 0, v1: 0, width: 0, height: 0, offsetX: 0, offsetY: 0 };
  looks.set(index, look);
  look.drawing = drawing;

  const tileset = layer.gidMap[index];
  const shown = tileset?.getAnimatedTileId(index, layer.timeElapsed) ?? null;
  const corner = shown === null ? null : (tileset?.getTileTextureCoordinates(shown) as { x: number; y: number } | null);
  const texture = (look.texture = (corner && tileset?.glTexture) ?? null);
  if (!tileset || !corner || !texture) return look;
  look.width = tileset.tileWidth;
  look.height = tileset.tileHeight;
  look.offsetX = tileset.tileOffset.x;
  look.offsetY = tileset.tileOffset.y;
  look.u0 = corner.x / texture.width;
  look.u1 = (corner.x + look.width) / texture.width;
  look.v0 = 1 - corner.y / texture.height;
  look.v1 = 1 - (corner.y + look.height) / texture.height;
  return look;
}

export const stampTiles: Stamp<Layer> = (layer, stamper, x, y, alpha) => {
  if (layer.tileset[0]?.image?.smoothPixelArt) return false;
  const tiles = layer.cull(stamper.camera);
  for (const tile of tiles) if (tile.tintMode !== Phaser.TintModes.MULTIPLY) return false;

  drawing++;
  let look: Look | undefined;
  for (const tile of tiles) {
    if (tile.index !== look?.index) look = lookOf(tile.index, layer);
    const { texture, width, height } = look;
    if (!texture) continue;
    const { rotation, flipX, flipY } = tile;
    const left = x + tile.pixelX - look.offsetX;
    const top = y + tile.pixelY - look.offsetY;
    if (rotation === 0 && stamper.isOutOfView(left, top, width, height)) continue;
    stamper.tint(tile.tint, alpha * tile.alpha);
    if (rotation === 0) {
      const fromX = Math.round(left) + (flipX ? width : 0);
      const fromY = Math.round(top) + (flipY ? height : 0);
      stamper.stamp(texture, look, fromX, fromY, flipX ? -width : width, flipY ? -height : height);
    } else {
      matrix.applyITRS(left + width / 2, top + height / 2, rotation, flipX ? -1 : 1, flipY ? -1 : 1);
      stamper.stampTurned(texture, look, width, height, matrix);
    }
  }
  return true;
};
