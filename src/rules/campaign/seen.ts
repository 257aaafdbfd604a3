// What the player has yet to be shown is state, and is cleared here.
import { done, refuse } from '../common/outcome';
import type { CampaignAction, CampaignOutcome } from './actions';
import type { Campaign, Phase } from './campaign';

function isAtCourt(phase: Phase): phase is Extract<Phase, { name: 'order' | 'verdict' | 'guillotine' }> {
  return phase.name === 'order' || phase.name === 'verdict' || phase.name === 'guillotine';
}

export function partsHeard({ phase }: Campaign): number {
  return isAtCourt(phase) ? (phase.heard ?? 0) : 0;
}

export function markSeen(campaign: Campaign, { what }: Extract<CampaignAction, { type: 'seen' }>): CampaignOutcome {
  const { phase, news, finds } = campaign;
  if (what !== 'part') return (what === 'news' ? news : finds).shift() ? done([]) : refuse('notNow');
  if (!isAtCourt(phase)) return refuse('notNow');
  phase.heard = partsHeard(campaign) + 1;
  return done([]);
}
