import { battle } from './battle';
import { bew } from './bew';
import { court, summons } from './court';
import { finale } from './finale';
import { hazards } from './hazards';
import type { Bank } from './kit';
import { road } from './road';
import { skills } from './skills';
import { table } from './table';
import { ui } from './ui';

export const BANKS: Record<string, Bank> = {
  ui: { ...ui, ...summons },
  road,
  court,
  battle: { ...battle, ...skills },
  bew,
  hazards,
  table,
  finale,
};
