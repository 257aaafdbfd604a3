import { z } from 'zod';
import { defineKind } from '../kind';
import { centreOf, isWithin, SUB } from '../space';

const PICK_UP = { across: 14, down: 19 };

export const key = defineKind({
  template: { art: 'works:key/0', floats: true },
  schema: z.strictObject({}).describe('He carries it until a lock takes it. Any key opens any lock'),
  state: z.strictObject({ kind: z.literal('Key'), taken: z.boolean() }),
  wakeTiles: () => 2,
  spawn: () => ({ kind: 'Key' as const, taken: false }),
  step(self, placed, { knight, events }) {
    const chest = { x: knight.body.x, y: knight.body.y - 11 * SUB };
    if (self.taken || !isWithin(centreOf(placed), chest, PICK_UP.across, PICK_UP.down)) return;
    self.taken = true;
    knight.keys++;
    events.push({ type: 'keyTaken', id: placed.id });
  },
});
