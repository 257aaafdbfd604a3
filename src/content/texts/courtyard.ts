import type { Texts } from './texts';

export const courtyard = {} as const satisfies Texts;
