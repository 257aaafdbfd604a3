import type { Texts } from './texts';

export const menu = { table: ['Table', 'Mesa'] } as const satisfies Texts;
