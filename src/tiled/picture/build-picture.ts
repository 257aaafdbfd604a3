import { TILE } from '../../rules/road/level';
import type { Point } from '../box';
import type { Grid } from '../file/cells';
import { kindNamed } from '../level/kinds';
import { sizeInLayer, turnAbout, uprightBox } from '../map/geometry';
import { FLIP, hasFlag, withoutFlags } from '../map/gid';
import { cutImage, sizeOfTile, type ImageSizes } from '../map/images';
import type { MapObject } from '../map/objects';
import type { Layer, TiledMap } from '../map/read-map';
import { findTile } from '../map/tiles';
import type { LayerContent, MapPicture, PictureLayer, PictureObject } from './picture';
import { SheetPacker } from './sheets';

const FLIPS = FLIP.x | FLIP.y | FLIP.diagonal;

interface Source {
  map: TiledMap;
  sizes: ImageSizes;
  packer: SheetPacker;
}

/** `origin` is the tile of the map that is the level's top left. */
export function buildPicture(map: TiledMap, origin: Point, sizes: ImageSizes): MapPicture {
  const source = { map, sizes, packer: new SheetPacker(sizes) };
  const actorsAt = map.layers.findIndex((layer) => layer.objects.some((object) => kindNamed(object.class)));
  const layers = map.layers.flatMap((layer, index): PictureLayer[] => {
    const content = layer.visible ? contentOf(layer, source) : undefined;
    if (!content) return [];
    const { offset, grid, parallax, opacity } = layer;
    const plane = layer.role === 'cover' ? 'cover' : actorsAt >= 0 && index > actorsAt ? 'front' : 'behind';
    const x = offset.x + ((grid?.x ?? 0) - origin.x) * TILE;
    const y = offset.y + ((grid?.y ?? 0) - origin.y) * TILE;
    const tint = layer.tint.reduce((rgb, channel) => rgb * 256 + Math.round(channel * 255), 0);
    return [{ ...content, plane, x, y, parallax, opacity, tint }];
  });
  return {
    origin: { x: origin.x, y: origin.y },
    parallaxOrigin: { x: map.parallaxoriginx - origin.x * TILE, y: map.parallaxoriginy - origin.y * TILE },
    renderOrder: map.renderorder,
    sheets: source.packer.sheets,
    layers,
  };
}

function contentOf({ raw, grid, objects }: Layer, source: Source): LayerContent | undefined {
  if (grid) {
    const gids = repaint(grid, source);
    return gids.some(Boolean) ? { kind: 'tiles', columns: grid.width, rows: grid.height, gids } : undefined;
  }
  if (raw.type === 'imagelayer') {
    const cut = cutImage(source.map.file, raw.image, raw.transparentcolor, source.sizes);
    return cut && { kind: 'image', cut, repeatX: raw.repeatx, repeatY: raw.repeaty };
  }
  const inOrder = raw.draworder === 'index' ? objects : objects.toSorted((a, b) => a.y - b.y);
  const scenery = inOrder.flatMap((object) => drawObject(object, source) ?? []);
  return scenery.length > 0 ? { kind: 'objects', objects: scenery } : undefined;
}

/** The same cells, in the picture's own gids. */
function repaint(grid: Grid, source: Source): Uint32Array {
  const known = new Map<number, number>();
  return grid.gids.map((gid) => {
    if (withoutFlags(gid) === 0) return 0;
    let repainted = known.get(gid);
    if (repainted === undefined) known.set(gid, (repainted = repaintCell(gid, source)));
    return repainted;
  });
}

function repaintCell(gid: number, { map, sizes, packer }: Source): number {
  const tile = findTile(map.tilesets, gid);
  if (!tile) return 0;
  const size = sizeInLayer(tile, map, sizes);
  const natural = sizeOfTile(tile, sizes);
  const slide = slideOf(gid, size.width, size.height);
  const { x, y } = tile.tileset.tileoffset;
  const packed = packer.gidOf(tile, size, {
    x: (x * size.width) / natural.width + slide,
    y: (y * size.height) / natural.height + slide + TILE - size.height,
  });
  return packed && (packed | (gid & FLIPS)) >>> 0;
}

/** A diagonal flip turns a tile about its middle. Tiled then slides it, to keep its bottom left where it was. */
function slideOf(gid: number, width: number, height: number): number {
  return hasFlag(gid, FLIP.diagonal) ? (height - width) / 2 : 0;
}

function drawObject(object: MapObject, { sizes, packer }: Source): PictureObject | undefined {
  if (!object.tile || !object.visible || kindNamed(object.class)) return undefined;
  const gid = packer.gidOf(object.tile, sizeOfTile(object.tile, sizes), { x: 0, y: 0 });
  if (gid === 0) return undefined;

  const { x, y, width, height } = uprightBox(object, sizes);
  const slide = slideOf(object.gid, width, height);
  const [flipX, flipY] = [hasFlag(object.gid, FLIP.x), hasFlag(object.gid, FLIP.y)];
  const pose = hasFlag(object.gid, FLIP.diagonal)
    ? { degrees: object.rotation + 90, flipX: flipY, flipY: !flipX }
    : { degrees: object.rotation, flipX, flipY };
  const middle = turnAbout(object, { x: x + width / 2 + slide, y: y + height / 2 + slide });
  return { gid, ...middle, width, height, ...pose, opacity: object.opacity };
}
