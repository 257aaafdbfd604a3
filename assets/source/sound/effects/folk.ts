import type { Bank } from './kit';

export const folk: Bank = {};
