// The campaign's side of the road: setting out, what the road's events mean beyond it, and starting again.
import { clamp, lookUp } from '../common/lists';
import { nextSeed } from '../common/random';
import { canFight, companionClass, drawSpecies, drillNews, raiseTeam, restTeam } from '../monstrinhomon';
import { markOnce, recordErrand } from '../morning/record';
import { markTrail } from '../morning/trail';
import type { RoadEvent } from '../road/events';
import type { Birthplace } from '../road/kind';
import type { RoadInput } from '../road/knight/body';
import type { Talent } from '../road/knight/knight';
import type { Level } from '../road/level';
import { hasLost, refill } from '../road/purse';
import { callOffDuels, dismissBeaten, recallDuels, resume, sendToHaven } from '../road/returns';
import { startRoad, stepRoad, type Road } from '../road/road';
import { SUB } from '../road/space';
import { beginBattle } from './battles';
import { errandOf, recordOf, type Campaign, type CampaignContent, type CampaignContext } from './campaign';
import { findStop, isFinished, morningsOf, type Stop } from './pack';
import { cheerCompanion, payForBestTime } from './team-prizes';

/** Foes whose level the map leaves open are this far under the team's. */
const FOE_LEVELS_UNDER = 1;

/** None works on an errand, whose times are the same for every class. */
export function talentOf(campaign: Campaign, content: CampaignContent): Talent | null {
  if (errandOf(campaign, content)) return null;
  const companion = companionClass(campaign.player, content.monstrinhomon);
  return companion && content.talents[companion];
}

/** The level that a map raises the team to. One outside the pack may borrow a morning's by its `number`. */
export function teamLevelOf({ level, content }: CampaignContext): number {
  const { pack, monstrinhomon } = content;
  const stop = findStop(pack, level.name) ?? morningsOf(pack)[level.morning.number - 1];
  return stop?.teamLevel ?? lookUp(monstrinhomon.regions, level.morning.region).teamLevel;
}

function foeCaster(campaign: Campaign, context: CampaignContext): Birthplace['castFoe'] {
  const { monstrinhomon } = context.content;
  const { region } = context.level.morning;
  const here = lookUp(monstrinhomon.regions, region);
  const { foeLevels } = here;
  const usualLevel = clamp(teamLevelOf(context) - FOE_LEVELS_UNDER, foeLevels.min, foeLevels.max);
  const alreadyMet = [...campaign.player.album.caught];
  return (wanted, level) => {
    const species = wanted === 'any' ? drawSpecies(campaign.random, region, monstrinhomon, alreadyMet) : wanted;
    alreadyMet.push(species);
    const asBoss = [here, ...Object.values(monstrinhomon.regions)].find(({ boss }) => boss.species === species);
    return { species, level: level || (asBoss?.boss.level ?? usualLevel) };
  };
}

/** Starting again brings back the coins, but nobody who would pay XP, a prize or a catch a second time. */
function beatenSoFar({ records, morning }: Campaign): number[] {
  const { bosses = [], beaten = [] } = records[morning] ?? {};
  return [...bosses, ...beaten];
}

export function setOut(campaign: Campaign, context: CampaignContext): void {
  const { level, content } = context;
  const growth = raiseTeam(campaign.player, teamLevelOf(context), content.monstrinhomon);
  campaign.news.push(...drillNews(growth, campaign.player));
  restTeam(campaign.player);
  campaign.road = startRoad(level, {
    seed: nextSeed(campaign.random),
    purse: level.morning.allowance,
    talent: talentOf(campaign, content),
    castFoe: foeCaster(campaign, context),
  });
  dismissBeaten(campaign.road, level, beatenSoFar(campaign));
  recallDuels(campaign.road, level, campaign.duelLosses);
  campaign.checkpoint = null;
  campaign.trail = [];
  campaign.assisted = false;
  campaign.phase = { name: 'road' };
}

/** Only the road and the purse go back, and the purse to at least half the allowance. */
export function retryFromFountain(campaign: Campaign, checkpoint: Road, { level, content }: CampaignContext): void {
  const road = structuredClone(checkpoint);
  callOffDuels(road, level);
  recallDuels(road, level, campaign.duelLosses);
  refill(road.knight, level.morning.allowance);
  road.knight.talent = talentOf(campaign, content);
  restTeam(campaign.player);
  dismissBeaten(road, level, beatenSoFar(campaign));
  sendToHaven(road);
  campaign.road = road;
  backToRoad(campaign, road, content);
}

/** Gives up the road and the purse. All that a retry keeps is kept. */
export function leaveMorning(campaign: Campaign): void {
  restTeam(campaign.player);
  campaign.road = null;
  campaign.checkpoint = null;
  campaign.trail = [];
  campaign.freshJunk = [];
  campaign.phase = { name: 'courtyard' };
}

export function backToRoad(campaign: Campaign, road: Road, content: CampaignContent): void {
  resume(road, content.road.mishap.safetyTicks);
  campaign.phase = { name: 'road' };
}

/** On an errand a mishap costs only time. */
export function keepsCoins(campaign: Campaign, { assists, content }: CampaignContext): boolean {
  return Boolean(assists?.keepCoins || errandOf(campaign, content));
}

function finishErrand(campaign: Campaign, errand: Stop, { tick: ticks, knight }: Road, { morning }: Level): void {
  const record = recordOf(campaign);
  const bestBefore = record.stars > 0 ? record.ticks : 0;
  const before = { ...record };
  const banked = recordErrand(record, ticks, knight.purse - morning.allowance, campaign.assisted);
  payForBestTime(campaign, errand, before);
  campaign.player.coins += banked;
  campaign.phase = { name: 'finished', ticks, bestBefore, banked };
}

export function tick(campaign: Campaign, road: Road, input: RoadInput, context: CampaignContext): RoadEvent[] {
  const { slowGame = false, keepCoins = false } = context.assists ?? {};
  const isOnErrand = errandOf(campaign, context.content) !== undefined;
  campaign.assisted ||= slowGame || (keepCoins && !isOnErrand);
  const events = stepRoad(road, input, {
    level: context.level,
    content: context.content.road,
    keepsCoins: keepsCoins(campaign, context),
    knowsTheWay: isOnErrand && isFinished(campaign.records, campaign.morning),
  });
  const { x, y } = road.knight.body;
  markTrail(campaign.trail, road.tick, Math.round(x / SUB), Math.round(y / SUB));
  for (const event of events) {
    follow(campaign, road, event, context);
    const isShared = event.type === 'fountainReached' || event.type === 'secretFound';
    const cheer = isShared && cheerCompanion(campaign, event.id, teamLevelOf(context), context);
    if (cheer) events.push(cheer);
  }
  return events;
}

function follow(campaign: Campaign, road: Road, event: RoadEvent, context: CampaignContext): void {
  const { level, content } = context;
  const { player } = campaign;
  // Whatever else happened in the tick that took the last coin, the morning is lost.
  if (hasLost(road) && event.type !== 'morningLost') return;
  switch (event.type) {
    case 'morningLost':
      campaign.losses++;
      campaign.phase = { name: 'lost' };
      break;
    case 'fountainReached':
      restTeam(player);
      campaign.checkpoint = structuredClone(road);
      break;
    case 'duelLost':
      campaign.duelLosses = { ...campaign.duelLosses, [event.id]: event.losses };
      break;
    case 'secretFound':
      markOnce(recordOf(campaign).secrets, event.id);
      break;
    case 'goodBought':
      if (event.useless) addJunk(campaign, event.good);
      break;
    case 'frogCaught':
      addJunk(campaign, 'frog');
      break;
    case 'battleWanted': {
      if (!canFight(player)) break;
      const { kind, foes, advantage: wornPercent } = event.challenge;
      const encounter = { kind, foes, region: level.morning.region };
      const battle = beginBattle(campaign, encounter, context, { wornPercent });
      campaign.phase = { name: 'battle', id: event.id, battle };
      break;
    }
    case 'bewWanted':
      campaign.phase = { name: 'bew', id: event.id, keeper: event.keeper };
      break;
    case 'bakeryEntered': {
      const errand = errandOf(campaign, content);
      if (errand) finishErrand(campaign, errand, road, level);
      else campaign.phase = { name: 'bakery', basket: [] };
      break;
    }
  }
}

function addJunk(campaign: Campaign, good: string): void {
  campaign.junk[good] = (campaign.junk[good] ?? 0) + 1;
  if (!campaign.freshJunk.includes(good)) campaign.freshJunk.push(good);
}
