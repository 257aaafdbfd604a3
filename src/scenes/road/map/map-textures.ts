import type Phaser from 'phaser';
import type { ReadFile } from '../../../tiled/load-level';
import { readImage, type Cut } from '../../../tiled/map/images';
import { columnsFor, type MapPicture, type TileSheet } from '../../../tiled/picture/picture';

/** Clear pixels between the tiles of a sheet, so that a turned or stretched one shows nothing of its neighbour. */
export const SHEET_SPACING = 2;

export type Images = ReadonlyMap<string, CanvasImageSource | undefined>;

let texturesMade = 0;

/** Decodes every image of a picture, all at once. One that is missing or damaged is left out, and draws nothing. */
export async function loadImages({ sheets, layers }: MapPicture, readFile: ReadFile): Promise<Images> {
  const cuts = [
    ...sheets.flatMap((sheet) => sheet.cuts),
    ...layers.flatMap((layer) => ('cut' in layer ? layer.cut : [])),
  ];
  const distinct = new Map(cuts.map((cut) => [imageKey(cut), cut]));
  return new Map(
    await Promise.all([...distinct].map(async ([key, cut]) => [key, await loadImage(cut, readFile)] as const)),
  );
}

/** A new texture with the cuts in a grid, each stretched to the size given. */
export function addSheetTexture(
  textures: Phaser.Textures.TextureManager,
  sheet: Pick<TileSheet, 'cuts' | 'width' | 'height'>,
  images: Images,
): Phaser.Textures.Texture {
  const { cuts, width, height } = sheet;
  const columns = columnsFor(cuts.length, sheet);
  const [stepX, stepY] = [width + SHEET_SPACING, height + SHEET_SPACING];
  const context = blankCanvas(
    columns * stepX - SHEET_SPACING,
    Math.ceil(cuts.length / columns) * stepY - SHEET_SPACING,
  );
  cuts.forEach((cut, index) => {
    const image = images.get(imageKey(cut));
    const [x, y] = [(index % columns) * stepX, Math.floor(index / columns) * stepY];
    if (image) context.drawImage(image, cut.x, cut.y, cut.width, cut.height, x, y, width, height);
  });
  // A key of its own lets the next view be made while the last one still shows.
  const key = `map-${texturesMade++}`;
  textures.addCanvas(key, context.canvas);
  return textures.get(key);
}

function imageKey({ path, colourKey }: Cut): string {
  return `${colourKey} ${path}`;
}

async function loadImage({ path, colourKey }: Cut, readFile: ReadFile): Promise<CanvasImageSource | undefined> {
  const bytes = await readImage(path, readFile);
  if (!bytes) return undefined;
  const bitmap = await createImageBitmap(new Blob([bytes.slice()]), { colorSpaceConversion: 'none' }).catch(
    () => undefined,
  );
  return bitmap && colourKey !== undefined ? withoutColour(bitmap, colourKey) : bitmap;
}

function withoutColour(bitmap: ImageBitmap, colour: number): HTMLCanvasElement {
  const context = blankCanvas(bitmap.width, bitmap.height);
  context.drawImage(bitmap, 0, 0);
  const image = context.getImageData(0, 0, bitmap.width, bitmap.height);
  const pixels = new DataView(image.data.buffer);
  for (let at = 0; at < pixels.byteLength; at += 4) {
    if (pixels.getUint32(at) >>> 8 === colour) pixels.setUint32(at, 0);
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}

function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser gave no canvas to draw the map on');
  context.imageSmoothingEnabled = false;
  return context;
}
