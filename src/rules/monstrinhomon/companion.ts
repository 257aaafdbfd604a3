import type { MonstrinhomonContent } from './content';
import { shareOf, xpToNext } from './formulas';
import { gainXp, type GrowthEvent } from './growth';
import type { Monster } from './monster';
import { owned, type Player } from './player';

export function heartsOf({ fondness = 0 }: Pick<Monster, 'fondness'>, { tuning }: MonstrinhomonContent): number {
  return tuning.companion.heartsAt.filter((needed) => fondness >= needed).length;
}

/** The companion's part in a fountain or a secret. One that fights gets less XP, since it has the battles too, and an easy road pays by its own level. */
export function shareWithCompanion(player: Player, roadLevel: number, content: MonstrinhomonContent): GrowthEvent[] {
  const companion = owned(player, player.companion);
  if (!companion) return [];
  const { watcherPercent, fighterPercent } = content.tuning.companion;
  companion.fondness = (companion.fondness ?? 0) + 1;
  const percent = companion.class === player.class ? fighterPercent : watcherPercent;
  return gainXp(companion, shareOf(xpToNext(Math.min(companion.level, roadLevel)), percent), content);
}
