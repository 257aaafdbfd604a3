import type { Box, Size } from '../box';
import { fileName, resolvePath, type ReadFile } from '../file/paths';
import { fromBase64 } from '../file/unpack';
import { LIMITS } from '../limits';
import { warning, type Whereabouts, type Problem } from '../problem';
import { describeMissing } from './missing';
import type { TiledMap } from './read-map';
import { detailsOf, type Tile } from './tiles';

/** The size of each image that can be drawn, by path. */
export type ImageSizes = ReadonlyMap<string, Size>;

/** A part of an image file. Pixels of the colour key (`0xRRGGBB`) are clear. */
export interface Cut extends Box {
  path: string;
  colourKey: number | undefined;
}

interface ImageOwner {
  image: string;
  imagewidth?: number | undefined;
  imageheight?: number | undefined;
}

const PNG_SIGNATURE = 0x89504e47;
const OTHER_FORMATS = /^data:image\/(jpe?g|gif|webp|bmp);|\.(jpe?g|gif|webp|bmp)$/i;
const EMBEDDED = /^data:image\/[^,]*,/;

/** An embedded image is its own path. */
export function imagePath(file: string, image: string): string {
  return EMBEDDED.test(image) ? image : resolvePath(file, image);
}

export async function readImage(path: string, readFile: ReadFile): Promise<Uint8Array | undefined> {
  if (!EMBEDDED.test(path)) return readFile(path);
  try {
    return fromBase64(path.replace(EMBEDDED, ''));
  } catch {
    return new Uint8Array();
  }
}

/** Looks at every image that the map may draw, all at once, and warns of those that it cannot. */
export async function measureImages(map: TiledMap, readFile: ReadFile, problems: Problem[]): Promise<ImageSizes> {
  const uses = new Map<string, { owner: ImageOwner; place: Whereabouts }>();
  const use = (owner: ImageOwner, place: Whereabouts): void => {
    if (owner.image) uses.set(imagePath(place.file, owner.image), { owner, place });
  };
  const shown = map.layers.flatMap((layer) => layer.objects.map((object) => object.tile));
  for (const tileset of new Set([...map.tilesets, ...shown].map((user) => user?.tileset))) {
    if (tileset) for (const owner of [tileset, ...tileset.tiles.values()]) use(owner, { file: tileset.file });
  }
  for (const layer of map.layers) use(layer.raw, layer.place);

  const files = await Promise.all(
    [...uses].map(async ([path, used]) => ({ path, ...used, bytes: await readImage(path, readFile) })),
  );
  const sizes = new Map<string, Size>();
  const missing = files.flatMap(({ path, place, bytes }) => (bytes ? [] : { kind: 'image', path, user: place }));
  problems.push(...(await describeMissing(missing, readFile, warning)));
  for (const { path, owner, place, bytes } of files) {
    if (!bytes) continue;
    const size = pngSize(bytes) ?? declaredSize(owner);
    const which = EMBEDDED.test(path) ? 'an embedded image' : `the image "${fileName(path)}"`;
    const warn = (reason: string): number => problems.push(warning(place, `${which} ${reason}.`));
    if (!size) warn('cannot be drawn. Save it as a PNG');
    else if (Math.max(size.width, size.height) > LIMITS.pixelsASide) {
      warn(`is not drawn: it is past the limit of ${LIMITS.pixelsASide} pixels a side`);
    } else sizes.set(path, size);
  }
  return sizes;
}

/** A whole image, if it can be drawn. */
export function cutImage(file: string, image: string, key: string | undefined, sizes: ImageSizes): Cut | undefined {
  const path = imagePath(file, image);
  const size = sizes.get(path);
  return size && { path, x: 0, y: 0, ...size, colourKey: key ? parseInt(key.slice(-6), 16) : undefined };
}

/** Where a tile's picture is. As in Tiled, the image says how many tiles there are, whatever the tileset declares. */
export function cutTile(tile: Tile, sizes: ImageSizes): Cut | undefined {
  const { file, image, transparentcolor, tilewidth: width, tileheight: height, margin, spacing } = tile.tileset;
  const own = detailsOf(tile);
  const whole = cutImage(file, own?.image || image, transparentcolor, sizes);
  if (!whole) return undefined;
  if (own?.image) {
    const within = (wanted: number | undefined, all: number): number => Math.min(wanted || all, all);
    return {
      ...whole,
      x: own.x,
      y: own.y,
      width: within(own.width, whole.width),
      height: within(own.height, whole.height),
    };
  }

  const columns = Math.floor((whole.width - margin + spacing) / (width + spacing));
  const x = margin + (tile.id % columns) * (width + spacing);
  const y = margin + Math.floor(tile.id / columns) * (height + spacing);
  return width * height > 0 && columns > 0 && y + height <= whole.height
    ? { ...whole, x, y, width, height }
    : undefined;
}

/** A tile's size, which a missing image does not change unless only the image tells it. */
export function sizeOfTile(tile: Tile, sizes: ImageSizes): Size {
  const own = detailsOf(tile);
  const { tilewidth, tileheight } = tile.tileset;
  const { width, height } = cutTile(tile, sizes) ?? {
    width: own?.width || own?.imagewidth || tilewidth,
    height: own?.height || own?.imageheight || tileheight,
  };
  return { width, height };
}

export function pngSize(bytes: Uint8Array): Size | undefined {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < 24 || header.getUint32(0) !== PNG_SIGNATURE) return undefined;
  const size = { width: header.getUint32(16), height: header.getUint32(20) };
  return size.width * size.height > 0 ? size : undefined;
}

function declaredSize({ image, imagewidth: width, imageheight: height }: ImageOwner): Size | undefined {
  return OTHER_FORMATS.test(image) && width && height ? { width, height } : undefined;
}
