import Phaser from 'phaser';
import { at } from '../../../rules/common/lists';
import { TILE } from '../../../rules/road/level';
import type { MapPicture } from '../../../tiled/picture/picture';
import { SHEET_SPACING } from './map-textures';

/** Hands Phaser the plainest Tiled JSON there is. Each tile layer is named by its place in the picture. */
export function makeTilemap(
  scene: Phaser.Scene,
  picture: MapPicture,
  textures: readonly Phaser.Textures.Texture[],
): Phaser.Tilemaps.Tilemap {
  const tilesets = picture.sheets.map(({ firstgid, width, height, offset, tiles }, index) => {
    const texture = at(textures, index);
    return {
      name: texture.key,
      image: texture.key,
      imagewidth: texture.get().width,
      imageheight: texture.get().height,
      firstgid,
      tilewidth: width,
      tileheight: height,
      spacing: SHEET_SPACING,
      // Phaser subtracts the offset that Tiled adds.
      tileoffset: { x: -offset.x, y: -offset.y },
      tiles,
    };
  });
  const layers = picture.layers.flatMap((layer, index) => {
    if (layer.kind !== 'tiles') return [];
    const { columns: width, rows: height, gids } = layer;
    return {
      type: 'tilelayer',
      name: String(index),
      x: 0,
      y: 0,
      width,
      height,
      opacity: 1,
      visible: true,
      data: [...gids],
    };
  });
  const json = {
    version: 1.1,
    orientation: 'orthogonal',
    renderorder: picture.renderOrder,
    tilewidth: TILE,
    tileheight: TILE,
    tilesets,
    layers,
  };

  const data = Phaser.Tilemaps.Parsers.Tiled.ParseJSONTiled('map', json, true);
  if (!data) throw new Error('Phaser could not read the map');
  const tilemap = new Phaser.Tilemaps.Tilemap(scene, data);
  for (const { key } of textures) tilemap.addTilesetImage(key);
  return tilemap;
}
