import { paint, type Layers } from '../terrain/painter';
import { mountainTiles } from './tiles';

/** Gids of `mountain.tsj` (firstgid 1) for a level drawn in the letters that `paint` lists. */
export function paintMountain(rows: string[]): Layers {
  return paint(mountainTiles(), rows);
}
