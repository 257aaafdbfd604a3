// A setback is said before it comes, and can be tried again.
import { TABLE } from '../../../content/table';
import { t } from '../../../platform/language';
import { at } from '../../../rules/common/lists';
import { retriers, type Setback } from '../../../rules/table';
import { button, div, paragraph } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { Sheet } from '../../../ui/html/sheet';
import { smallArt } from '../../../views/battle/assets';
import type { TableScreen } from '../screen';
import { childArt } from '../words';
import { sittingTools } from './marks';

/** `name` is of the child to be rescued. */
export function announceSetback(screen: TableScreen, setback: Setback, name: string, start: () => void): void {
  const { getawayRounds, giant } = TABLE.setbacks;
  const words = t(`together.warning.${setback}`, { name, rounds: setback === 'giant' ? giant.rounds : getawayRounds });
  screen.say(words);
  new Sheet({ id: 'setback', size: 'small', focus: 'ready' }, () => ({
    title: t(`together.setback.${setback}`),
    body: [
      div(
        'line centre',
        picture(`journey:setback/${setback}`, 3),
        picture('ui:arrow/right', 2),
        picture(setback === 'rescue' ? 'journey:lift' : 'journey:again', 3),
      ),
      paragraph(words),
    ],
    foot: [button({ id: 'ready', skin: 'go', label: t('together.ready'), onPress: start })],
  }));
}

export function tryAgain(screen: TableScreen): void {
  Sheet.closeAll();
  screen.act({ type: 'retry' });
}

export function offerRetry(screen: TableScreen): void {
  const { retry } = screen.group;
  const children = retriers(screen.group);
  if (!retry || children.length === 0) return;
  const words = t(`together.retryHint.${retry.encounter.kind}`);
  screen.say(`${t('together.tryAgainAsk')} ${words}`);
  new Sheet({ id: 'retry', size: 'small', focus: 'retry' }, (sheet) => ({
    title: t('together.tryAgainAsk'),
    tools: sittingTools(screen),
    body: [
      div(
        'row centre',
        ...children.map((child) => picture(childArt(child, 'face'))),
        picture('journey:skill/again'),
        picture(smallArt({ monsterId: at(retry.encounter.foes, 0).species })),
      ),
      paragraph(words),
    ],
    foot: [
      button({ id: 'later', label: t('table.notNow'), onPress: () => sheet.close() }),
      button({
        id: 'retry',
        skin: 'go',
        icon: 'journey:again',
        label: t('together.tryAgain'),
        onPress: () => tryAgain(screen),
      }),
    ],
  }));
}
