import type { Meetable } from '../../rules/campaign/chronicle';
import type { Art } from '../../ui/art';

/** How each one stands on a card, and what they do on their page. */
export const POSES: Readonly<Record<Meetable, readonly [still: Art, acting: Art]>> = {
  Beggar: ['people:beggar/idle', 'people:beggar/laugh'],
  Vendor: ['people:vendor/idle', 'people:vendor/run'],
  Witch: ['people:witch/idle', 'people:witch/cackle'],
  Baker: ['hazards:baker/arc/idle', 'hazards:baker/straight/idle'],
  Tavern: ['people:keeper/idle', 'people:keeper/wave'],
  PotionSeller: ['hazards:seller/idle', 'hazards:seller/pitch'],
  Wild: ['smalls:capiflor/small/idle', 'smalls:capiflor/small/idle'],
  Trainer: ['people:trainer/idle', 'people:trainer/challenge'],
  Boss: ['smalls:touraco/small/idle', 'smalls:touraco/small/idle'],
};
