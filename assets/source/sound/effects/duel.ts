import type { Bank } from './kit';

export const duel: Bank = {};
