import { paint, type Layers } from '../terrain/painter';
import { marshTiles } from './tiles';

/** Gids of `marsh.tsj` (firstgid 1) for a level drawn in the letters that `paint` lists. */
export function paintMarsh(rows: string[]): Layers {
  return paint(marshTiles(), rows);
}
