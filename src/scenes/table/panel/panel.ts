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

function showPanel(host: TableScreen, wanted: Tab): void {
  const history = new HistoryTab(host);
  let current = wanted;
  const stopWatching = watchForAbsence(() => {
    if (host.table.desk.pin === null) return;
    panel.closeAbove();
    panel.close();
    toast(t('table.locked'), 'ui:lock');
  });
  const onClosed = (): void => {
    stopWatching();
    history.forget();
  };
  const panel: Sheet = new Sheet({ id: 'panel', size: 'full', focus: `tab-${wanted}`, onClosed }, (sheet) => {
    const { hasOpenGroup } = host.table;
    const tabs: Tab[] = hasOpenGroup ? ['history', 'children', 'objectives', 'records'] : ['records'];
    if (!hasOpenGroup) current = 'records';
    if (current !== 'history') history.forget();
    const draw: Record<Tab, () => Part[]> = {
      history: () => history.draw(sheet),
      children: () => childrenTab(host, sheet),
      objectives: () => objectivesTab(host),
      records: () => recordsTab(host, sheet),
    };
    const turnTo = (tab: Tab) => (): void => {
      current = tab;
      sheet.scrollToTop();
    };
    return {
      title: hasOpenGroup ? `${t('table.panel')} • ${cut(host.group.name, 40)}` : t('table.panel'),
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
export function openPanel(host: TableScreen, tab: Tab = 'history'): void {
  behindPin(host, () => showPanel(host, tab));
}
