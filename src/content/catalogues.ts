import type { Catalogue } from '../rules/road/properties';
import { BEW } from './bew';
import { MONSTRINHOMON } from './monstrinhomon';
import { PRODUCTS } from './products';
import { SCENERY } from './scenery';

/** The ids that a map may name. */
export const CATALOGUES: Readonly<Record<Catalogue, readonly string[]>> = {
  product: Object.keys(PRODUCTS),
  species: ['any', ...Object.keys(MONSTRINHOMON.species)],
  keeper: BEW.keepers.map(({ id }) => id),
  region: Object.keys(SCENERY),
  music: ['main', 'polka', 'tavern', 'court', 'bakery', 'boss', 'town', 'marsh', 'mountain', 'chase'],
};
