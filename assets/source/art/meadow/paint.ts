import { paint, type Layers } from '../terrain/painter';
import { meadowTiles } from './tiles';

/** Gids of `meadow.tsj` (firstgid 1) for a level drawn in the letters that `paint` lists. */
export function paintMeadow(rows: string[]): Layers {
  return paint(meadowTiles(), rows);
}
