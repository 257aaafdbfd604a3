import type { MonstrinhomonContent } from '../../rules/monstrinhomon';
import { CLASSES, RARITY_NAMES } from './classes';
import { ITEMS } from './items';
import { REGIONS } from './regions';
import { SKILLS, STATUSES } from './skills';
import { SPECIES } from './species';
import { TUNING } from './tuning';

export const MONSTRINHOMON: MonstrinhomonContent = {
  classes: CLASSES,
  rarities: RARITY_NAMES,
  statuses: STATUSES,
  species: SPECIES,
  skills: SKILLS,
  items: ITEMS,
  regions: REGIONS,
  tuning: TUNING,
};
