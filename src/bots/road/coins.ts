import type { Placed } from '../../rules/road/level';

/** What an object holds for the knight. A switch's coins are those that it asks for. */
export function coinsIn({ kind, properties: { value, coins, drop } }: Placed): number {
  return kind === 'Switch' ? 0 : Number(value ?? coins ?? drop ?? 0);
}
