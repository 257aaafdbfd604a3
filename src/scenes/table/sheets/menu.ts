import { t } from '../../../platform/language';
import { at } from '../../../rules/common/lists';
import { type Bout, type Config, hasTwoBattles, present } from '../../../rules/table';
import { portraitArt } from '../../../views/battle/assets';
import type { TableScreen } from '../screen';
import { button, type ButtonOptions, div, heading, paragraph, type Part } from '../../../ui/html/parts';
import { askFirst, Sheet } from '../../../ui/html/sheet';
import { toast } from '../../../ui/html/toast';
import { openPanel } from '../panel/panel';
import { closeWith } from './closing';
import { openGroups } from './groups';
import { openMarks } from './marks';
import { openProgramme } from './programme';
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

function revive(screen: TableScreen): void {
  if (!screen.act({ type: 'revive' })) return;
  screen.flair.sound('heal');
  toast(t('table.revived'), 'icons:item/pena');
}

function shelve(screen: TableScreen): void {
  const put = (): unknown => screen.act({ type: 'shelve' });
  if (screen.group.shelved) askFirst(t('table.shelve'), [t('table.shelfIsFull')], t('table.shelve'), put);
  else put();
}

function endSitting(screen: TableScreen): void {
  const { currentEncounter, shelved } = screen.group;
  if (!hasTwoBattles(screen.group)) return void screen.act({ type: 'end' });
  const choice = (shelf: 'current' | 'shelved', bout: Bout | null): Part =>
    bout &&
    entry({
      id: `keep-${shelf}`,
      icon: portraitArt(at(bout.battle.foes, 0).monster),
      label: `${t(`table.shelf.${shelf}`)}: ${t(`table.kind.${bout.battle.kind}`)}`,
      onPress: () => screen.act({ type: 'end', shelf }),
    });
  new Sheet({ id: 'which-battle', size: 'small', focus: 'close' }, () => ({
    title: t('table.endSitting'),
    body: [paragraph(t('table.whichBattleWaits')), choice('current', currentEncounter), choice('shelved', shelved)],
  }));
}

function sittingEntries(screen: TableScreen): Part[] {
  const { group, room, table } = screen;
  const deed = table.lastDeed;
  const isFighting = group.currentEncounter?.battle.result === null;
  const today = (): void => {
    // The child whose binder is open may be the one who leaves.
    screen.binderPage = undefined;
    openToday(screen);
  };
  return [
    entry({ id: 'mark', skin: 'go', icon: 'table:mark', label: t('table.mark'), onPress: () => openMarks(screen) }),
    entry({
      id: 'undo',
      icon: 'table:undo',
      label: deed ? `${t('table.undo')}: ${t(`table.deed.${deed}`)}` : t('table.undo'),
      refusal: !deed && t('table.nothingToUndo'),
      onPress: () => screen.undo(),
    }),
    room === 'story' &&
      entry({ id: 'skip-story', icon: 'journey:pass', label: t('journey.skip'), onPress: () => screen.endTelling() }),
    room !== 'summary' && entry({ id: 'today', icon: 'table:children', label: t('table.whoIsHere'), onPress: today }),
    room !== 'summary' &&
      present(group).length > 0 &&
      entry({ id: 'revive', icon: 'icons:item/pena', label: t('table.revive'), onPress: () => revive(screen) }),
    isFighting && entry({ id: 'shelve', icon: 'table:shelf', label: t('table.shelve'), onPress: () => shelve(screen) }),
    room === 'battle' &&
      entry({
        id: 'stop',
        icon: 'icons:action/flee',
        label: t('table.stopBattle'),
        onPress: () => screen.act({ type: 'leaveBattle' }),
      }),
    room === 'battle' &&
      entry({
        id: 'end',
        icon: 'table:flag',
        label: t('table.endSitting'),
        onPress: () => closeWith(screen, () => endSitting(screen)),
      }),
  ];
}

function choices(screen: TableScreen): Part[] {
  const { config } = screen.group;
  const set = (changes: Partial<Config>) => (): void => screen.configure(changes);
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
      id: 'patterns',
      skin: 'card',
      icon: 'icons:intent/windUp',
      label: t('table.patterns'),
      on: config.patterns ?? false,
      onPress: set({ patterns: !config.patterns }),
    }),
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
export function openMenu(screen: TableScreen): void {
  new Sheet({ id: 'menu' }, () => ({
    title: t('table.menu'),
    body: [
      div(
        'columns three',
        ...(screen.inSitting ? sittingEntries(screen) : []),
        screen.table.hasOpenGroup &&
          entry({
            id: 'programme',
            icon: 'journey:map',
            label: t('together.programme'),
            onPress: () => openProgramme(screen),
          }),
        entry({ id: 'panel', icon: 'table:chart', label: t('table.panel'), onPress: () => openPanel(screen) }),
        entry({ id: 'groups', icon: 'table:children', label: t('table.groups'), onPress: () => openGroups(screen) }),
        entry({
          id: 'settings',
          icon: 'table:menu',
          label: t('shell.settings'),
          onPress: () => void screen.scene.app.open('settings'),
        }),
        entry({ id: 'leave', icon: 'table:door', label: t('table.leave'), onPress: () => screen.leave() }),
      ),
      ...(screen.table.hasOpenGroup ? choices(screen) : []),
    ],
  }));
}
