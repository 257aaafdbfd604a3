import { clamp } from '../common/lists';
import { TILE, type Level, type Placed } from './level';
import { CELL } from './space';

const STRIP_TILES = 4;
const NOTHING: readonly never[] = [];

/** Something filed under every column from `left` to `right`, in pixels. */
interface Filed<Entry> {
  entry: Entry;
  left: number;
  right: number;
  /** It comes after all the others. */
  isLast?: boolean;
}

/** Files a level's objects by column, once, so that asking what is near `x` costs the same on any level. */
export function indexByColumn<Entry>(
  file: (placed: Placed, place: number) => Filed<Entry> | undefined,
): (level: Level, x: number) => readonly Entry[] {
  const stripsOf = new WeakMap<Level, Entry[][]>();
  const index = (level: Level): Entry[][] => {
    const strips = Array.from({ length: Math.ceil(level.width / STRIP_TILES) }, (): Entry[] => []);
    const stripAt = (pixels: number): number => clamp(Math.floor(pixels / TILE / STRIP_TILES), 0, strips.length - 1);
    const all = level.placed.flatMap((placed, place) => file(placed, place) ?? []);
    for (const filed of all.sort((a, b) => Number(a.isLast ?? false) - Number(b.isLast ?? false)))
      for (let strip = stripAt(filed.left); strip <= stripAt(filed.right); strip++) strips[strip]?.push(filed.entry);
    stripsOf.set(level, strips);
    return strips;
  };
  return (level, x) => (stripsOf.get(level) ?? index(level))[Math.floor(x / CELL / STRIP_TILES)] ?? NOTHING;
}
