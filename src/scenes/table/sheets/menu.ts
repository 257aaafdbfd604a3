import { t } from '../../../platform/language';
import { at } from '../../../rules/common/lists';
import { type Bout, type Config, hasTwoBattles, present } from '../../../rules/table';
import { portraitArt } from '../../../views/battle/assets';
import type { TableScreen } from '../screen';
import { button, type ButtonOptions, div, heading, paragraph, type Part } from '../../../ui/html/parts';
import { askFirst, Sheet } from '../../../ui/html/sheet';
import { toast } from '../../../ui/html/toast';
import { openPanel } from '../panel/panel';
import { openGroups } from './groups';
import { openMarks } from './marks';
import { openToday } from './today';

const ROLLS: readonly Config['rolls'][] = ['all', 'players', 'none'];

/** Every entry closes the menu first. */
function entry({ onPress, ...options }: ButtonOptions): HTMLElement {
  return button({
    ...options,
    onPress: () => {
      Sheet.closeAll();
      onPress();
    },
  });
}

function revive(host: TableScreen): void {
  if (!host.act({ type: 'revive' })) return;
  host.flair.sound('heal');
  toast(t('table.revived'), 'icons:item/pena');
}

function shelve(host: TableScreen): void {
  const put = (): unknown => host.act({ type: 'shelve' });
  if (host.group.shelved) askFirst(t('table.shelve'), [t('table.shelfIsFull')], t('table.shelve'), put);
  else put();
}

function endSitting(host: TableScreen): void {
  const { currentEncounter, shelved } = host.group;
  if (!hasTwoBattles(host.group)) return void host.act({ type: 'end' });
  const choice = (shelf: 'current' | 'shelved', bout: Bout | null): Part =>
    bout &&
    entry({
      id: `keep-${shelf}`,
      icon: portraitArt(at(bout.battle.foes, 0).monster),
      label: `${t(`table.shelf.${shelf}`)}: ${t(`table.kind.${bout.battle.kind}`)}`,
      onPress: () => host.act({ type: 'end', shelf }),
    });
  new Sheet({ id: 'which-battle', size: 'small', focus: 'close' }, () => ({
    title: t('table.endSitting'),
    body: [paragraph(t('table.whichBattleWaits')), choice('current', currentEncounter), choice('shelved', shelved)],
  }));
}

function sittingEntries(host: TableScreen): Part[] {
  const { group, room, table } = host;
  const deed = table.lastDeed;
  const isFighting = group.currentEncounter?.battle.result === null;
  const today = (): void => {
    // The child whose binder is open may be the one who leaves.
    host.binderPage = undefined;
    openToday(host);
  };
  return [
    entry({ id: 'mark', skin: 'go', icon: 'table:mark', label: t('table.mark'), onPress: () => openMarks(host) }),
    entry({
      id: 'undo',
      icon: 'table:undo',
      label: deed ? `${t('table.undo')}: ${t(`table.deed.${deed}`)}` : t('table.undo'),
      refusal: !deed && t('table.nothingToUndo'),
      onPress: () => host.undo(),
    }),
    room !== 'summary' && entry({ id: 'today', icon: 'table:children', label: t('table.whoIsHere'), onPress: today }),
    room !== 'summary' &&
      present(group).length > 0 &&
      entry({ id: 'revive', icon: 'icons:item/pena', label: t('table.revive'), onPress: () => revive(host) }),
    isFighting && entry({ id: 'shelve', icon: 'table:shelf', label: t('table.shelve'), onPress: () => shelve(host) }),
    room === 'battle' &&
      entry({
        id: 'stop',
        icon: 'icons:action/flee',
        label: t('table.stopBattle'),
        onPress: () => host.act({ type: 'leaveBattle' }),
      }),
    room === 'battle' &&
      entry({ id: 'end', icon: 'table:flag', label: t('table.endSitting'), onPress: () => endSitting(host) }),
  ];
}

function choices(host: TableScreen): Part[] {
  const { config } = host.group;
  const set = (changes: Partial<Config>) => (): void => {
    host.table.configure(changes);
    host.refresh();
  };
  return [
    heading(t('table.dice')),
    div(
      'columns three',
      ...ROLLS.map((rolls) =>
        button({
          id: `rolls-${rolls}`,
          skin: 'tile',
          label: t(`table.rolls.${rolls}`),
          on: config.rolls === rolls,
          onPress: set({ rolls }),
        }),
      ),
    ),
    button({
      id: 'calm',
      skin: 'card',
      icon: 'table:moon',
      label: t('table.calm'),
      on: config.calm,
      onPress: set({ calm: !config.calm }),
    }),
  ];
}

/** All that the therapist can do without a PIN. */
export function openMenu(host: TableScreen): void {
  new Sheet({ id: 'menu' }, () => ({
    title: t('table.menu'),
    body: [
      div(
        'columns three',
        ...(host.inSitting ? sittingEntries(host) : []),
        entry({ id: 'panel', icon: 'table:chart', label: t('table.panel'), onPress: () => openPanel(host) }),
        entry({ id: 'groups', icon: 'table:children', label: t('table.groups'), onPress: () => openGroups(host) }),
        entry({
          id: 'settings',
          icon: 'table:menu',
          label: t('shell.settings'),
          onPress: () => void host.scene.app.open('settings'),
        }),
        entry({ id: 'leave', icon: 'table:door', label: t('table.leave'), onPress: () => host.leave() }),
      ),
      ...(host.table.hasOpenGroup ? choices(host) : []),
    ],
  }));
}
