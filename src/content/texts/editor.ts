import type { Texts } from './texts';

export const editor = {} as const satisfies Texts;
