import { z } from 'zod';
import { Random } from '../common/random';
import { isDuelling } from './duels/duel';
import type { RoadEvent } from './events';
import type { Ground } from './ground';
import type { RoadInput } from './knight/body';
import { Knight } from './knight/knight';
import type { Level } from './level';
import { around, Facing, overlaps, Point, type Area } from './space';
import { Worked } from './things/worked';
import type { RoadContent } from './tuning';

/** Something small that has no place in the map: it is thrown, moves for a while and goes. */
export const Loose = z.strictObject({
  kind: z.enum([
    'coin',
    'frog',
    'spell',
    'returnedSpell',
    'droppedSpell',
    'battedSpell',
    'scattered',
    'loaf',
    'baguette',
    'battedLoaf',
    'battedBaguette',
  ]),
  serial: z.int(),
  x: z.int(),
  y: z.int(),
  vx: z.int(),
  vy: z.int(),
  facing: Facing,
  coins: z.int(),
  ageTicks: z.int(),
  lifeTicks: z.int(),
  /** Where bread goes when it is batted back. */
  thrower: Point.optional(),
  /** The place in the level of the witch whom a spell seeks when it is batted back. */
  caster: z.int().optional(),
});
export type Loose = z.infer<typeof Loose>;

/** What the Use button would do now. */
export const Offer = z.strictObject({
  id: z.int(),
  verb: z.enum(['enter', 'alms', 'open', 'team', 'buy', 'pay', 'unlock', 'talk', 'pass']),
});
export type Offer = z.infer<typeof Offer>;

/** Why the road holds still: the view is at what a switch has worked, or he is on his way to this door. */
const Pause = z.strictObject({ for: z.enum(['glance', 'door']), id: z.int() });

/** The state of a person or a thing, to one who does not know its class. */
export interface Someone {
  kind: string;
}

/** The road's state, less that of each person and thing. */
export const Surroundings = z.strictObject({
  tick: z.int(),
  random: Random,
  knight: Knight,
  /** The whole road holds still for a moment when a hit lands. */
  freezeTicks: z.int(),
  pause: Pause.nullable(),
  changedCells: z.record(z.string(), z.int()),
  worked: Worked,
  loose: z.array(Loose),
  nextSerial: z.int(),
  offer: Offer.nullable(),
  /** The last fountain, or the start. */
  haven: Point,
});
export type Surroundings = z.infer<typeof Surroundings>;

/** All that a rule may see and touch in one tick. */
export interface World {
  road: Surroundings;
  knight: Knight;
  level: Level;
  /** One for each of `level.placed`. A rule may change only those whose places are in `awake`. */
  actors: readonly Someone[];
  awake: readonly number[];
  ground: Ground;
  content: RoadContent;
  input: RoadInput;
  /** The assist: nothing takes a coin unless he chooses to spend it. */
  keepsCoins: boolean;
  /** He has run this errand before, so the view does not stop to show what a switch has done. */
  knowsTheWay: boolean;
  events: RoadEvent[];
}

/** Offers the Use button, unless something else already has or a duel is on. Returns true when it is pressed. */
export function offerUse({ road, knight, actors, input }: World, id: number, verb: Offer['verb']): boolean {
  if (road.offer || !knight.body.grounded || knight.stunTicks > 0 || isDuelling(actors)) return false;
  road.offer = { id, verb };
  return input.use;
}

/** Spends something that the knight has sent back, if one has reached this place. */
export function takeLoose({ road }: World, kinds: readonly Loose['kind'][], target: Area): boolean {
  const index = road.loose.findIndex((loose) => kinds.includes(loose.kind) && overlaps(around(loose, 3), target));
  if (index >= 0) road.loose.splice(index, 1);
  return index >= 0;
}

export function throwLoose({ road }: World, loose: Omit<Loose, 'serial' | 'ageTicks'>): void {
  road.loose.push({ ...loose, serial: road.nextSerial++, ageTicks: 0 });
}
