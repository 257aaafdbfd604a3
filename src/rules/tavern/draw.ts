import { roll, type Random } from '../common/random';

/** Up to `count` of the options, none twice. */
export function draw<T>(random: Random, options: readonly T[], count: number): T[] {
  const left = [...options];
  const drawn: T[] = [];
  while (drawn.length < count && left.length > 0) drawn.push(...left.splice(roll(random, 0, left.length - 1), 1));
  return drawn;
}
