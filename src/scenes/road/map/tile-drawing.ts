import Phaser from 'phaser';
import { TILE } from '../../../rules/road/level';
import type { Point } from '../../../tiled/box';
import { Stamper } from '../../../ui/drawing/stamper';

type Tileset = Phaser.Tilemaps.Tileset;

/** One kind of tile, as it looks now. */
interface Look {
  gid: number;
  tileset: Tileset;
  frame: Phaser.Textures.Frame;
}

/** A tile in view, with its picture's top left in the layer. */
interface Cell extends Point {
  look: Look;
  alpha: number;
  /** Only if it is turned or mirrored. */
  turned: Phaser.Tilemaps.Tile | undefined;
}

const matrix = new Phaser.GameObjects.Components.TransformMatrix();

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

/** Draws a tile layer in the sprites' batch. It seeks the tiles in view only when the view crosses a cell's edge. */
export class TileDrawing {
  private readonly looks = new Map<number, Look>();
  private cells: Cell[] = [];
  private moving: Look[] = [];
  private readonly sought = { left: NaN, top: NaN, right: NaN, bottom: NaN };

  constructor(
    private readonly layer: Phaser.Tilemaps.TilemapLayer,
    private readonly tint: number,
  ) {
    layer.addRenderStep((_renderer, _layer, context) => this.draw(new Stamper(context)), 0);
  }

  /** Call after a change to any tile. */
  refresh(): void {
    this.sought.left = NaN;
  }

  private draw(stamper: Stamper): void {
    const { layer, tint } = this;
    this.follow(stamper.camera);
    for (const look of this.moving) look.frame = frameOf(look.tileset, look.gid, layer.timeElapsed);
    const left = stamper.leftFor(layer) + layer.x;
    const top = stamper.topFor(layer) + layer.y;
    for (const { x, y, look, alpha, turned } of this.cells) {
      const { frame } = look;
      const { cutWidth: width, cutHeight: height } = frame;
      stamper.tint(tint, alpha);
      if (!turned) stamper.stamp(frame.glTexture, frame, left + x, top + y, width, height);
      else {
        const { rotation, flipX, flipY } = turned;
        matrix.applyITRS(left + x + width / 2, top + y + height / 2, rotation, flipX ? -1 : 1, flipY ? -1 : 1);
        stamper.stampTurned(frame, matrix);
      }
    }
  }

  private follow(camera: Phaser.Cameras.Scene2D.Camera): void {
    const { layer, sought } = this;
    const { x, y, width, height } = camera.worldView;
    const left = Math.floor((x - layer.x) / TILE);
    const top = Math.floor((y - layer.y) / TILE);
    const right = Math.ceil((x + width - layer.x) / TILE);
    const bottom = Math.ceil((y + height - layer.y) / TILE);
    if (left === sought.left && top === sought.top && right === sought.right && bottom === sought.bottom) return;
    Object.assign(sought, { left, top, right, bottom });

    this.cells = [];
    const seen = new Set<Look>();
    for (const tile of layer.cull(camera)) {
      const look = this.lookOf(tile.index);
      if (!look) continue;
      seen.add(look);
      this.cells.push({
        x: tile.pixelX - look.tileset.tileOffset.x,
        y: tile.pixelY - look.tileset.tileOffset.y,
        look,
        alpha: tile.alpha * layer.alpha,
        turned: tile.rotation !== 0 || tile.flipX || tile.flipY ? tile : undefined,
      });
    }
    this.moving = [...seen].filter(({ tileset, gid }) => isAnimated(tileset, gid));
  }

  private lookOf(gid: number): Look | undefined {
    const tileset = this.layer.gidMap[gid];
    if (!this.looks.has(gid) && tileset?.getTileTextureCoordinates(gid))
      this.looks.set(gid, { gid, tileset, frame: frameOf(tileset, gid, 0) });
    return this.looks.get(gid);
  }
}
