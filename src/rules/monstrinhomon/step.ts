import { done, type Outcome, refuse } from '../common/outcome';
import type { Battle, BattleAction } from './battle';
import type { MonstrinhomonContent } from './content';
import type { BattleEvent } from './events';
import type { Fight } from './fight';
import { type BattleRefusal, plan } from './plan';
import type { Player } from './player';
import { playOn } from './rounds';

/** Takes one action, then plays on, foes' turns included, until somebody has to be asked again. */
export function stepBattle(
  battle: Battle,
  players: Player[],
  action: BattleAction,
  content: MonstrinhomonContent,
): Outcome<BattleEvent, BattleRefusal> {
  const fight: Fight = { battle, players, content, events: [] };
  const deed = plan(fight, action);
  if (typeof deed === 'string') return refuse(deed);
  playOn(fight, deed(fight));
  return done(fight.events);
}
