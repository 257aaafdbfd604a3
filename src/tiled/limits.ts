import { Refusal } from './problem';

export const LIMITS = {
  fileBytes: 16 * 1024 * 1024,
  tilesASide: 4096,
  cellsALayer: 1_000_000,
  layers: 64,
  objects: 10_000,
  /** Of one map, tile or object. */
  properties: 256,
  /** Of elements or brackets in one file. A group takes two in JSON. */
  nesting: 100,
  /** Of a tile or an image: every WebGL device takes a texture of this size. */
  pixelsASide: 4096,
  /** Of objects and lists in one JSON file. */
  brackets: 500_000,
  /** Of a drop, in which folders count too, or of a pack. */
  files: 2000,
  /** Of one pack. */
  stops: 200,
  zippedBytes: 50 * 1024 * 1024,
  unpackedBytes: 200 * 1024 * 1024,
  /** A browser holds a piece decoded, at over 20 MB a minute. */
  musicMinutes: 6,
  manifestBytes: 256 * 1024,
} as const;

export function checkLimit(amount: number, limit: number, unit: string): void {
  if (amount <= limit) return;
  throw new Refusal(
    `${amount.toLocaleString('en')} ${unit} is past the limit of ${limit.toLocaleString('en')}.`,
    'tooLarge',
  );
}

export function checkBytes(bytes: number, limit: number, what: string): void {
  if (bytes > limit) throw new Refusal(`${what} past the limit of ${limit / 2 ** 20} MB.`, 'tooLarge');
}

export function checkArea({ width, height }: { width: number; height: number }): void {
  checkLimit(Math.max(width, height), LIMITS.tilesASide, 'tiles a side');
  checkLimit(width * height, LIMITS.cellsALayer, 'cells');
}
