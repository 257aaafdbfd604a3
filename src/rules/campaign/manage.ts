import { refuse } from '../common/outcome';
import { stepManage, type ManageAction } from '../monstrinhomon';
import type { CampaignOutcome } from './actions';
import type { Campaign, CampaignContent } from './campaign';
import { talentOf } from './journey';

const ANYWHERE: readonly ManageAction['type'][] = ['reorder', 'rename', 'useItem'];
/** The morning from which the trader has his gift ready. */
const GIFT_MORNING = 3;

/** The shop, the trader and the box are in the courtyard. A fountain lets him change companion. */
export function mayManage(campaign: Campaign, type: ManageAction['type'], content: CampaignContent): boolean {
  const { phase, road, records } = campaign;
  if (phase.name === 'courtyard')
    return type !== 'takeGift' || Boolean(records[content.mornings[GIFT_MORNING - 2] ?? '']?.stars);
  if (phase.name !== 'road') return false;
  return ANYWHERE.includes(type) || (type === 'chooseCompanion' && road?.offer?.verb === 'team');
}

export function manage(campaign: Campaign, action: ManageAction, content: CampaignContent): CampaignOutcome {
  if (!mayManage(campaign, action.type, content)) return refuse('notHere');
  const outcome = stepManage(campaign.player, action, content.monstrinhomon);
  if (campaign.road) campaign.road.knight.talent = talentOf(campaign, content);
  return outcome;
}
