// What a group may turn on, beyond the rule book.
import { TABLE } from '../../../content/table';
import { t } from '../../../platform/language';
import { localVoice, speak } from '../../../platform/speech';
import { type Child, enrolled, type Switch } from '../../../rules/table';
import type { Art } from '../../../ui/art';
import { button, div, element, heading, type Part, row, span } from '../../../ui/html/parts';
import { Sheet } from '../../../ui/html/sheet';
import { toast } from '../../../ui/html/toast';
import { nameTag } from '../name-tag';
import type { TableScreen } from '../screen';
import { childArt } from '../words';
import { openSchedule } from './schedule';

const ICONS: Readonly<Record<Switch, Art>> = {
  together: 'journey:together',
  round: 'journey:round',
  journey: 'journey:map',
  closing: 'table:objective/smile',
  asksHow: 'journey:how/helped',
  hidesScores: 'journey:hidden',
  speaks: 'journey:speaker',
};
/** What suits any group. The rest depends on the children. */
const TEN_WEEKS = ['together', 'round', 'journey', 'closing', 'asksHow'] as const;

function testVoice(): void {
  const hasSpoken = speak(t('together.voiceSample'));
  toast(t(hasSpoken ? 'together.voiceWorks' : 'together.noVoice'), hasSpoken ? 'journey:speaker' : 'journey:mute');
}

export function openProgramme(screen: TableScreen): void {
  // So that the browser has found its voices by the time that they are tested.
  localVoice();
  new Sheet({ id: 'programme', size: 'wide' }, (sheet) => {
    const { group } = screen;
    const { config } = group;
    const card = (id: string, icon: Art, name: string, about: string, on: boolean, onPress: () => void): Part =>
      button({ id, skin: 'card', icon, on, onPress }, span('grow', element('b', '', name), div('aside', about)));
    const toggle = (id: Switch): Part =>
      card(`switch-${id}`, ICONS[id], t(`together.switch.${id}`), t(`together.about.${id}`), config[id] ?? false, () =>
        screen.configure({ [id]: !config[id] }),
      );
    const reader = (child: Child): Part =>
      button(
        {
          id: `pictures-${child.id}`,
          skin: 'card',
          icon: childArt(child, 'face'),
          on: child.pictures ?? false,
          onPress: () => screen.act({ type: 'setPictures', child: child.id, pictures: !child.pictures }),
        },
        nameTag(group, child),
      );
    const isScheduled = Boolean(config.schedule?.length);
    const turnAllOn = (): void =>
      screen.configure({
        ...Object.fromEntries(TEN_WEEKS.map((id) => [id, true])),
        schedule: isScheduled ? config.schedule : [...TABLE.schedule],
      });
    return {
      title: t('together.programme'),
      body: [
        div(
          'columns',
          ...TEN_WEEKS.map(toggle),
          card(
            'schedule',
            'journey:schedule',
            t('together.schedule'),
            t('together.about.schedule'),
            isScheduled || Boolean(config.minutes),
            () => openSchedule(screen),
          ),
          toggle('hidesScores'),
          toggle('speaks'),
        ),
        heading(t('together.picturesFor')),
        row(...enrolled(group).map(reader)),
      ],
      foot: [
        button({
          id: 'test-voice',
          icon: 'journey:speaker',
          label: t('together.testVoice'),
          sound: null,
          onPress: testVoice,
        }),
        !TEN_WEEKS.every((id) => config[id]) &&
          button({ id: 'all-on', label: t('together.allOn'), onPress: turnAllOn }),
        button({ id: 'done', skin: 'go', label: t('table.done'), onPress: () => sheet.close() }),
      ],
    };
  });
}
