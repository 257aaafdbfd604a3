export interface Size {
  width: number;
  height: number;
}

/** In the room's pixels, from the top left. */
export interface Box extends Size {
  x: number;
  y: number;
}

export function box(x: number, y: number, width: number, height: number): Box {
  return { x, y, width, height };
}

export function centred(centreX: number, y: number, width: number, height: number): Box {
  return box(centreX - Math.floor(width / 2), y, width, height);
}

export function inset({ x, y, width, height }: Box, across: number, down = across): Box {
  return box(x + across, y + down, width - 2 * across, height - 2 * down);
}

export function middle({ x, y, width, height }: Box): { x: number; y: number } {
  return { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
}

/** The box at `index` in rows of `columns`, each the size of `first`. */
export function cell(first: Box, index: number, columns: number, gap: number): Box {
  const x = first.x + (index % columns) * (first.width + gap);
  return { ...first, x, y: first.y + Math.floor(index / columns) * (first.height + gap) };
}
