import { done, refuse } from '../common/outcome';
import { restTeam } from '../monstrinhomon';
import { bestBasket } from '../morning/basket';
import { endingFor, markOnce, meansGuillotine } from '../morning/record';
import type { Level } from '../road/level';
import {
  actorWithId,
  battleToll,
  beatKeeper,
  callOffDuels,
  loseChallenge,
  takeUp,
  winChallenge,
} from '../road/returns';
import type { Road } from '../road/road';
import type { CampaignAction, CampaignOutcome } from './actions';
import { fight } from './battles';
import { chooseItem, deliver } from './breakfast';
import {
  mayBegin,
  mayLeaveMorning,
  recordOf,
  shopOf,
  type Campaign,
  type CampaignContent,
  type CampaignContext,
  type Phase,
  type PhaseNamed,
} from './campaign';
import { backToRoad, keepsCoins, leaveMorning, retryFromFountain, setOut, tick } from './journey';
import { manage } from './manage';
import { findStop, firstMorning, isFinished, morningsOf, type Pack } from './pack';
import { markSeen } from './seen';
import { hatchEgg } from './team-prizes';
import { challenge, leaveBout } from './tournament';

export function stepCampaign(campaign: Campaign, action: CampaignAction, context: CampaignContext): CampaignOutcome {
  const { road, phase } = campaign;
  if (phase.name === 'battle' && action.type === 'battle') return fight(campaign, phase.battle, action.action, context);
  if (action.type === 'manage') return manage(campaign, action.action, context.content);
  if (action.type === 'seen') return markSeen(campaign, action);
  if (action.type === 'leaveMorning' && mayLeaveMorning(campaign)) {
    leaveMorning(campaign);
    hatchEgg(campaign, context);
    return done([]);
  }
  return (
    (road ? stepAbroad(campaign, road, action, context) : stepAtCourt(campaign, action, context)) ?? refuse('notNow')
  );
}

/** Gives nothing for an action that does not belong to this phase. */
function stepAtCourt(
  campaign: Campaign,
  action: CampaignAction,
  context: CampaignContext,
): CampaignOutcome | undefined {
  const { phase } = campaign;
  if (phase.name === 'courtyard' && action.type === 'challenge') return challenge(campaign, action.rung, context);
  if (phase.name === 'order' && action.type === 'setOut') setOut(campaign, context);
  else if (phase.name === 'battle' && action.type === 'leaveBattle' && phase.battle.result) leaveBout(campaign, phase);
  else if (phase.name === 'verdict' && action.type === 'goOn') {
    restTeam(campaign.player);
    campaign.freshJunk = [];
    campaign.phase = afterVerdict(campaign, phase.stars, context.content);
    if (campaign.phase.name === 'guillotine') campaign.losses++;
  } else if (phase.name === 'ending' && action.type === 'goOn') {
    campaign.rungsWon ??= 0;
    campaign.phase = { name: 'courtyard' };
  } else if (phase.name === 'guillotine' && action.type === 'goOn') {
    campaign.phase = { name: 'order' };
  } else if (phase.name === 'courtyard' && action.type === 'beginMorning') {
    if (!mayBegin(campaign, action.morning, context.content.pack)) return refuse('morningClosed');
    campaign.morning = action.morning;
    campaign.losses = 0;
    delete campaign.duelLosses;
    campaign.phase = { name: 'order' };
  } else return undefined;
  return done([]);
}

function afterVerdict({ morning }: Campaign, stars: number, { pack }: CampaignContent): Phase {
  if (findStop(pack, morning)?.ending) return { name: 'ending', ending: endingFor(stars) };
  return { name: meansGuillotine(stars) ? 'guillotine' : 'courtyard' };
}

function stepAbroad(
  campaign: Campaign,
  road: Road,
  action: CampaignAction,
  context: CampaignContext,
): CampaignOutcome | undefined {
  const { phase, checkpoint } = campaign;
  const { content } = context;
  if (phase.name === 'road' && action.type === 'tick') return done(tick(campaign, road, action.input, context));
  if (phase.name === 'bakery') return stepBakery(campaign, road, phase, action, context);

  if (phase.name === 'battle' && action.type === 'leaveBattle' && phase.battle.result)
    leaveBattle(campaign, road, phase, context);
  else if (phase.name === 'road' && action.type === 'takeUp') takeUp(road, content.road.mishap.safetyTicks);
  else if (phase.name === 'bew' && action.type === 'leaveTavern') backToRoad(campaign, road, content);
  else if (['road', 'lost', 'finished'].includes(phase.name) && action.type === 'retry') {
    if (action.from === 'fountain' && checkpoint) retryFromFountain(campaign, checkpoint, context);
    else setOut(campaign, context);
  } else return undefined;
  return done([]);
}

function stepBakery(
  campaign: Campaign,
  road: Road,
  bakery: PhaseNamed<'bakery'>,
  action: CampaignAction,
  context: CampaignContext,
): CampaignOutcome | undefined {
  const { purse } = road.knight;
  const shop = shopOf(context);
  if (action.type === 'chooseItem') return chooseItem(bakery, action.item, purse, shop);
  if (action.type === 'chooseBest') bakery.basket = bestBasket(purse, shop);
  else if (action.type === 'leaveBakery') backToRoad(campaign, road, context.content);
  else if (action.type === 'deliver') deliver(campaign, bakery.basket, purse, context);
  else return undefined;
  return done([]);
}

function leaveBattle(
  campaign: Campaign,
  road: Road,
  { id, battle }: PhaseNamed<'battle'>,
  context: CampaignContext,
): void {
  const { level, content, assists } = context;
  if (battle.result === 'lost') {
    campaign.assisted ||= assists?.keepCoins ?? false;
    callOffDuels(road, level);
    loseChallenge(road, battleToll(road, level, keepsCoins(campaign, context)));
    restTeam(campaign.player);
  } else if (battle.result !== 'fled') {
    winChallenge(road, level, id);
    const { bosses, beaten } = recordOf(campaign);
    markOnce(actorWithId(road, level, id)?.kind === 'Boss' ? bosses : beaten, id);
  }
  backToRoad(campaign, road, content);
}

/** The Tavern has settled a match that was opened from the road, and the knight won it. */
export function winAtTavern({ phase, road }: Campaign, level: Level): void {
  if (phase.name === 'bew' && road) beatKeeper(road, level, phase.id);
}

/** A save on the road is good only for the map that it was made on. Returns true when the morning had to start again. */
export function fitToLevel(campaign: Campaign, level: Level): boolean {
  if (!campaign.road || campaign.road.levelHash === level.hash) return false;
  campaign.road = null;
  campaign.checkpoint = null;
  campaign.phase = { name: 'order' };
  return true;
}

/** For a game whose stop a newer pack has dropped: it goes on from the courtyard or, before any breakfast, from the start. */
export function fitToPack(campaign: Campaign, pack: Pack): void {
  if (findStop(pack, campaign.morning)) return;
  const finished = morningsOf(pack).findLast(({ id }) => isFinished(campaign.records, id));
  leaveMorning(campaign);
  campaign.morning = (finished ?? firstMorning(pack)).id;
  campaign.losses = 0;
  delete campaign.duelLosses;
  if (!finished) campaign.phase = { name: 'order' };
}
