import { CAMPAIGN } from '../content/campaign';
import type { CampaignAction } from '../rules/campaign/actions';
import type { Campaign } from '../rules/campaign/campaign';
import { noteBetterRun, noteGame, noteMeetings, noteMorning, type Chronicle } from '../rules/campaign/chronicle';
import { findStop } from '../rules/campaign/pack';
import type { Level } from '../rules/road/level';

const LOOK_EVERY_TICKS = 20;

/** Writes down what an action has just brought about. Returns true when the chronicle may have changed. */
export function chronicleAction(
  chronicle: Chronicle,
  campaign: Campaign,
  action: CampaignAction,
  level: Level,
  now: () => number,
): boolean {
  const { phase, road } = campaign;
  if (action.type === 'tick')
    return road !== null && road.tick % LOOK_EVERY_TICKS === 0 && noteMeetings(chronicle, road, level);
  if (!findStop(CAMPAIGN.pack, campaign.morning)) return false;
  if (action.type === 'deliver' && phase.name === 'verdict') {
    const date = now();
    noteMorning(chronicle, campaign, phase, date, CAMPAIGN);
    noteBetterRun(chronicle, campaign, date, CAMPAIGN);
  } else if (action.type === 'goOn' && phase.name === 'ending')
    noteGame(chronicle, campaign, phase.ending, now(), CAMPAIGN);
  else return false;
  return true;
}
