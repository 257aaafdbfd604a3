import { partsHeard } from '../../rules/campaign/seen';
import type { GameScene } from '../scene/game-scene';

/** A stretch of a scene that ends by itself or on a press. */
export type Part = () => Promise<void>;

/** Plays those that have not been seen to their end, so that a rebuild or a reload takes up the one that was showing. */
export async function playParts({ app: { game } }: GameScene, parts: readonly Part[]): Promise<void> {
  for (const part of parts.slice(partsHeard(game.campaign))) {
    await part();
    game.dispatch({ type: 'seen', what: 'part' });
  }
}
