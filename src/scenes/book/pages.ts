import type { Meetable } from '../../rules/campaign/chronicle';
import type { Art } from '../../ui/art';

export interface Page {
  /** On the card. */
  still: Art;
  /** In the page's picture. */
  acting: Art;
  /** What the knight does about it there. */
  answer: 'jump' | 'attack' | 'give' | 'run' | 'idle';
}

export const PAGES: Readonly<Record<Meetable, Page>> = {
  Beggar: { still: 'people:beggar/idle', acting: 'people:beggar/walk', answer: 'jump' },
  Vendor: { still: 'people:vendor/idle', acting: 'people:vendor/run', answer: 'jump' },
  Witch: { still: 'people:witch/idle', acting: 'people:witch/warn', answer: 'attack' },
  Baker: { still: 'hazards:baker/arc/idle', acting: 'hazards:baker/straight/windUp', answer: 'attack' },
  Tavern: { still: 'people:keeper/idle', acting: 'people:keeper/wave', answer: 'idle' },
  PotionSeller: { still: 'hazards:seller/idle', acting: 'hazards:seller/pitch', answer: 'give' },
  Wild: { still: 'smalls:capiflor/small/idle', acting: 'smalls:capiflor/small/idle', answer: 'jump' },
  Trainer: { still: 'people:trainer/idle', acting: 'people:trainer/challenge', answer: 'idle' },
  Boss: { still: 'smalls:touraco/small/idle', acting: 'smalls:touraco/small/idle', answer: 'run' },
};
