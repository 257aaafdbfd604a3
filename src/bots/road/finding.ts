import type { Spot } from './spots';

/** Something wrong with a level: with an object, at a tile of the level, or with the whole of it. */
export interface Finding {
  severity: 'error' | 'warning';
  /** The object's place in `level.placed`. */
  place?: number;
  tile?: { x: number; y: number };
  message: string;
}

export function tileOf({ column, row }: Spot): { x: number; y: number } {
  return { x: column, y: row };
}
