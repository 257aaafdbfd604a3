import { lookUp } from '../common/lists';
import { pick, type Random } from '../common/random';
import type { MonstrinhomonContent } from './content';
import { newMonster } from './monster';
import type { NewsOf } from './news';
import { adopt, fightersOf, type Player } from './player';

/** One of the player's class, as strong as his best, of a rarity that the region has. What the album lacks comes first. */
export function hatch(
  player: Player,
  region: string,
  random: Random,
  content: MonstrinhomonContent,
): NewsOf<'hatched'> {
  const rarities: Record<string, number> = lookUp(content.regions, region).rarityPercent;
  const all = Object.entries(content.species)
    .filter(([, { role, class: classId, rarity }]) => role === 'wild' && classId === player.class && rarities[rarity])
    .map(([id]) => id);
  const missing = all.filter((id) => !player.album.caught.includes(id));
  const level = Math.max(content.tuning.start.level, ...fightersOf(player).map((fighter) => fighter.level));
  const monster = newMonster(pick(random, missing.length > 0 ? missing : all), level, content);
  const home = adopt(player, monster);
  return { type: 'hatched', monster: { ...monster }, home, newSpecies: missing.length > 0 };
}
