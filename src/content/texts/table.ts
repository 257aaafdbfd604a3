import type { Texts } from './texts';

export const table = {} as const satisfies Texts;
