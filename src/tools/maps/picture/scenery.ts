import { TILE } from '../../../rules/road/level';
import type { MapPicture, ReadFile } from '../../../tiled/load-level';
import { FLIP, hasFlag, withoutFlags } from '../../../tiled/map/gid';
import { readImage, type Cut } from '../../../tiled/map/images';
import type { PictureLayer, TileSheet } from '../../../tiled/picture/picture';
import { readPng, type Bitmap } from './bitmap';
import type { Canvas, Pose } from './canvas';

/** A cover is drawn faint, so that what it hides can be seen. */
const COVER_OPACITY = 0.45;

/** A map's layers, with no parallax and at the first frame of each animation. */
export class Scenery {
  static async load(picture: MapPicture, readFile: ReadFile): Promise<Scenery> {
    const cuts = [
      ...picture.sheets.flatMap((sheet) => sheet.cuts),
      ...picture.layers.flatMap((layer) => (layer.kind === 'image' ? layer.cut : [])),
    ];
    const images = new Map<string, Bitmap | undefined>();
    for (const { path } of cuts) if (!images.has(path)) images.set(path, readPng(await readImage(path, readFile)));
    return new Scenery(picture, images);
  }

  private constructor(
    private readonly picture: MapPicture,
    private readonly images: ReadonlyMap<string, Bitmap | undefined>,
  ) {}

  draw(canvas: Canvas): void {
    for (const layer of this.picture.layers) {
      const look = { tint: layer.tint, opacity: layer.opacity * (layer.plane === 'cover' ? COVER_OPACITY : 1) };
      for (const [cut, pose] of this.piecesOf(layer, canvas)) {
        const image = cut && this.images.get(cut.path);
        if (image) canvas.paste(image, cut, { ...pose, ...look, opacity: look.opacity * (pose.opacity ?? 1) });
      }
    }
  }

  private *piecesOf(layer: PictureLayer, { view }: Canvas): Generator<[Cut | undefined, Pose]> {
    if (layer.kind === 'objects') {
      for (const object of layer.objects) {
        const { x, y, width, height } = object;
        const to = { x: layer.x + x - width / 2, y: layer.y + y - height / 2, width, height };
        yield [this.tileOf(object.gid)?.cut, { ...object, to }];
      }
    } else if (layer.kind === 'image') {
      const { width, height } = layer.cut;
      for (const y of layer.repeatY ? repeats(layer.y, height, view.y, view.height) : [layer.y]) {
        for (const x of layer.repeatX ? repeats(layer.x, width, view.x, view.width) : [layer.x]) {
          yield [layer.cut, { to: { x, y, width, height } }];
        }
      }
    } else {
      for (let cell = 0; cell < layer.gids.length; cell++) {
        const gid = layer.gids[cell] ?? 0;
        const left = layer.x + (cell % layer.columns) * TILE;
        const tile = gid !== 0 && Math.abs(left - view.x) < 2 * view.width && this.tileOf(withoutFlags(gid));
        if (!tile) continue;
        const { offset, width, height } = tile.sheet;
        const to = {
          x: left + offset.x,
          y: layer.y + Math.floor(cell / layer.columns) * TILE + offset.y,
          width,
          height,
        };
        const [flipX, flipY] = [hasFlag(gid, FLIP.x), hasFlag(gid, FLIP.y)];
        const turn = hasFlag(gid, FLIP.diagonal) ? { degrees: 90, flipX: flipY, flipY: !flipX } : { flipX, flipY };
        yield [tile.cut, { to, ...turn }];
      }
    }
  }

  private tileOf(gid: number): { sheet: TileSheet; cut: Cut | undefined } | undefined {
    const sheet = this.picture.sheets.findLast(({ firstgid }) => firstgid <= gid);
    return sheet && { sheet, cut: sheet.cuts[gid - sheet.firstgid] };
  }
}

/** Where each copy begins, of those that fall in a stretch. */
function repeats(origin: number, size: number, from: number, length: number): number[] {
  const first = origin + Math.floor((from - origin) / size) * size;
  return Array.from({ length: Math.ceil(length / size) + 1 }, (_, copy) => first + copy * size);
}
