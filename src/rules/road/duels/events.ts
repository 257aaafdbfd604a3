import type { Point } from '../space';
import type { MoveName, PropName } from './duel';

export type PropDeed = 'landed' | 'broke' | 'bounced' | 'batted' | 'rose';

export type DuelEvent =
  | { type: 'duelBegan'; id: number }
  | { type: 'duelMoved'; id: number; move: MoveName }
  | { type: 'duelProp'; id: number; prop: PropName; did: PropDeed; at: Point }
  /** The knight has come down on the boss, to no effect. */
  | { type: 'duelBounced'; id: number }
  | { type: 'duelHit'; id: number; at: Point }
  /** `left` is how many more the knight can take. */
  | { type: 'duelBlow'; id: number; left: number }
  | { type: 'duelLost'; id: number; losses: number }
  | { type: 'duelWon'; id: number; advantage: number }
  | { type: 'duelPassed'; id: number };
