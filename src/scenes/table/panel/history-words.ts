// What the history and the report both say.
import { locale, t } from '../../../platform/language';
import { type Feeling, type MarkKind, shareAlone, type Stay, type Stretch, triesMade } from '../../../rules/table';
import { dayWords } from '../words';

export function bulleted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' • ');
}

/** Where no mark says how, they are plain marks. */
export function kindName(kind: MarkKind, saysHow = true): string {
  return t(saysHow ? `report.column.${kind}` : 'table.column.marks');
}

export function feelingName(feeling: Feeling): string {
  return t(`report.feeling.${feeling}`);
}

export function percentWords(percent: number): string {
  return t('report.percent', { percent });
}

/** On the clock that the language goes by. */
export function timeWords(time: string): string {
  return new Date(`1970-01-01T${time}Z`).toLocaleTimeString(locale(), { timeZone: 'UTC', timeStyle: 'short' });
}

/** Empty if neither time is known. */
export function stayWords({ from, until }: Stay): string {
  if (from && until) return `${timeWords(from)} – ${timeWords(until)}`;
  if (from) return t('report.fromTime', { time: timeWords(from) });
  return until ? t('report.untilTime', { time: timeWords(until) }) : '';
}

export function spanWords(from?: string | null, until?: string | null): string {
  return [...new Set([from, until])].flatMap((day) => (day ? dayWords(day) : [])).join(' – ');
}

export function cameWords(came: number, count: number): string {
  return t('report.cameTo', { came, count });
}

/** A share never stands without the counts that it is taken from. */
export function stretchWords(
  { from, until, sittings, tries }: Stretch,
  saysHow: boolean,
): { when: string; figure: string } {
  const percent = shareAlone(tries);
  const unsaid = tries.unsaid > 0 && t(saysHow ? 'report.unsaidMarks' : 'table.markCount', { count: tries.unsaid });
  const share = percent !== null && t('report.share', { alone: tries.alone, count: triesMade(tries), percent });
  return {
    when: `${spanWords(from, until)}, ${t('table.sittings', { count: sittings })}`,
    figure: [share, unsaid].filter(Boolean).join('; ') || t('report.noMarks'),
  };
}
