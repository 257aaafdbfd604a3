import type { CampaignAction } from '../campaign/actions';
import type { Campaign, CampaignContext } from '../campaign/campaign';
import { noteBetterRun, noteGame, noteMeetings, noteMorning, type Chronicle } from '../campaign/chronicle';
import { findStop } from '../campaign/pack';
import { ERRAND_STARS } from '../morning/record';

const LOOK_EVERY_TICKS = 20;

/** Writes down what an action has just brought about. Returns true when the chronicle may have changed. */
export function chronicleAction(
  chronicle: Chronicle,
  campaign: Campaign,
  action: CampaignAction,
  context: CampaignContext,
  now: () => number,
): boolean {
  const { phase, road } = campaign;
  const { level, content } = context;
  if (action.type === 'tick' && phase.name === 'finished') {
    noteMorning(chronicle, campaign, { stars: ERRAND_STARS, change: 0, ticks: phase.ticks }, now(), context);
    return true;
  }
  if (action.type === 'tick')
    return road !== null && road.tick % LOOK_EVERY_TICKS === 0 && noteMeetings(chronicle, road, level);
  if (!findStop(content.pack, campaign.morning)) return false;
  if (action.type === 'deliver' && phase.name === 'verdict') {
    const date = now();
    noteMorning(chronicle, campaign, phase, date, context);
    noteBetterRun(chronicle, campaign, date, content);
  } else if (action.type === 'goOn' && phase.name === 'ending')
    noteGame(chronicle, campaign, phase.ending, now(), content);
  else return false;
  return true;
}
