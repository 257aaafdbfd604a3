import Phaser from 'phaser';
import { TILE } from '../../../rules/road/level';
import { holds, overlap, type Box, type Point } from '../../../tiled/box';
import { withoutFlags } from '../../../tiled/map/gid';
import type { PictureLayer, PictureObject } from '../../../tiled/picture/picture';
import { frameOf, isAnimated } from './tile-frames';

type LayerOf<Kind> = Extract<PictureLayer, { kind: Kind }>;

export interface LayerView {
  shown: Phaser.GameObjects.GameObject & Phaser.GameObjects.Components.Depth;
  /** Puts the layer's top left at `corner`, for a camera that sees `view`. */
  update(corner: Point, view: Box, milliseconds: number): void;
  /** The box is measured from the layer's top left. */
  fade(box: Box, alpha: number): void;
  removeTile?(column: number, row: number): void;
}

export function showTiles(tilemap: Phaser.Tilemaps.Tilemap, name: string, layer: LayerOf<'tiles'>): LayerView {
  const shown = tilemap.createLayer(name, tilemap.tilesets) as Phaser.Tilemaps.TilemapLayer;
  // Only a tile that is larger than its cell, or offset from it, can be seen from a cell outside the view.
  const gids = [...new Set(layer.gids)].map(withoutFlags);
  const reach = tilemap.tilesets
    .filter((tileset) => gids.some((gid) => tileset.containsTileIndex(gid)))
    .reduce(
      (most, { tileWidth, tileHeight, tileOffset }) =>
        Math.max(most, Math.max(tileWidth, tileHeight) + tileOffset.length() - TILE),
      // A shake looks a little beyond the view.
      TILE,
    );
  shown.setCullPadding(Math.ceil(reach / TILE), Math.ceil(reach / TILE));
  shown.setAlpha(layer.opacity).setTimerPaused(true);
  if (layer.tint !== 0xffffff) shown.setTint(layer.tint);

  return {
    shown,
    update: ({ x, y }, _, milliseconds) => shown.setPosition(x, y).resetTimer(milliseconds),
    fade: ({ x, y, width, height }, alpha) => {
      const [left, top] = [Math.floor(x / TILE), Math.floor(y / TILE)];
      const [columns, rows] = [Math.ceil((x + width) / TILE) - left, Math.ceil((y + height) / TILE) - top];
      for (const tile of shown.getTilesWithin(left, top, columns, rows)) tile.alpha = alpha;
    },
    removeTile: (column, row) => void shown.removeTileAt(column, row, false, false),
  };
}

/** The objects in view are sought again once the view has moved this many pixels. */
const SLACK = 2 * TILE;

export function showObjects(tilemap: Phaser.Tilemaps.Tilemap, layer: LayerOf<'objects'>): LayerView {
  const pieces = layer.objects.flatMap((object) => {
    const tileset = tilemap.tilesets.find((candidate) => candidate.containsTileIndex(object.gid));
    if (!tileset?.image) return [];
    const image = new Phaser.GameObjects.Image(
      tilemap.scene,
      object.x,
      object.y,
      tileset.image,
      frameOf(tileset, object.gid, 0).name,
    );
    pose(image, object).setTint(layer.tint);
    return { object, tileset, image, bounds: image.getBounds() };
  });
  let moving: typeof pieces = [];
  let sought: Box = { x: NaN, y: NaN, width: 0, height: 0 };
  const images = pieces.map(({ image }) => image);
  const shown = tilemap.scene.add.container(0, 0, images).setAlpha(layer.opacity);

  return {
    shown,
    update: ({ x, y }, view, milliseconds) => {
      shown.setPosition(x, y);
      const seen = { ...view, x: view.x - x, y: view.y - y };
      if (!holds(sought, seen)) {
        sought = {
          x: seen.x - SLACK,
          y: seen.y - SLACK,
          width: seen.width + 2 * SLACK,
          height: seen.height + 2 * SLACK,
        };
        for (const { image, bounds } of pieces) image.visible = overlap(bounds, sought);
        moving = pieces.filter(({ image, tileset, object }) => image.visible && isAnimated(tileset, object.gid));
      }
      for (const { object, tileset, image } of moving) {
        const frame = frameOf(tileset, object.gid, milliseconds);
        if (frame !== image.frame) image.setFrame(frame);
      }
    },
    fade: (box, alpha) => {
      for (const { object, image, bounds } of pieces) if (overlap(bounds, box)) image.alpha = object.opacity * alpha;
    },
  };
}

export function showImage(scene: Phaser.Scene, texture: Phaser.Textures.Texture, layer: LayerOf<'image'>): LayerView {
  const { cut, repeatX, repeatY } = layer;
  const shown = scene.add.tileSprite(0, 0, cut.width, cut.height, texture.key);
  shown.setOrigin(0).setAlpha(layer.opacity).setTint(layer.tint);

  return {
    shown,
    update: (corner, view) => {
      const [x, y] = [repeatX ? view.x : corner.x, repeatY ? view.y : corner.y];
      shown.setPosition(x, y).setSize(repeatX ? view.width : cut.width, repeatY ? view.height : cut.height);
      shown.setTilePosition(
        Phaser.Math.Wrap(x - corner.x, 0, cut.width),
        Phaser.Math.Wrap(y - corner.y, 0, cut.height),
      );
    },
    fade: (box, alpha) => {
      if (!repeatX && !repeatY && overlap(cut, box)) shown.alpha = layer.opacity * alpha;
    },
  };
}

function pose(image: Phaser.GameObjects.Image, object: PictureObject): Phaser.GameObjects.Image {
  const { width, height, degrees, flipX, flipY, opacity } = object;
  return image.setDisplaySize(width, height).setAngle(degrees).setFlip(flipX, flipY).setAlpha(opacity);
}
