import type { ViewNeeds } from '../view';

export const WORKS = { atlases: ['works'], sounds: ['works'] } as const satisfies ViewNeeds;
