import { t } from '../../../platform/language';
import { cut } from '../../../ui/lettering';
import type { TableScreen } from '../screen';
import { button, type Part } from '../../../ui/html/parts';
import { Sheet } from '../../../ui/html/sheet';
import { toast } from '../../../ui/html/toast';
import { childrenTab } from './children';
import { HistoryTab } from './history';
import { watchForAbsence } from './lock';
import { objectivesTab } from './objectives';
import { behindPin } from './pin';
import { recordsTab } from './records';
import './panel.css';

const ICONS = {
  history: 'table:chart',
  children: 'table:children',
  objectives: 'table:mark',
  records: 'table:shelf',
} as const;
type Tab = keyof typeof ICONS;

function showPanel(screen: TableScreen, wanted: Tab): void {
  const history = new HistoryTab(screen);
  let current = wanted;
  const stopWatching = watchForAbsence(() => {
    if (screen.table.desk.pin === null) return;
    panel.closeAbove();
    panel.close();
    toast(t('table.locked'), 'ui:lock');
  });
  const onClosed = (): void => {
    stopWatching();
    history.forget();
  };
  const panel: Sheet = new Sheet({ id: 'panel', size: 'full', focus: `tab-${wanted}`, onClosed }, (sheet) => {
    const { hasOpenGroup } = screen.table;
    const tabs: Tab[] = hasOpenGroup ? ['history', 'children', 'objectives', 'records'] : ['records'];
    if (!hasOpenGroup) current = 'records';
    if (current !== 'history') history.forget();
    const draw: Record<Tab, () => Part[]> = {
      history: () => history.draw(sheet),
      children: () => childrenTab(screen, sheet),
      objectives: () => objectivesTab(screen),
      records: () => recordsTab(screen, sheet),
    };
    const turnTo = (tab: Tab) => (): void => {
      current = tab;
      sheet.scrollToTop();
    };
    return {
      title: hasOpenGroup ? `${t('table.panel')} • ${cut(screen.group.name, 40)}` : t('table.panel'),
      body: draw[current](),
      foot: tabs.map((tab) =>
        button({
          id: `tab-${tab}`,
          icon: ICONS[tab],
          label: t(`table.${tab}`),
          skin: tab === current ? 'go' : 'plain',
          on: tab === current,
          onPress: turnTo(tab),
        }),
      ),
    };
  });
}

/** The therapist's own pages, behind the PIN. With one, they close by themselves when she is away. */
export function openPanel(screen: TableScreen, tab: Tab = 'history'): void {
  behindPin(screen, () => showPanel(screen, tab));
}
