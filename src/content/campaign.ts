import type { CampaignContent } from '../rules/campaign/campaign';
import { MONSTRINHOMON } from './monstrinhomon';
import { PRODUCTS } from './products';
import { ROAD } from './road';

export const CAMPAIGN: CampaignContent = {
  mornings: Array.from({ length: 12 }, (_, index) => `morning-${String(index + 1).padStart(2, '0')}`),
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
