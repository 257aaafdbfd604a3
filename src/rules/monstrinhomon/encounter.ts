import { z } from 'zod';
import { at, lookUp, sum } from '../common/lists';
import { pick, type Random, roll } from '../common/random';
import type { Rarity } from './classes';
import { Level, type MonstrinhomonContent } from './content';

export const MAX_SEATS = 6;

export const EncounterKind = z.enum(['wild', 'trainer', 'boss']);
export type EncounterKind = z.infer<typeof EncounterKind>;

export const Encounter = z.strictObject({
  kind: EncounterKind,
  foes: z
    .array(z.strictObject({ species: z.string(), level: Level }))
    .min(1)
    .max(MAX_SEATS),
  region: z.string(),
});
export type Encounter = z.infer<typeof Encounter>;

/** The species that roam a region in the open. */
export function wildSpecies(region: string, rarity: Rarity, content: MonstrinhomonContent): string[] {
  return Object.keys(content.species).filter((id) => {
    const species = lookUp(content.species, id);
    return species.rarity === rarity && species.role === 'wild' && species.regions.includes(region);
  });
}

/** A species at the region's odds of rarity. Within that rarity, one not yet `caught` comes first. */
export function drawSpecies(
  random: Random,
  region: string,
  content: MonstrinhomonContent,
  caught: readonly string[] = [],
): string {
  const { comum, incomum } = lookUp(content.regions, region).rarityPercent;
  const drawn = roll(random, 1, 100);
  const rarity = drawn <= comum ? 'comum' : drawn <= comum + incomum ? 'incomum' : 'raro';
  const all = wildSpecies(region, rarity, content);
  const missing = all.filter((species) => !caught.includes(species));
  return pick(random, missing.length > 0 ? missing : all);
}

interface EncounterRequest {
  kind: EncounterKind;
  region: string;
  /** Every foe's level. Without it a boss has its own, and the others are drawn from the region's range. */
  level?: number;
  /** At the Table a trainer brings one for each player. Left out, he brings the campaign's few. */
  players?: number;
  caught?: readonly string[];
}

export function drawEncounter(random: Random, request: EncounterRequest, content: MonstrinhomonContent): Encounter {
  const { kind, region, level, players = content.tuning.trainer.soloFoes, caught } = request;
  const { boss, foeLevels } = lookUp(content.regions, region);
  if (kind === 'boss') return { kind, region, foes: [{ species: boss.species, level: level ?? boss.level }] };

  const foes = Array.from({ length: kind === 'wild' ? 1 : players }, () => ({
    species: drawSpecies(random, region, content, caught),
    level: level ?? roll(random, foeLevels.min, foeLevels.max),
  }));
  return { kind, region, foes };
}

/** What suits fighters of these levels at the Table: foes a little under their mean, at the nearest region's rates. */
export function suggestEncounter(
  random: Random,
  kind: EncounterKind,
  levels: readonly number[],
  content: MonstrinhomonContent,
): Encounter {
  const mean = Math.floor(sum(levels) / levels.length);
  const level = Math.max(1, mean - content.tuning.tableLevelsUnder[kind]);
  const regions = Object.entries(content.regions);
  const [region] = regions.find(([, { boss }]) => level <= boss.level) ?? at(regions, regions.length - 1);
  return drawEncounter(random, { kind, region, level, players: levels.length }, content);
}
