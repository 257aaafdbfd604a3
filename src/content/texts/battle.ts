import type { Texts } from './texts';

export const battle = {} as const satisfies Texts;
