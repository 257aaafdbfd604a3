import { CAMPAIGN } from './campaign';

export const MORNINGS = CAMPAIGN.mornings.map((name) => ({ name }));
export { TUTORIAL } from './campaign';
