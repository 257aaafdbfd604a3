/** How the knight moves. Speeds are in sub-pixels a tick, and accelerations in sub-pixels a tick each tick. */
export interface Feel {
  topSpeed: number;
  potionSpeed: number;
  acceleration: number;
  braking: number;
  airBraking: number;
  jumpSpeed: number;
  secondJumpSpeed: number;
  bounceSpeed: number;
  gravity: number;
  /** Ends the rise once Jump is let go. */
  cutGravity: number;
  /** Slower than this, a held jump has half gravity. */
  floatSpeed: number;
  fallSpeed: number;
  climbSpeed: number;
  /** Even the shortest tap rises freely for this long. */
  leastRiseTicks: number;
  coyoteTicks: number;
  bufferTicks: number;
  /** Down alone drops through a plank after this long; with Jump, at once. */
  dropHoldTicks: number;
  cornerPixels: number;
  /** Feet that miss a ledge by this much are helped on to it. */
  ledgePixels: number;
  /** The bounce of a down-thrust, whatever is held. */
  thrustSpeed: number;
  ivy: { reachPixels: number; slideSpeed: number; kickSpeed: number; kickAway: number };
  /** `pull` is that of a 45° slope. */
  slide: { startSpeed: number; topSpeed: number; pull: number; friction: number; bowlingSpeed: number };
  ice: { acceleration: number; braking: number; slideFriction: number };
  conveyorSpeed: number;
}

export const POTIONS = ['speedPotion', 'shieldPotion', 'magnetPotion'] as const;
export type Potion = (typeof POTIONS)[number];

export interface RoadContent {
  feel: Feel;
  sword: { swingTicks: number; sharpTicks: number; reachPixels: number; freezeTicks: number };
  mishap: { safetyTicks: number; stunTicks: number; knockSpeed: number; knockLift: number; rescueTicks: number };
  /** What a tavern keeper's drink gives. */
  hiccups: { count: number; everyTicks: number; lift: number };
  potionTicks: Record<Potion, number>;
  /** What a vendor sells when it is not a potion. */
  uselessGoods: readonly string[];
  usefulPercent: number;
}
