import type { Texts } from './texts';

export const kingdom = {} as const satisfies Texts;
