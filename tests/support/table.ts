import type { ClassId } from '../../src/rules/monstrinhomon';
import { closeSitting, type Dossier } from '../../src/rules/table';
import { versionOf } from '../../src/save/formats';
import { DESK, GROUP, NOTES, placeOf, SITTING, VERSIONS } from '../../src/save/table-formats';
import { Circle, FOUR } from '../rules/table/circle';

export const AWKWARD: [string, ClassId][] = [
  ['João', 'guerreiro'],
  ['Ana Lu', 'curandeiro'],
  ['=1+1', 'bardo'],
  ['<b>Ana</b>', 'mago'],
  ['🦊 Bia', 'cacador'],
  ['W'.repeat(200), 'barbaro'],
];

/** A group that has met weekly, with an objective of the second child's own and a note. No sitting is open. */
export function pastOf(weeks: number, children = FOUR, id = 'g1'): { circle: Circle; dossier: Dossier } {
  const circle = new Circle(children, { here: 0, id });
  const own = { text: 'Falou do medo; "sem" chorar', weight: 3, icon: 'smile', active: true } as const;
  circle.must({ type: 'saveObjective', ...own, child: circle.id(1) });
  const sittings = Array.from({ length: weeks }, (_, week) => {
    circle.begin(new Date(Date.UTC(2026, 2, 3 + week * 7)).toISOString().slice(0, 10));
    children.forEach((_, place) => {
      const objectives = circle.sitting.objectives.filter(({ child }) => !child || child === circle.id(place));
      objectives.forEach((objective, index) =>
        circle.mark(place, ...Array(((week + place + index * 2) % 3) + Math.min(2, week >> 2)).fill(objective.id)),
      );
    });
    circle.must({ type: 'end' });
    circle.play.undo = [];
    return closeSitting(circle.group)!;
  });
  const notes =
    weeks > 0 ? [{ child: circle.id(1), sitting: sittings[0].id, text: '=Chegou tímida,\ne saiu <i>rindo</i>.' }] : [];
  return { circle, dossier: { group: circle.group, sittings, notes } };
}

/** What the store holds for a group that is open. */
export function recordsOf({ group, sittings, notes, versions }: Dossier, pin: string | null = null) {
  const record = (format, place: string, current: unknown) => [
    format.key + place,
    { version: versionOf(format), revision: 1, current, previous: null },
  ];
  return Object.fromEntries([
    record(DESK, '', { pin, openGroup: group.id, lastBackup: null }),
    record(GROUP, placeOf(group.id), { group, undo: [] }),
    record(NOTES, placeOf(group.id), notes),
    ...sittings.map((sitting) => record(SITTING, placeOf(group.id, sitting.id), sitting)),
    ...(versions ? [record(VERSIONS, placeOf(group.id), versions)] : []),
  ]);
}
