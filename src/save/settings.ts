import { z } from 'zod';

export const VOLUME_STEPS = 10;
export const SLOTS = [1, 2, 3] as const;
export type Slot = (typeof SLOTS)[number];

const Volume = z.int().min(0).max(VOLUME_STEPS);
const Shift = z.object({ x: z.int(), y: z.int() });

/** Every field has a default, so a new setting needs no migration. */
export const Settings = z.object({
  music: Volume.default(7),
  effects: Volume.default(8),
  /** A language's code. `null` follows the browser, and so does a code that this copy of the game has no texts for. */
  language: z.string().max(35).nullable().default(null),
  battleSpeed: z.literal([1, 2, 3]).default(1),
  scaling: z.enum(['crisp', 'filled']).default('crisp'),
  fewerEffects: z.boolean().default(false),
  /** `null` follows the system. */
  reducedMotion: z.boolean().nullable().default(null),
  ghost: z.boolean().default(true),
  slowGame: z.boolean().default(false),
  keepCoins: z.boolean().default(false),
  gentleBattles: z.boolean().default(false),
  /** The knight's rolls are made with a real d20. */
  realDie: z.boolean().default(false),
  /** What the player has chosen for a button: a `KeyboardEvent.code`, or an index in the standard pad. */
  keys: z.record(z.string(), z.string()).default({}),
  pad: z.record(z.string(), z.int()).default({}),
  /** What was printed on each chosen key, by its code: few browsers tell a layout. */
  keySigns: z.record(z.string(), z.string()).default({}),
  touchSize: z.literal([0, 1, 2]).default(0),
  /** How far each touch button has been dragged from its usual place, in the game's pixels. */
  touchShifts: z.record(z.string(), Shift).default({}),
  /** The one last played. */
  slot: z.literal(SLOTS).default(1),
});
export type Settings = z.infer<typeof Settings>;
