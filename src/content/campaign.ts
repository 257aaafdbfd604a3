import type { CampaignContent } from '../rules/campaign/campaign';
import { MONSTRINHOMON } from './monstrinhomon';
import { PRODUCTS } from './products';
import { ROAD } from './road';

export const CAMPAIGN: CampaignContent = {
  mornings: ['morning-01'],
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
};
