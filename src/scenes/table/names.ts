// What each child of a group is called. One label serves the canvas and the sheets, so it has only the canvas's letters.
import { t } from '../../platform/language';
import { at } from '../../rules/common/lists';
import type { Child, Group } from '../../rules/table';
import { lettered } from '../../ui/lettering';

const LONGEST_LABEL = 12;
/** With its number, a label is still no longer than a battle shows whole. */
const LONGEST_NUMBERED = 10;

interface Names {
  label: string;
  /** As it was typed, for the report and the CSV. It has the same number as the label. */
  whole: string;
}

function isSame(one: string, other: string): boolean {
  return one.normalize().toLowerCase() === other.normalize().toLowerCase();
}

function clipped(name: string, longest: number): string {
  return name.length > longest ? `${name.slice(0, longest - 1).trimEnd()}.` : name;
}

/** As a teacher would shorten it, most natural first: “Maria C.”, “Maria Cl.”, then by the next name. */
function shortForms(name: string): string[] {
  const [first = '', ...rest] = name.split(' ');
  const later = rest.filter((word, index) => index === rest.length - 1 || !/^\p{Ll}{1,3}$/u.test(word));
  const forms = later.flatMap((word) =>
    Array.from(word, (_, index) => `${first} ${word.slice(0, index + 1)}${index + 1 < word.length ? '.' : ''}`),
  );
  const initials = later.map((word) => `${clipped(first, LONGEST_LABEL - 3)} ${word[0]}.`);
  return [...forms, ...initials, clipped(name, LONGEST_LABEL)].filter((form) => form.length <= LONGEST_LABEL);
}

/** The first form that could not stand for another child too. */
function shortened(name: string, all: readonly string[]): string {
  if (name.length <= LONGEST_LABEL) return name;
  const taken = all.filter((other) => !isSame(other, name)).flatMap((other) => [other, ...shortForms(other)]);
  const forms = shortForms(name);
  return forms.find((form) => !taken.some((other) => isSame(other, form))) ?? at(forms, 0);
}

/** No two share a label or a whole name: those who would are numbered from the second on. */
export function namesOf(typed: readonly string[]): Names[] {
  const drawn = typed.map((name, place) => lettered(name) || t('table.childNumber', { number: place + 1 }));
  const names: Names[] = [];
  const isFree = ({ label, whole }: Names): boolean =>
    !names.some((other) => isSame(other.label, label) || isSame(other.whole, whole));
  typed.forEach((whole, place) => {
    const label = shortened(at(drawn, place), drawn);
    let chosen = { label, whole };
    for (let number = 2; !isFree(chosen); number++) {
      const room = LONGEST_NUMBERED + 1 - String(number).length;
      chosen = { label: `${clipped(label, room)} (${number})`, whole: `${whole} (${number})` };
    }
    names.push(chosen);
  });
  return names;
}

function namesIn({ players }: Group, { id }: Child): Names {
  return at(
    namesOf(players.map(({ name }) => name)),
    players.findIndex((child) => child.id === id),
  );
}

export function childName(group: Group, child: Child): string {
  return namesIn(group, child).label;
}

export function wholeName(group: Group, child: Child): string {
  return namesIn(group, child).whole;
}
