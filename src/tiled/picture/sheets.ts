import type { Point, Size } from '../box';
import { cutTile, type Cut, type ImageSizes } from '../map/images';
import { detailsOf, type Tile, type Tileset } from '../map/tiles';
import type { TileSheet } from './picture';

const MOST_TILES = 1024;
const FOR_GOOD_MS = 2 ** 30;
const MOST_PIXELS = 2048 * 2048;

/**
 * Gathers the tiles that a map uses into sheets. Phaser knows only a tileset that is one image cut in a grid, so
 * collections, parts of images, colour keys and margins are all brought to that one form.
 */
export class SheetPacker {
  readonly sheets: TileSheet[] = [];
  private readonly open = new Map<string, { sheet: TileSheet; capacity: number }>();
  private readonly packed = new Map<Tileset, Map<string, number>>();
  private nextGid = 1;

  constructor(private readonly sizes: ImageSizes) {}

  /** The picture's gid for a tile drawn at this size and offset, or 0 if it has no picture. */
  gidOf(tile: Tile, size: Size, offset: Point): number {
    const shape = [size.width, size.height, offset.x, offset.y].join();
    const known = this.packed.get(tile.tileset) ?? new Map<string, number>();
    const key = `${tile.id} ${shape}`;
    const gid = known.get(key) ?? this.pack(tile, size, offset, shape);
    this.packed.set(tile.tileset, known.set(key, gid));
    return gid;
  }

  private pack(tile: Tile, size: Size, offset: Point, shape: string): number {
    const frames = this.framesOf(tile);
    if (frames.length === 0) return 0;

    let room = this.open.get(shape);
    if (!room || room.sheet.cuts.length + frames.length > room.capacity) {
      const fit = Math.min(MOST_TILES, Math.floor(MOST_PIXELS / (size.width * size.height)));
      const capacity = Math.max(frames.length, fit);
      room = { sheet: { firstgid: this.nextGid, ...size, offset, cuts: [], tiles: [] }, capacity };
      this.open.set(shape, room);
      this.sheets.push(room.sheet);
      // The blanks that end a sheet's last row take gids too.
      this.nextGid += capacity * 2;
    }

    const { cuts, tiles, firstgid } = room.sheet;
    const id = cuts.length;
    const animation = frames.map(({ cut, duration }) => ({ tileid: cuts.push(cut) - 1, duration }));
    if (animation.length > 1) tiles.push({ id, animation });
    return firstgid + id;
  }

  private framesOf(tile: Tile): { cut: Cut; duration: number }[] {
    const frames = detailsOf(tile)?.animation ?? [];
    // In Tiled an animation stops for good at a frame of no duration.
    const shown = frames.slice(0, frames.findIndex(({ duration }) => duration === 0) + 1 || undefined);
    return (shown.length > 0 ? shown : [{ tileid: tile.id, duration: 0 }]).flatMap(({ tileid, duration }) => {
      const cut = cutTile({ tileset: tile.tileset, id: tileid }, this.sizes);
      return cut ? { cut, duration: duration || FOR_GOOD_MS } : [];
    });
  }
}
