// Mends when a sitting began and ended, or when one child came and left.
import { t } from '../../../platform/language';
import { attendanceOf, type Correction, type Sitting } from '../../../rules/table';
import { aside, button, div, type Part } from '../../../ui/html/parts';
import { Sheet } from '../../../ui/html/sheet';
import { toast } from '../../../ui/html/toast';
import { refusalWords } from '../words';
import { captioned, clockField } from './fields';
import { stayWords } from './history-words';

/** With a `child`, the times are that child's own, and one that is left empty is the sitting's. */
export function askTimes(
  sitting: Sitting,
  child: string | undefined,
  remark: Part,
  onSave: (correction: Correction) => void,
): void {
  const whole = { from: sitting.beganAt ?? null, until: sitting.endedAt ?? null };
  const own = child === undefined ? undefined : attendanceOf(sitting, child);
  const start = clockField('time', 'start', own ? own.cameAt : whole.from);
  const end = clockField('time', 'end', own ? own.leftAt : whole.until);
  const save = (sheet: Sheet): void => {
    const [from, until] = [start.value || null, end.value || null];
    const [first, last] = own ? [from ?? whole.from, until ?? whole.until] : [from, until];
    if (!start.validity.valid || !end.validity.valid) return toast(t('report.badClock'));
    if (first && last && first > last) return toast(refusalWords('badTime'));
    sheet.close();
    onSave({ type: 'times', sitting: sitting.id, child, from, until });
  };
  const about = own ? t('report.ownTimesAbout', { times: stayWords(whole) || '–' }) : t('report.timesAbout');
  new Sheet({ id: 'times', size: 'small', focus: 'save' }, (sheet) => ({
    title: t(own ? 'report.ownTimes' : 'report.changeTimes'),
    body: [
      div(
        'columns',
        captioned(t(own ? 'report.cameAt' : 'report.column.start'), start),
        captioned(t(own ? 'report.leftAt' : 'report.column.end'), end),
      ),
      aside(about),
      remark,
    ],
    foot: [
      button({ id: 'clear', label: t('report.clear'), onPress: () => (start.value = end.value = '') }),
      button({ id: 'save', skin: 'go', label: t('table.save'), onPress: () => save(sheet) }),
    ],
  }));
}
