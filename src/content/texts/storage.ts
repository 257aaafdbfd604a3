import type { Texts } from './texts';

export const storage = {} as const satisfies Texts;
