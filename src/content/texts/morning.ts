import type { Texts } from './texts';

export const morning = {} as const satisfies Texts;
