import type { Bank } from './kit';

export const works: Bank = {};
