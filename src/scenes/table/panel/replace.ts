// The second way to open a backup: the file's groups take the place of this device's.
import type { Arrival } from '../../../game/table/arrivals';
import { t } from '../../../platform/language';
import { missingSittings } from '../../../rules/table';
import { aside, div, element, type Part, warning } from '../../../ui/html/parts';
import { askFirst } from '../../../ui/html/sheet';
import { cut } from '../../../ui/lettering';
import { extent, tallyWords } from './tally';

/** What the file holds of a group, whichever way it is opened. */
export function fileLines({ file, device }: Arrival): Part[] {
  const missing = missingSittings(file).length;
  return [
    div(
      '',
      element('b', '', cut((device ?? file).group.name, 40)),
      aside(t('table.fileHolds', { extent: extent(file) })),
    ),
    missing > 0 && warning(t('table.hollow', { count: missing })),
    !device && div('good', t('table.isNew')),
  ];
}

function replacementLine(arrival: Arrival): Part {
  const { device, lost = {}, kept = {} } = arrival;
  const [losses, keeps] = [tallyWords(lost), tallyWords(kept)];
  return div(
    'slot stack',
    ...fileLines(arrival),
    device && aside(t('table.replaces', { name: cut(device.group.name, 40), extent: extent(device) })),
    keeps && div('good', t('table.keptHere', { things: keeps })),
    device && (losses ? warning(t('table.wouldErase', { things: losses })) : div('good', t('table.losesNothing'))),
  );
}

export function askToReplace(arrivals: readonly Arrival[], onYes: () => void): void {
  const lines = [t('merging.replaceAbout'), ...arrivals.map(replacementLine), aside(t('table.othersStay'))];
  askFirst(t('merging.replaceTitle'), lines, t('merging.replaceNow'), onYes, 'usual');
}
