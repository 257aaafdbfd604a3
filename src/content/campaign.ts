import type { CampaignContent } from '../rules/campaign/campaign';
import { MONSTRINHOMON } from './monstrinhomon';
import { MORNINGS } from './mornings';
import { PRODUCTS } from './products';
import { ROAD } from './road';

export const CAMPAIGN: CampaignContent = {
  mornings: MORNINGS.map(({ name }) => name),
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
