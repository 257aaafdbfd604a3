// What the history says of one sitting. It is for the screen alone, so it may name the child who helped.
import { t } from '../../../platform/language';
import { answersOf, type Group, type Visit } from '../../../rules/table';
import { aside, div, element, type Part } from '../../../ui/html/parts';
import { monsterName } from '../../../views/battle/words';
import { childName } from '../names';
import { dayWords, visitWords } from '../words';
import { bulleted, feelingName, stayWords } from './history-words';

function helperWords(group: Group, visit: Visit): string | undefined {
  const friend = group.players.find(({ id }) => id === visit.helper);
  const { helper } = answersOf(visit);
  return friend ? childName(group, friend) : helper && t(`report.helper.${helper}`);
}

function togetherWords(group: Group, visit: Visit): string {
  const { helps, gifts, feeling } = visit;
  const helper = helperWords(group, visit);
  return bulleted(
    helps > 0 && t('report.helps', { count: helps }),
    gifts > 0 && t('report.gifts', { count: gifts }),
    feeling && `${t('report.column.feeling')}: ${feelingName(feeling)}`,
    helper && `${t('report.whoHelped')}: ${helper}`,
  );
}

export function visitEntry(group: Group, visit: Visit, note: Part, tool: Part): HTMLElement {
  const caught = visit.catches.map((look) => monsterName({ ...look, name: '' })).join(', ');
  const together = togetherWords(group, visit);
  const when = bulleted(t('table.sitting', { number: visit.sitting }), dayWords(visit.date), stayWords(visit.stay));
  return div(
    'visit slot stack',
    div(
      'line',
      div(
        'grow',
        element('b', '', when),
        aside(caught ? `${visitWords(visit)}. ${t('table.caught', { names: caught })}` : `${visitWords(visit)}.`),
        together && aside(together),
      ),
      tool,
    ),
    note,
  );
}
