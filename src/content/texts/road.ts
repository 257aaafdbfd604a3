import type { Texts } from './texts';

export const road = {} as const satisfies Texts;
