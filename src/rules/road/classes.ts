import { z } from 'zod';
import { choice, count, words } from './properties';

/** The schema of each class that an object in a map may have. */
export const CLASSES: Readonly<Record<string, z.ZodObject>> = {
  Start: z.strictObject({}).describe('Where the knight begins'),
  Coin: z.strictObject({ value: count(1, 1, 99, 'What it is worth') }),
  Beggar: z.strictObject({ patrolTiles: count(4, 0, 64, 'How far he walks each way') }),
  Witch: z.strictObject({ range: count(6, 1, 16, 'How many tiles she sees') }),
  Wild: z.strictObject({ species: choice('species', 'guarazim', 'Its line') }),
  Sign: z.strictObject({ en: words('In English'), pt: words('In Portuguese') }),
  Bakery: z.strictObject({}),
};
