import { paint, type Layers } from '../terrain/painter';
import { townTiles } from './tiles';

/** Gids of `town.tsj` (firstgid 1) for a level drawn in the letters that `paint` lists. */
export function paintTown(rows: string[]): Layers {
  return paint(townTiles(), rows);
}
