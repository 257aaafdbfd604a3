import shipped from '#campaign-pack';
import type { CampaignContent } from '../rules/campaign/campaign';
import { morningsOf, type Pack } from '../rules/campaign/pack';
import { MONSTRINHOMON } from './monstrinhomon';
import { PRODUCTS } from './products';
import { ROAD } from './road';
import { TOURNAMENT } from './tournament';

/** The level of the knights' school, which is no stop of the campaign. */
export const TUTORIAL = 'tutorial';

/** The game as it is played along any pack's stops. */
export function campaignOf(pack: Pack): CampaignContent {
  return {
    pack,
    mornings: morningsOf(pack).map(({ id }) => id),
    talents: {
      guerreiro: 'guard',
      mago: 'mirror',
      curandeiro: 'mend',
      barbaro: 'smash',
      ladino: 'lockpick',
      bardo: 'dance',
      cacador: 'aim',
      animalista: 'secondJump',
    },
    products: PRODUCTS,
    road: ROAD,
    monstrinhomon: MONSTRINHOMON,
    tournament: [],
  };
}

export const CAMPAIGN: CampaignContent = { ...campaignOf(shipped), tournament: TOURNAMENT };
