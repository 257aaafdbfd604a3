import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { z } from 'zod';
import { at } from './lists';

/** A generator's whole state as plain data, so that it is saved, copied and undone with the game. */
export const Random = z.strictObject({ state: z.array(z.int()).length(4).readonly() });
export type Random = z.infer<typeof Random>;

export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Without the jump, seeds 1, 2, 3 start with nearly the same rolls.
  generator.jump();
  return { state: generator.getState() };
}

/** A whole number from `min` to `max`, both included. */
export function roll(random: Random, min: number, max: number): number {
  const generator = xoroshiro128plusFromState(random.state);
  const value = uniformInt(generator, min, max);
  random.state = generator.getState();
  return value;
}

export function chance(random: Random, percent: number): boolean {
  return roll(random, 1, 100) <= percent;
}

export function pick<T>(random: Random, options: readonly T[]): T {
  return at(options, roll(random, 0, options.length - 1));
}

/** A seed for a generator of its own, such as one battle's. */
export function nextSeed(random: Random): number {
  return roll(random, 0, 0x7fffffff);
}
