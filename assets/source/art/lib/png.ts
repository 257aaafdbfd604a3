import { encode } from 'fast-png';
import type { Sheet } from './sheet';

const CLEAR = '00000000';

/** An indexed PNG, a third the size of a true-colour one. */
export function toPng(sheet: Sheet): Uint8Array {
  const pixels = sheet.pixels.map((colour) => (colour ?? CLEAR).padEnd(8, 'f'));
  // The encoder lists only the see-through entries' alpha, so they must come first.
  const colours = [...new Set([CLEAR, ...pixels])].sort((a, b) => a.slice(6).localeCompare(b.slice(6)));
  if (colours.length > 256) throw new Error(`${colours.length} colours in one picture: keep to the palette`);
  const indexOf = new Map(colours.map((colour, index) => [colour, index]));
  const data = Uint8Array.from(pixels, (colour) => indexOf.get(colour)!);
  const palette = colours.map((colour) => [...Buffer.from(colour, 'hex')]);
  return encode({ width: sheet.w, height: sheet.h, data, depth: 8, channels: 1, palette }, { zlib: { level: 9 } });
}
