import { MUSIC_OF_REGION } from '../rules/road/level';
import type { Catalogue } from '../rules/road/properties';
import { BEW } from './bew';
import { MONSTRINHOMON } from './monstrinhomon';
import { PRODUCTS } from './products';
import { REGIONS } from './regions';

const SHARED_MUSIC = ['main', 'polka', 'tavern', 'court', 'bakery', 'boss', 'chase'];

/** The ids that a map may name. */
export const CATALOGUES: Readonly<Record<Catalogue, readonly string[]>> = {
  product: Object.keys(PRODUCTS),
  species: ['any', ...Object.keys(MONSTRINHOMON.species)],
  keeper: BEW.keepers.map(({ id }) => id),
  region: Object.keys(REGIONS),
  music: [...new Set([MUSIC_OF_REGION, ...SHARED_MUSIC, ...Object.values(REGIONS).map(({ music }) => music)])],
};
