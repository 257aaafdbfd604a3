import { z } from 'zod';
import { defineKind, WAKE_TILES } from '../kind';
import { choice } from '../properties';
import { barsTheWay, BOSS_REACH, CHALLENGER, FOE_LEVEL, stepChallenger } from './challengers';
import { personAt } from './person';

export const boss = defineKind({
  template: { art: 'smalls:touraco/small/idle/0', turned: true },
  schema: z
    .strictObject({ species: choice('species', 'touraco', 'Which boss'), level: FOE_LEVEL })
    .describe('Bars the way at every height until it is beaten, in a battle that cannot be fled'),
  state: z.strictObject({ kind: z.literal('Boss'), ...CHALLENGER }),
  wakeTiles: () => WAKE_TILES,
  spawn: (placed, { ground, castFoe }) => ({
    kind: 'Boss' as const,
    ...personAt(placed, ground, 'roam' as const),
    foes: [castFoe(placed.properties.species, placed.properties.level)],
  }),
  step: (self, { id, flipped }, world) =>
    stepChallenger(self, id, 'boss', barsTheWay(self, flipped ? 1 : -1, BOSS_REACH, world), world),
});
