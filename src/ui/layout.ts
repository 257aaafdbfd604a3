// Boxes are cut from boxes, starting with the view, so that a screen grows with it.
import { view } from '../platform/screen';
import { ROOM } from '../platform/view';
import { box, inset, type Box, type Size } from './box';

/** A length in pixels, or a share of what the fixed lengths leave. */
export type Track = number | { share: number };
export const REST: Track = { share: 1 };

const EDGE = 4;

/** The present view, less a margin. */
export function usable(across = EDGE, down = across): Box {
  return inset(box(view.left, view.top, view.width, view.height), across, down);
}

/** The middle of an area, no larger than `most`. */
export function atMost(area: Box, most: Partial<Size>): Box {
  const width = Math.min(area.width, most.width ?? ROOM.width);
  const height = Math.min(area.height, most.height ?? ROOM.height);
  const [x, y] = [area.x + Math.floor((area.width - width) / 2), area.y + Math.floor((area.height - height) / 2)];
  return box(x, y, width, height);
}

/** Each track's start and length. The shares take what is left to its last pixel. */
function cut(length: number, tracks: readonly Track[], gap: number): [start: number, length: number][] {
  let [left, shares, start] = [length - gap * (tracks.length - 1), 0, 0];
  for (const track of tracks) {
    if (typeof track === 'number') left -= track;
    else shares += track.share;
  }
  return tracks.map((track) => {
    const size = typeof track === 'number' ? track : Math.round((left * track.share) / shares);
    if (typeof track !== 'number') [left, shares] = [left - size, shares - track.share];
    start += size + gap;
    return [start - size - gap, size];
  });
}

type Boxes<Tracks> = { -readonly [Index in keyof Tracks]: Box };

/** From the top down: `const [head, body] = rows(area, [24, REST], 2)`. */
export function rows<const Tracks extends readonly Track[]>(area: Box, tracks: Tracks, gap = 0): Boxes<Tracks> {
  return cut(area.height, tracks, gap).map(([y, height]) => ({ ...area, y: area.y + y, height })) as Boxes<Tracks>;
}

/** From the left. */
export function columns<const Tracks extends readonly Track[]>(area: Box, tracks: Tracks, gap = 0): Boxes<Tracks> {
  return cut(area.width, tracks, gap).map(([x, width]) => ({ ...area, x: area.x + x, width })) as Boxes<Tracks>;
}

/** An area shared out evenly, in reading order. */
export function cells(area: Box, across: number, down = 1, gap = 0): Box[] {
  const even = (count: number): Track[] => Array<Track>(count).fill(REST);
  return rows(area, even(down), gap).flatMap((row) => columns(row, even(across), gap));
}

/** Each of a few items with its even share of a row, at most `widest` wide. For a list that may grow, use a grid. */
export function across<Item>(area: Box, items: readonly Item[], gap = 0, widest = area.width): [Item, Box][] {
  const row = atMost(area, { width: items.length * (widest + gap) - gap });
  return cells(row, items.length, 1, gap).map((cell, index) => [items[index] as Item, cell]);
}
