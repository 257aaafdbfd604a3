import { MONSTRINHOMON } from '../../../content/monstrinhomon';
import { t } from '../../../platform/language';
import { at } from '../../../rules/common/lists';
import { countOf, fightersOf } from '../../../rules/monstrinhomon';
import type { Art } from '../../../ui/art';
import { box } from '../../../ui/box';
import { announce } from '../../../ui/html/announce';
import type { Show } from '../show';
import type { BattleSource } from '../source';

function adviceFor({ players, battle, understood = [] }: BattleSource): [icon: Art, words: string] {
  const player = at(players, 0);
  const hasWoundUp = battle.foes.some(({ pattern }) => pattern?.steps.slice(0, pattern.taken).includes('windUp'));
  if (hasWoundUp && !understood.includes('windUp')) return ['icons:intent/windUp', t('battle.advice.answer')];
  const isRemedy = (item: string): boolean => MONSTRINHOMON.items[item]?.kind === 'heal';
  if (Object.keys(player.bag).some((item) => isRemedy(item) && countOf(player, item) > 0))
    return ['icons:action/bag', t('battle.advice.heal')];
  if (fightersOf(player).length === 1) return ['icons:menu/trader', t('battle.advice.recruit')];
  return ['icons:menu/shop', t('battle.advice.shop')];
}

/** After a loss, the one thing that would help most next time. */
export function advise({ dock, source, layout }: Show): void {
  const [icon, words] = adviceFor(source);
  const { x, y, width, height } = layout.tray;
  const tray = dock.openTray();
  tray.icon(x + 22, y + height / 2, icon);
  tray.label(box(x + 40, y + 3, width - 80, height - 6), words, {
    outlined: true,
    colour: 'gold',
    align: 'centre',
    valign: 'middle',
  });
  announce(words);
}
