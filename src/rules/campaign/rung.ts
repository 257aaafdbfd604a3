import type { Encounter, Style } from '../monstrinhomon';

/** One bout of the tournament. */
export interface Rung extends Encounter, Style {
  id: string;
  /** Its foes'. A first win brings a fighter from two levels under it up to this. */
  level: number;
}
