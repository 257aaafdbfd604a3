import type { Someone } from '../world';

export function isDuelling(actors: readonly Someone[]): boolean {
  return actors.some((actor) => actor.kind === 'Boss' && 'mode' in actor && actor.mode === 'duel');
}
