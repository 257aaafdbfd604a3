import { TABLE } from '../../../content/table';
import { t } from '../../../platform/language';
import { type Child, type Score, type Sitting, visitOf } from '../../../rules/table';
import type { Host } from '../host';
import { aside, button, div, element, paragraph, type Part, span } from '../html/parts';
import { picture } from '../html/pictures';
import { Sheet } from '../html/sheet';
import { childName, dayWords, medalName, objectiveArt } from '../words';

/** One child's marks at a filed sitting, to add one that was forgotten or remove one that was a slip. */
export function openCorrection(host: Host, child: Child, sitting: Sitting): void {
  const line = ({ objective, marks }: Score): Part => {
    const stepper = (id: 'fewer' | 'more', by: -1 | 1): Part =>
      button({
        id: `${id}-${objective.id}`,
        label: by < 0 ? '−' : '+',
        spoken: `${t(`table.${id}Marks`)}: ${objective.text} (${marks})`,
        refusal: marks + by < 0 && t('table.noMarks'),
        sound: by < 0 ? 'unmark' : 'mark',
        onPress: () => host.table.correct(sitting, { child: child.id, objective: objective.id, by }),
      });
    return div(
      'line slot',
      picture(objectiveArt(objective)),
      span('grow', objective.text, ' ', span('good', `+${objective.weight}`)),
      stepper('fewer', -1),
      element('b', 'count', `×${marks}`),
      stepper('more', 1),
    );
  };
  new Sheet({ id: 'correction', focus: 'done' }, (sheet) => {
    const { scores = [], points = 0, medal } = visitOf(sitting, child.id, TABLE) ?? {};
    return {
      title: `${childName(host.group, child)} • ${t('table.sitting', { number: sitting.number })} • ${dayWords(sitting.date)}`,
      body: [
        aside(t('table.correctionRule')),
        ...(scores.length > 0 ? scores.map(line) : [paragraph(t('table.noMarks'))]),
      ],
      foot: [
        medal && picture(`table:medal/${medal}/small`),
        element('b', 'grow', t('table.points', { count: points }), medal && ` • ${medalName(medal)}`),
        button({ id: 'done', skin: 'go', label: t('table.done'), onPress: () => sheet.close() }),
      ],
    };
  });
}
