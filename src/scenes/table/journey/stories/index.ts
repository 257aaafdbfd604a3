import type { Story } from '../story';
import { BELFRY } from './belfry';
import { CAVE } from './cave';
import { FORD } from './ford';
import { KITCHEN } from './kitchen';
import { LILIES } from './lilies';
import { MARKET } from './market';
import { MIST } from './mist';
import { NEST } from './nest';
import { ORCHARD } from './orchard';
import { SUMMIT } from './summit';

/** By the stop's id. */
export const STORIES: Readonly<Record<string, Story>> = {
  nest: NEST,
  ford: FORD,
  orchard: ORCHARD,
  market: MARKET,
  belfry: BELFRY,
  lilies: LILIES,
  mist: MIST,
  kitchen: KITCHEN,
  cave: CAVE,
  summit: SUMMIT,
};
