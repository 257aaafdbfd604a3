import { mapValues } from '../../rules/common/lists';
import type { MonstrinhomonContent } from '../../rules/monstrinhomon';
import { REGIONS } from '../regions';
import { CLASSES, RARITY_NAMES } from './classes';
import { ITEMS } from './items';
import { SKILLS, STATUSES } from './skills';
import { SPECIES } from './species';
import { TUNING } from './tuning';

function homesOf(id: string): string[] {
  const homes = Object.entries(REGIONS).filter(([, { species, boss }]) => species.includes(id) || boss.species === id);
  return homes.map(([region]) => region);
}

export const MONSTRINHOMON: MonstrinhomonContent = {
  classes: CLASSES,
  rarities: RARITY_NAMES,
  statuses: STATUSES,
  species: mapValues(SPECIES, (species, id) => ({ ...species, regions: homesOf(id) })),
  skills: SKILLS,
  items: ITEMS,
  regions: mapValues(REGIONS, ({ name, foeLevels, rarityPercent, skillPercent, boss, teamLevel }) => ({
    name,
    foeLevels,
    rarityPercent,
    skillPercent,
    boss,
    teamLevel,
  })),
  tuning: TUNING,
};
