import type { Pack } from '../../lib/pack';
import { speciesPacks, type Species } from '../rig';
import type { Drawing } from '../rig/species';
import { roadBoss } from './miniature';

/** The rig wants a road picture at least as tall as a boss's feet. */
const BLANK = '.. .. .. ..';

/** The rig's packs, with each boss's road animations redrawn from its battle drawing. */
export function packsWithBosses(
  name: string,
  others: readonly Species[],
  bosses: Record<string, Drawing>,
): Map<string, Pack> {
  const asSpecies = Object.entries(bosses).map(([id, look]): Species => ({ id, look, boss: true, road: BLANK }));
  const packs = speciesPacks(name, [...others, ...asSpecies]);
  for (const [id, look] of Object.entries(bosses)) {
    const sprites = packs.get(`species-${id}`)!.sprites!;
    for (const [move, animation] of Object.entries(roadBoss(look))) sprites[`${id}/small/${move}`] = animation;
  }
  return packs;
}
