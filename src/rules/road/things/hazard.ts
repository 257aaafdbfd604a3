import { z } from 'zod';
import { defineKind } from '../kind';
import { knightArea } from '../knight/knight';
import { oneOf } from '../properties';
import { knockBack, steal } from '../purse';
import { overlaps } from '../space';
import { HAZARD_LOOKS, hazardArea, hazardAt } from './hazard-paths';
import { PATH } from './paths';

export const hazard = defineKind({
  template: {
    art: 'works:hazard/ham/6',
    floats: true,
    variants: {
      SwingingHam: {
        art: 'works:hazard/ham/6',
        properties: { path: 'swing', acrossTiles: 3, downTiles: 5, periodTicks: 180 },
      },
      Cheese: { art: 'works:hazard/cheese/0', properties: { look: 'cheese' } },
      Millstone: { art: 'works:hazard/millstone/0', properties: { look: 'millstone' } },
      Flame: { art: 'works:hazard/flame/harmful/0', properties: { look: 'flame', acrossTiles: 0 } },
    },
  },
  schema: z
    .strictObject({
      look: oneOf(HAZARD_LOOKS, 'A flame stands on the foot of its box, and burns for the second half of each trip'),
      path: oneOf(
        ['line', 'circle', 'swing'],
        'As a Platform goes, or swinging `acrossTiles` each way on a rope of `downTiles`',
      ),
      ...PATH,
    })
    .describe('Its touch costs coins, and a down-thrust bounces off it. A Switch puts it out'),
  state: z.strictObject({ kind: z.literal('Hazard') }),
  wakeTiles: ({ acrossTiles }) => Math.abs(acrossTiles) + 2,
  spawn: () => ({ kind: 'Hazard' as const }),
  step(_, placed, world) {
    const { knight, ground, content, events } = world;
    const area = hazardArea(placed, ground);
    if (!area || knight.safeTicks > 0 || !overlaps(area, knightArea(knight))) return;
    const middle = hazardAt(placed, ground.tick);
    // One that is rising may follow him for a moment after a bounce.
    if (knight.body.thrust !== 'none' && knight.body.y <= middle.y) return;
    steal(world, 'hazard');
    // With nothing to take, too, or it would hold him while his scattered coins vanish.
    knight.safeTicks = content.mishap.safetyTicks;
    knockBack(world, middle);
    events.push({ type: 'hazardHit', id: placed.id });
  },
});
