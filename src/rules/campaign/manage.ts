import { refuse } from '../common/outcome';
import { stepManage, type ManageAction } from '../monstrinhomon';
import type { CampaignOutcome } from './actions';
import type { Campaign, CampaignContent } from './campaign';
import { talentOf } from './journey';
import { isFinished } from './pack';

const ANYWHERE: readonly ManageAction['type'][] = ['reorder', 'rename', 'dye', 'useItem'];
/** The trader has his gift ready after this many mornings, or after the last of a shorter pack. */
const MORNINGS_BEFORE_GIFT = 2;

/** The shop, the trader and the box are in the courtyard. A fountain lets him change companion. */
export function mayManage(campaign: Campaign, type: ManageAction['type'], content: CampaignContent): boolean {
  const { phase, road, records } = campaign;
  const earnsGift = content.mornings.slice(0, MORNINGS_BEFORE_GIFT).at(-1) ?? '';
  if (phase.name === 'courtyard') return type !== 'takeGift' || isFinished(records, earnsGift);
  if (phase.name !== 'road') return false;
  return ANYWHERE.includes(type) || (type === 'chooseCompanion' && road?.offer?.verb === 'team');
}

export function manage(campaign: Campaign, action: ManageAction, content: CampaignContent): CampaignOutcome {
  if (!mayManage(campaign, action.type, content)) return refuse('notHere');
  const outcome = stepManage(campaign.player, action, content.monstrinhomon);
  if (campaign.road) campaign.road.knight.talent = talentOf(campaign, content);
  return outcome;
}
