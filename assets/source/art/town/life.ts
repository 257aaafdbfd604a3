import type { Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { bird, farWings, flipbook, plume } from '../terrain/life';

const { cloud, rose, steel, teal } = RAMPS;

export const life = (): Record<string, Animation> => ({
  ...bird('pigeon', [steel[1], steel[3], steel[4], teal[2], cloud[3], rose[3]]),
  dove: farWings(cloud[4]),
  petal: flipbook(4, ['Ai. .im', '.A. .i.', '.iA mi.', 'iim']),
  smoke: plume(cloud.slice(1, 4)),
});
