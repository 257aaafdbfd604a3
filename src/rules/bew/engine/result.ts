import { sum } from '../../common/lists';
import type { EventOf } from '../events';
import type { Side } from '../terms';
import { runChain } from './chain';
import { duellists, isOver, record, standing, type Army, type Battle } from './state';
import { queueRule } from './triggers';

type Result = EventOf<'result'>;

function totalLife({ bews }: Army): number {
  return sum(bews.map(({ life }) => life));
}

function rewardOf(battle: Battle, side: Side): Result['rewards'][Side] {
  if (battle.winner === null) return { rewbs: 0, exp: 0 };
  const { winRewbs, winExpPerBew, lossExpPerBew } = battle.content.tuning;
  const victors = battle.armies[battle.winner];
  if (side !== battle.winner) return { rewbs: 0, exp: 0 - lossExpPerBew * standing(victors) };
  return { rewbs: Math.floor((winRewbs * victors.rewbsPercent) / 100), exp: winExpPerBew * standing(victors) };
}

/** The result phase. Abilities may still fire, the fainted's too; cards may not. */
export function settleResult(battle: Battle): Result {
  const { turn, armies } = battle;
  const lead = totalLife(armies[0]) - totalLife(armies[1]);
  if (lead !== 0) battle.winner = lead > 0 ? 0 : 1;

  const phase = record(battle, { kind: 'phase', turn, cause: null, phase: 'result' });
  for (const { ref } of duellists(battle)) {
    for (const bew of armies[ref.side].bews) queueRule(battle, bew.ability, bew, 'result', phase);
  }
  runChain(battle);

  const result: Result = {
    kind: 'result',
    turn,
    cause: phase,
    winner: battle.winner,
    by: isOver(battle) ? 'knockout' : 'turnLimit',
    rewards: [rewardOf(battle, 0), rewardOf(battle, 1)],
  };
  record(battle, result);
  return result;
}
