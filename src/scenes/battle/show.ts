import type { BattleEvent } from '../../rules/monstrinhomon';
import type { Pace } from '../../ui/pace';
import type { Stage } from '../stage';
import type { Arena } from './field/arena';
import type { Dock } from './field/dock';
import type { Flair } from './flair';
import type { BattleHost } from './host';
import type { Layout } from './layout';

/** The parts of a battle on screen, which the story and the menus share. */
export interface Show {
  scene: Stage;
  pace: Pace;
  host: BattleHost;
  layout: Layout;
  flair: Flair;
  arena: Arena;
  dock: Dock;
}

export type EventOf<Type extends BattleEvent['type']> = BattleEvent & { type: Type };
