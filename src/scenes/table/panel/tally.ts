// A group's records, counted in words.
import { listed, t } from '../../../platform/language';
import { type Dossier, type Tally, tallyOf } from '../../../rules/table';
import { dayWords } from '../words';

const COUNTS = {
  children: 'table.childCount',
  sittings: 'table.sittings',
  marks: 'table.markCount',
  notes: 'table.noteCount',
} as const;

/** Only what there is any of. */
export function tallyWords(tally: Partial<Tally>): string {
  const parts = Object.keys(COUNTS) as (keyof Tally)[];
  return listed(parts.flatMap((part) => (tally[part] ? t(COUNTS[part], { count: tally[part] }) : [])));
}

/** Counted from the records themselves, and not from what the group says of them. */
export function extent(dossier: Dossier): string {
  const { children, sittings, marks, notes } = tallyOf(dossier);
  const open = dossier.group.currentSession;
  const last = (open ?? dossier.sittings.at(-1))?.date;
  return [
    t(COUNTS.children, { count: children }),
    t(COUNTS.sittings, { count: sittings }) + (open ? ` ${t('table.andOneOpen')}` : ''),
    t(COUNTS.marks, { count: marks }),
    t(COUNTS.notes, { count: notes }),
    ...(last ? [dayWords(last)] : []),
  ].join(', ');
}
