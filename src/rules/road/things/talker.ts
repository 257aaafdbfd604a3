import { z } from 'zod';
import { settled } from '../ground';
import { defineKind } from '../kind';
import { oneOf, words } from '../properties';
import { feetOf, isWithin } from '../space';
import { offerUse } from '../world';

const NEAR = { across: 30, down: 12 };
const PARTED = { across: 60, down: 80 };

export const talker = defineKind({
  template: {
    art: 'works:miller/idle/0',
    turned: true,
    variants: {
      Guard: { art: 'works:guard/idle/0', properties: { look: 'guard' } },
      Granny: { art: 'works:granny/idle/0', properties: { look: 'granny' } },
      Child: { art: 'works:child/idle/0', properties: { look: 'child' } },
    },
  },
  schema: z
    .strictObject({
      look: oneOf(['miller', 'guard', 'granny', 'child'], 'Who it is'),
      words: words('What is said, a page to a line,', 1000),
    })
    .describe('Somebody with a few pages to say. Use turns the page'),
  /** Each language has its own number of pages, so only the presses are counted. */
  state: z.strictObject({ kind: z.literal('Talker'), x: z.int(), y: z.int(), presses: z.int() }),
  wakeTiles: () => 8,
  stepsLast: true,
  spawn: (placed, { ground }) => ({ kind: 'Talker' as const, ...settled(ground, feetOf(placed)), presses: 0 }),
  step(self, { id }, world) {
    const { body } = world.knight;
    if (!isWithin(self, body, PARTED.across, PARTED.down)) self.presses = 0;
    if (!isWithin(self, body, NEAR.across, NEAR.down) || !offerUse(world, id, 'talk')) return;
    self.presses++;
    world.events.push({ type: 'talked', id });
  },
});
