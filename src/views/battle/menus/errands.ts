// What more than one page of a turn offers.
import { MONSTRINHOMON } from '../../../content/monstrinhomon';
import { t } from '../../../platform/language';
import { lookUp } from '../../../rules/common/lists';
import { isLowOnHp, type ItemChoice, type Menu, seatSlot } from '../../../rules/monstrinhomon';
import type { Show } from '../show';
import { refusalWords } from '../words';
import type { Errand, Turn } from './company';

export function named(id: 'capture' | 'bag' | 'swap' | 'flee'): Pick<Errand, 'id' | 'name' | 'icon'> {
  return { id, name: t(`battle.${id}`), icon: `icons:action/${id}` };
}

export function fleeErrand({ menu: { flee }, answer }: Turn): Errand {
  return {
    ...named('flee'),
    hint: t('battle.fleeHint', { percent: flee.percent }),
    refusal: refusalWords(flee.refusal),
    onChosen: () => answer(flee.action),
  };
}

export function isRemedy({ item }: ItemChoice): boolean {
  return lookUp(MONSTRINHOMON.items, item).kind === 'heal';
}

/** What would heal a fighter that is low. */
export function wantedRemedy({ arena }: Show, { seat, items }: Menu): ItemChoice | undefined {
  const { hp, hpMax } = arena.card(seatSlot(seat)).monster;
  return isLowOnHp(hp, hpMax) ? items.find((choice) => !choice.refusal && isRemedy(choice)) : undefined;
}
