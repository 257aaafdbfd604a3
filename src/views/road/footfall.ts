import type { Sound } from '../../platform/mixer';
import { beltOf } from '../../rules/road/ground';
import { Terrain } from '../../rules/road/level';
import type { ArtUnder } from '../../ui/art-name';

interface Footfall {
  sound: Sound;
  rate: number;
  dust?: ArtUnder<'effects:fx/'>;
}

/** Ice hisses and sprays, and a conveyor's slats knock and raise no dust. */
export function footfallOn(terrain: number): Footfall {
  if (terrain === Terrain.ice) return { sound: 'glide', rate: 1.4, dust: 'spray' };
  return beltOf(terrain) === 0 ? { sound: 'step', rate: 1, dust: 'dustRun' } : { sound: 'climb', rate: 0.75 };
}
