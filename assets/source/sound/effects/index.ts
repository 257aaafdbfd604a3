import { battle } from './battle';
import { bew } from './bew';
import { court, summons } from './court';
import { duel } from './duel';
import { finale } from './finale';
import { folk } from './folk';
import { hazards } from './hazards';
import type { Bank } from './kit';
import { road } from './road';
import { skills } from './skills';
import { table } from './table';
import { ui } from './ui';
import { works } from './works';

export const BANKS: Record<string, Bank> = {
  ui: { ...ui, ...summons },
  road,
  court,
  battle: { ...battle, ...skills },
  bew,
  hazards,
  works,
  folk,
  duel,
  table,
  finale,
};
