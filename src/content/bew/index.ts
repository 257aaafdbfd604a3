export { BEW } from './bew';
export { CARD_KINDS, STAT_NAMES } from './terms';
