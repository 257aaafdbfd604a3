import { z } from 'zod';

export const CLASS_IDS = [
  'guerreiro',
  'mago',
  'curandeiro',
  'barbaro',
  'ladino',
  'bardo',
  'cacador',
  'animalista',
] as const;
export const ClassId = z.enum(CLASS_IDS);
export type ClassId = z.infer<typeof ClassId>;

export const RARITIES = ['comum', 'incomum', 'raro', 'mistico', 'lendario'] as const;
export const Rarity = z.enum(RARITIES);
export type Rarity = z.infer<typeof Rarity>;

/** 1 with the advantage, -1 against it. */
export type Advantage = -1 | 0 | 1;

const BEATS: Readonly<Record<ClassId, ClassId | null>> = {
  guerreiro: 'ladino',
  ladino: 'mago',
  mago: 'barbaro',
  barbaro: 'cacador',
  cacador: 'bardo',
  bardo: 'curandeiro',
  curandeiro: 'guerreiro',
  animalista: null,
};

export function advantageOf(attacker: ClassId, defender: ClassId): Advantage {
  if (BEATS[attacker] === defender) return 1;
  return BEATS[defender] === attacker ? -1 : 0;
}
