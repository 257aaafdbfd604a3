// The warning that what is about to leave the device names another child.
import { listed, t } from '../../../platform/language';
import type { Group, Mention } from '../../../rules/table';
import { aside, type Part, warning } from '../../../ui/html/parts';
import { cut } from '../../../ui/lettering';
import { childName } from '../names';

const LONGEST_QUOTE = 240;
const LONGEST_NAME = 40;

export function mentionWarnings(group: Group, mentions: readonly Mention[]): Part[] {
  return mentions.map(({ text, children }) =>
    warning(
      t('report.names', {
        names: listed(
          children.map((child) =>
            group.players.includes(child) ? childName(group, child) : cut(child.name, LONGEST_NAME),
          ),
        ),
      }),
      aside(`“${cut(text, LONGEST_QUOTE)}”`),
    ),
  );
}
