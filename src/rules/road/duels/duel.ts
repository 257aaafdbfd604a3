// The state of a duel. `stages.ts` steps it.
import { z } from 'zod';
import { Facing } from '../space';

export const PHASES = 3;
export const HITS_A_PHASE = 2;
export const HITS_TO_WIN = PHASES * HITS_A_PHASE;
/** The knight is thrown out at this blow. */
export const BLOWS_TO_LOSE = 5;
const LOSSES_FOR_A_WAY_PAST = 2;

export const DuellistName = z.enum(['touraco', 'ratazao', 'cucaldeira', 'fornalhao']);
export type DuellistName = z.infer<typeof DuellistName>;

/** What each boss can be doing, besides the `common` moves. */
export const MOVES = {
  common: ['wait', 'enter', 'roar', 'hurt', 'rage', 'gloat', 'fall', 'retire', 'bluster'],
  touraco: ['paw', 'charge', 'skid', 'dazed', 'rear', 'stomp', 'crouch', 'leap', 'vault', 'land'],
  ratazao: [
    'heave',
    'heaveRed',
    'bowl',
    'hurl',
    'aim',
    'serve',
    'rally',
    'swat',
    'loft',
    'smash',
    'dive',
    'burrow',
    'emerge',
  ],
  cucaldeira: ['soar', 'sweep', 'stalk', 'quake', 'slam', 'sit', 'stir', 'ladle', 'flit', 'gather', 'split', 'taste'],
  fornalhao: ['scoop', 'toss', 'glow', 'breathe', 'rumble', 'erupt', 'stoke', 'blaze', 'gasp', 'inhale', 'stuffed'],
} as const;
export type MoveOf<Name extends keyof typeof MOVES> = (typeof MOVES)[Name][number];
export const MoveName = z.enum(Object.values(MOVES).flat());
export type MoveName = z.infer<typeof MoveName>;

export const PROPS = {
  touraco: ['haystack', 'ripple'],
  ratazao: ['loaf', 'hoppingLoaf', 'baguette', 'battedLoaf', 'cheese', 'bouncingCheese'],
  cucaldeira: ['brew', 'vent', 'double', 'bubble'],
  fornalhao: ['lump', 'dough', 'flame', 'ember', 'grate', 'pillar', 'rollingPin'],
} as const;
export type PropOf<Name extends DuellistName> = (typeof PROPS)[Name][number];
export const PropName = z.enum(Object.values(PROPS).flat());
export type PropName = z.infer<typeof PropName>;

/** Something that a duel brings or a boss throws. `x` and `y` are at the middle of its foot. */
export const Prop = z.strictObject({
  kind: PropName,
  serial: z.int(),
  x: z.int(),
  y: z.int(),
  vx: z.int(),
  vy: z.int(),
  ticks: z.int(),
  /** The tick at which it lands, lights or goes out. */
  dueTicks: z.int(),
  /** How much dough has been kneaded, or the x that a double makes for or at which brew opens a vent. */
  count: z.int(),
});
export type Prop = z.infer<typeof Prop>;

export const Duel = z.strictObject({
  stage: z.enum(['waiting', 'intro', 'fight', 'yield', 'lost', 'won', 'passed']),
  /** The boss's feet. */
  x: z.int(),
  y: z.int(),
  facing: Facing,
  move: MoveName,
  ticks: z.int(),
  /** How long the move lasts; 0 for one that ends by itself. */
  dueTicks: z.int(),
  /** The place in the phase's pattern of the next move. */
  turn: z.int(),
  /** The x that he is making for. */
  aim: z.int(),
  /** How often a loaf has been sent back in this rally. */
  returns: z.int(),
  props: z.array(Prop),
  nextSerial: z.int(),
  /** On the boss. */
  hits: z.int(),
  ticksSinceHit: z.int(),
  /** On the knight, with the coins that they have cost and the phases in which they fell. */
  blows: z.int(),
  coins: z.int(),
  spoiltPhases: z.array(z.int()),
  losses: z.int(),
  /** It springs up once the duel is over. */
  fountain: z.strictObject({
    kind: z.literal('Fountain'),
    x: z.int(),
    y: z.int(),
    flowing: z.boolean(),
    visited: z.boolean(),
  }),
});
export type Duel = z.infer<typeof Duel>;

const ADVANTAGE_PERCENT = { win: 10, cleanPhase: 5 };

/** From 0. */
export function phaseOf({ hits }: Duel): number {
  return Math.min(PHASES - 1, Math.floor(hits / HITS_A_PHASE));
}

export function isOver({ stage }: Duel): boolean {
  return stage === 'won' || stage === 'passed';
}

/** The arena is shut. */
export function isUnderWay(duel: Duel): boolean {
  return duel.stage !== 'waiting' && !isOver(duel);
}

export function offersAWayPast({ stage, losses }: Duel): boolean {
  return stage === 'waiting' && losses >= LOSSES_FOR_A_WAY_PAST;
}

/** The share of his HP, in percent, that the boss lacks when the battle begins. */
export function advantageOf({ stage, spoiltPhases }: Duel): number {
  return stage === 'won' ? ADVANTAGE_PERCENT.win + (PHASES - spoiltPhases.length) * ADVANTAGE_PERCENT.cleanPhase : 0;
}

export function isDuelling(actors: readonly { kind: string; duel?: Duel | undefined }[]): boolean {
  return actors.some(({ duel }) => duel !== undefined && isUnderWay(duel));
}
