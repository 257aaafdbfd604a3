import { convertIndexedToRgb, decode, encode } from 'fast-png';
import type { Size } from '../../../tiled/box';

/** Four bytes a pixel. */
export interface Bitmap extends Size {
  data: Uint8Array;
}

/** Nothing for a file that is not a PNG that can be read. */
export function readPng(bytes: Uint8Array | undefined): Bitmap | undefined {
  if (!bytes) return undefined;
  try {
    const png = decode(bytes);
    const { width, height, palette, depth } = png;
    if (!palette && depth < 8) return undefined;
    const values = palette ? convertIndexedToRgb(png) : png.data;
    const channels = values.length / (width * height);
    const data = new Uint8Array(width * height * 4);
    const value = (pixel: number, channel: number): number =>
      (values[pixel * channels + channel] ?? 0) >> (depth === 16 ? 8 : 0);
    for (let pixel = 0; pixel < width * height; pixel++) {
      for (let channel = 0; channel < 3; channel++)
        data[pixel * 4 + channel] = value(pixel, channels < 3 ? 0 : channel);
      data[pixel * 4 + 3] = channels % 2 === 0 ? value(pixel, channels - 1) : 255;
    }
    return { width, height, data };
  } catch {
    return undefined;
  }
}

/** One PNG of bitmaps of the same width, each under the last. */
export function stackedPng(bitmaps: readonly Bitmap[]): Uint8Array {
  const width = bitmaps[0]?.width ?? 0;
  const data = Buffer.concat(bitmaps.map((bitmap) => bitmap.data));
  return encode({ width, height: data.length / width / 4, data, channels: 4 }, { zlib: { level: 2 } });
}
