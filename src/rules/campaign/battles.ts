// How the campaign's battles differ from the book's bare ones.
import { refuse } from '../common/outcome';
import { nextSeed } from '../common/random';
import {
  refusalOf,
  startBattle,
  stepBattle,
  type Battle,
  type BattleAction,
  type BattleEvent,
  type BattleOptions,
  type Encounter,
  type Intent,
} from '../monstrinhomon';
import type { CampaignOutcome } from './actions';
import type { Campaign, CampaignContext } from './campaign';

/** His first battle is gentle, and so is every wild until he has a second monstrinho. */
function isBeginning({ player }: Campaign, { kind }: Encounter): boolean {
  return player.joined === 1 && (kind === 'wild' || player.album.seen.length === 1);
}

export function battleOptions(
  campaign: Campaign,
  encounter: Encounter,
  assists?: CampaignContext['assists'],
): BattleOptions {
  return { patterns: true, gentle: assists?.gentleBattles || isBeginning(campaign, encounter) };
}

export function beginBattle(
  campaign: Campaign,
  encounter: Encounter,
  { content, assists }: CampaignContext,
  more: BattleOptions = {},
): Battle {
  const options = { ...battleOptions(campaign, encounter, assists), ...more };
  return startBattle([campaign.player], encounter, nextSeed(campaign.random), content.monstrinhomon, options).battle;
}

/** The picture that an event shows him to have understood. */
function understood(event: BattleEvent): Intent | undefined {
  if (event.type === 'answered') return event.intent;
  if (event.type === 'hit' && event.twist === 'opening') return 'open';
  // He let a guard come to nothing.
  return event.type === 'intentPlayed' && event.intent === 'guard' && event.targets.length === 0 ? 'guard' : undefined;
}

/** Settings that are changed in the middle of a battle count from its next action, though a gentle one stays so. */
export function fight(
  campaign: Campaign,
  battle: Battle,
  action: BattleAction,
  { content, assists }: CampaignContext,
): CampaignOutcome {
  const players = [campaign.player];
  const refusal = refusalOf({ battle, players, content: content.monstrinhomon }, action);
  if (refusal) return refuse(refusal);
  battle.enteredRolls = assists?.realDie ? 'players' : 'none';
  if (assists?.gentleBattles) {
    battle.gentle = true;
    campaign.assisted = true;
  }
  const outcome = stepBattle(battle, players, action, content.monstrinhomon);
  for (const intent of outcome.ok ? outcome.events.map(understood) : [])
    if (intent && !campaign.understood?.includes(intent)) (campaign.understood ??= []).push(intent);
  return outcome;
}
