import type { BattleEvent } from '../../rules/monstrinhomon';
import type { Layer } from '../../ui/layer';
import type { Pace } from '../../ui/pace';
import type { GameScene } from '../scene/game-scene';
import type { Arena } from './field/arena';
import type { Dock } from './field/dock';
import type { Flair } from './flair';
import type { BattleSource } from './source';
import type { Layout } from './layout';

/** What a monstrinho's big moment needs, in a battle or out of one. */
export interface Limelight {
  scene: GameScene;
  pace: Pace;
  flair: Flair;
  region: string;
  /** 1 is normal. */
  speed: () => number;
  /** A layer over all but the pause button. */
  cover(): Layer;
}

/** The parts of a battle on screen, which the story and the menus share. */
export interface Show extends Limelight {
  source: BattleSource;
  layout: Layout;
  arena: Arena;
  dock: Dock;
}

export type EventOf<Type extends BattleEvent['type']> = BattleEvent & { type: Type };
