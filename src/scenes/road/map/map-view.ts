import Phaser from 'phaser';
import type { Box } from '../../../tiled/box';
import type { MapPicture, ReadFile } from '../../../tiled/load-level';
import type { PictureLayer } from '../../../tiled/picture/picture';
import { showImage, showObjects, showTiles, type LayerView } from './layer-views';
import { addSheetTexture, loadImages, type Images } from './map-textures';
import { makeTilemap } from './tilemap';

/** Where each plane's depths begin. The actors have 0 to 100, and the backdrop is below -100. */
const FIRST_DEPTH = { behind: -90, front: 110, cover: 150 };
const DEPTH_STEP = 0.5;

/** Draws a map as Tiled does, all but the objects that the rules know. */
export class MapView {
  private readonly textures: Phaser.Textures.Texture[] = [];
  private readonly tilemap: Phaser.Tilemaps.Tilemap;
  private readonly layers: { layer: PictureLayer; view: LayerView }[];

  static async create(scene: Phaser.Scene, picture: MapPicture, readFile: ReadFile): Promise<MapView> {
    return new MapView(scene, picture, await loadImages(picture, readFile));
  }

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly picture: MapPicture,
    images: Images,
  ) {
    this.textures.push(...picture.sheets.map((sheet) => addSheetTexture(scene.textures, sheet, images)));
    this.tilemap = makeTilemap(scene, picture, this.textures);
    this.layers = picture.layers.map((layer, index) => {
      const view = this.show(layer, index, images);
      view.shown.setDepth(FIRST_DEPTH[layer.plane] + index * DEPTH_STEP);
      return { layer, view };
    });
    scene.events.once(Phaser.Scenes.Events.SHUTDOWN, this.destroy);
    this.update(0);
  }

  /** Call it each frame, once the camera has moved. `milliseconds` is the clock of the animations, not a step. */
  update(milliseconds: number): void {
    const { scrollX: x, scrollY: y, width, height } = this.scene.cameras.main;
    const { parallaxOrigin } = this.picture;
    // Phaser does not cull a layer that has a scroll factor, so parallax moves the layer instead.
    for (const { layer, view } of this.layers) {
      const corner = {
        x: Math.round(layer.x + (1 - layer.parallax.x) * (x + width / 2 - parallaxOrigin.x)),
        y: Math.round(layer.y + (1 - layer.parallax.y) * (y + height / 2 - parallaxOrigin.y)),
      };
      view.update(corner, { x, y, width, height }, milliseconds);
    }
  }

  /** Fades what the cover layers have in a box of the level's pixels. */
  setCoverAlpha({ x, y, width, height }: Box, alpha: number): void {
    for (const { layer, view } of this.layers) {
      if (layer.plane === 'cover') view.fade({ x: x - layer.x, y: y - layer.y, width, height }, alpha);
    }
  }

  /** Takes away the foremost tile of a cell that is not a cover, as when a wall comes down. */
  removeTile(column: number, row: number): void {
    const holder = this.layers.findLast(
      ({ layer }) => layer.kind === 'tiles' && layer.plane !== 'cover' && layer.gids[row * layer.columns + column],
    );
    holder?.view.removeTile?.(column, row);
  }

  /** It also runs when the scene shuts down, and running twice does no harm. */
  readonly destroy = (): void => {
    this.scene.events.off(Phaser.Scenes.Events.SHUTDOWN, this.destroy);
    for (const { view } of this.layers.splice(0)) view.shown.destroy();
    this.tilemap.destroy();
    for (const texture of this.textures.splice(0)) this.scene.textures.remove(texture);
  };

  private show(layer: PictureLayer, index: number, images: Images): LayerView {
    if (layer.kind === 'tiles') return showTiles(this.tilemap, String(index), layer);
    if (layer.kind === 'objects') return showObjects(this.tilemap, layer);
    const texture = addSheetTexture(this.scene.textures, { ...layer.cut, cuts: [layer.cut] }, images);
    this.textures.push(texture);
    return showImage(this.scene, texture, layer);
  }
}
