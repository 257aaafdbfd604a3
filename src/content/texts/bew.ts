import type { Texts } from './texts';

export const bew = {} as const satisfies Texts;
