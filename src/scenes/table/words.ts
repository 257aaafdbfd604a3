import { TABLE } from '../../content/table';
import { now } from '../../game/table/clock';
import { hasText, listed, locale, t } from '../../platform/language';
import { canFight, type Medal } from '../../rules/monstrinhomon';
import {
  type Child,
  type Group,
  isVeteran,
  lacksClass,
  type Objective,
  type Step,
  type TableRefusal,
  type Visit,
  whoCouldTrade,
} from '../../rules/table';
import type { Art } from '../../ui/art';
import type { Sitter } from '../../views/battle/source';
import { classWarning, sentences } from '../../views/battle/words';
import { childName } from './names';

export function childArt(
  { portrait, colour }: Pick<Child, 'portrait' | 'colour'>,
  pose: 'child' | 'glad' | 'face',
): Art {
  return `table:${pose}/${portrait}/${colour}`;
}

export function sitterOf(group: Group, child: Child): Sitter {
  return { name: childName(group, child), colour: child.colour, face: childArt(child, 'face') };
}

export function objectiveArt({ icon }: Pick<Objective, 'icon'>): Art {
  return `table:objective/${icon}`;
}

export function stepName(step: Step): string {
  return t(`together.step.${step}`);
}

export function medalName(medal: Medal): string {
  return t(`table.medal.${medal}`);
}

/** What children may see of an objective: one child's own goes by its picture alone. */
export function publicWording(objective: Objective): string {
  return objective.child === null
    ? objective.text
    : t('table.ownObjective', { icon: t(`table.icon.${objective.icon}`) });
}

/** Why a child cannot fight, and the way out. */
export function hindrance(group: Group, child: Child): string | null {
  if (canFight(child)) return null;
  if (!lacksClass(child)) return t('table.allFainted');
  const traders = whoCouldTrade(group, child).map((other) => childName(group, other));
  return sentences(
    classWarning(child.class),
    traders.length > 0 ? t('table.couldTrade', { names: listed(traders) }) : t('table.nobodyCouldTrade'),
  );
}

export function advice(group: Group, child: Child): string | null {
  return hindrance(group, child) ?? (isVeteran(group, child, TABLE) ? t('table.veteran') : null);
}

/** Only what the child has done, so that no summary shows a nought. */
export function tallies({
  points,
  catches,
  levels,
  battles,
  trades,
}: Visit): { icon: Art; count: number; words: string }[] {
  const all = [
    ['points', 'ui:star/full', points],
    ['catches', 'icons:caught', catches.length],
    ['levels', 'icons:advantage/up', levels],
    ['battles', 'icons:stat/atk', battles],
    ['trades', 'table:trade', trades],
  ] as const;
  return all.flatMap(([key, icon, count]) => (count > 0 ? [{ icon, count, words: t(`table.${key}`, { count }) }] : []));
}

export function visitWords(visit: Visit): string {
  const parts = [...(visit.medal ? [medalName(visit.medal)] : []), ...tallies(visit).map(({ words }) => words)];
  return parts.join(', ') || t('table.came');
}

/** The screens offer only what the rules allow, so few refusals need words of their own. */
export function refusalWords(reason: TableRefusal): string {
  const key = `table.refusal.${reason}`;
  return t(hasText(key) ? key : 'battle.refusal.wrongPhase');
}

/** The device's own date, as the records write it. */
export function today(): string {
  return now().date;
}

/** A warning about a sitting that was never ended, lest today's marks go to an earlier day. */
export function leftOpen({ currentSession: sitting }: Group): string | null {
  return sitting && !sitting.ended && sitting.date < today()
    ? t('table.leftOpen', { date: dayWords(sitting.date) })
    : null;
}

/** With the month as a word, which no reader can take for the day. */
export function dayWords(day: string): string {
  return new Intl.DateTimeFormat(locale(), { timeZone: 'UTC', day: 'numeric', month: 'short', year: 'numeric' })
    .formatToParts(new Date(day))
    .flatMap(({ type, value }) => (type === 'literal' ? [] : value.replace('.', '')))
    .join(' ');
}
