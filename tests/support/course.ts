import { TABLE } from '../../src/content/table';
import { closeSitting, courseOf, type Dossier, HOWS } from '../../src/rules/table';
import { CALM, Circle, HELPED, WAITED } from '../rules/table/circle';
import type { Ledger } from './ledger';
import { textIn } from './texts';

export const CECILIA = 'Maria Cecília dos Santos';
export const FRIENDS = ['João', 'Bia', 'Caio'];
export const GROUP_NAME = 'João, Bia & co.';

const WRITTEN = {
  en: {
    target: 'Waits without a reminder in four tries of five, three sittings running',
    lines: ['Began the picture schedule', 'Moved to a new school'],
    note: 'Arrived tearful after the custody hearing.',
    conclusion:
      'Cecília now waits for her turn with few reminders, and has begun to offer help unasked. Her voice still rises when she loses, most of all since the change of school.\n\nI suggest ten more weeks in the group, with losing and trying again as the main objective.',
  },
  pt: {
    target: 'Espera sem lembrete em quatro de cinco tentativas, por três sessões seguidas',
    lines: ['Começou a rotina visual', 'Mudou de escola'],
    note: 'Chegou chorando depois da audiência de guarda.',
    conclusion:
      'Cecília já espera a vez com poucos lembretes e começou a oferecer ajuda por conta própria. Ainda levanta a voz quando perde, sobretudo desde a mudança de escola.\n\nSugiro mais dez semanas no grupo, tendo como objetivo principal perder e tentar de novo.',
  },
  es: {
    target: 'Espera sin recordatorio en cuatro de cinco intentos, tres sesiones seguidas',
    lines: ['Empezó la agenda visual', 'Cambió de escuela'],
    note: 'Llegó llorando después de la audiencia de custodia.',
    conclusion:
      'Cecília ya espera su turno con pocos recordatorios y empezó a ofrecer ayuda por iniciativa propia. Todavía alza la voz cuando pierde, sobre todo desde el cambio de escuela.\n\nSugiero diez semanas más en el grupo, con perder y volver a intentarlo como objetivo principal.',
  },
};

/** Each week's alone, with help, not yet, and marks that do not say how. Null where the objective is not set. */
const WEEKS = {
  [WAITED]: [[1, 2, 4], [1, 3, 3], [2, 2, 4], [3, 3, 2], [], [4, 3, 1], [3, 0, 0], [6, 2, 1], [7, 1, 1], [8, 1, 0]],
  [CALM]: [[0, 0, 0, 3], [0, 2, 3, 1], [1, 2, 2], [2, 2, 2], [], [3, 2, 1], [3, 5, 7], [2, 3, 2], [], [4, 2, 1]],
  [HELPED]: [null, null, [0, 1, 2], [1, 2, 1], [], [1, 1, 0], null, [2, 1, 0], [3, 1, 0], [3, 0, 1]],
};

export const weekly = (week: number) => new Date(Date.UTC(2026, 2, 3 + week * 7)).toISOString().slice(0, 10);

/**
 * The first child's course, which repeats after ten weeks. She misses the fifth, comes late to the third and leaves the
 * eighth early. The first has no times, as a released sitting has none.
 */
export function programmeOf(weeks = 10, lang: keyof typeof WRITTEN = 'en') {
  const circle = new Circle(
    [CECILIA, ...FRIENDS].map((name) => [name, 'mago']),
    { here: 0 },
  );
  const [child, written] = [circle.id(0), WRITTEN[lang]];
  circle.must({ type: 'renameGroup', name: GROUP_NAME });
  for (const objective of circle.group.objectives) objective.text = textIn(lang, `table.example.${objective.icon}`);
  const own = { text: 'Spoke of his stammer', weight: 1, icon: 'smile', active: true } as const;
  circle.must({ type: 'saveObjective', ...own, child: circle.id(1) });

  const sittings = Array.from({ length: weeks }, (_, index) => {
    const [date, week] = [weekly(index), index % 10];
    const at = (time: string) => (index > 0 ? { now: { date, time } } : {});
    circle.step({ type: 'tickObjective', id: HELPED, active: WEEKS[HELPED][week] !== null });
    const children = circle.group.players.slice(week === 2 || week === 4 ? 1 : 0).map(({ id }) => id);
    circle.must({ type: 'begin', date, children, ...at('14:00') });
    if (week === 2) circle.must({ type: 'attend', child, here: true, ...at('14:12') });
    for (const [objective, counts] of Object.entries(WEEKS))
      counts[week]?.forEach((count, kind) => {
        for (let left = count; left > 0; left--) circle.must({ type: 'mark', child, objective, how: HOWS[kind] });
      });
    circle.mark(1, WAITED);
    if (week > 4) Object.assign(circle.attendance(0), { helps: week - 4, gifts: week % 2 });
    const helper = week % 2 ? circle.id(2) : 'therapist';
    if (week > 4) circle.must({ type: 'answer', child, feeling: week === 6 ? 'hard' : 'great', helper });
    if (week === 7) circle.must({ type: 'attend', child, here: false, ...at('14:30') });
    circle.must({ type: 'end', ...at('14:45') });
    circle.play.undo = [];
    return closeSitting(circle.group)!;
  });
  const goals = [
    { objective: WAITED, baselineUntil: weekly(2), target: written.target, targetPercent: 80 },
    { objective: CALM, baselineUntil: weekly(2), target: '', targetPercent: 60 },
  ];
  const lines = ['2026-03-24', '2026-04-10'].map((date, place) => ({
    id: `l${place}`,
    date,
    text: written.lines[place],
  }));
  circle.must({ type: 'savePlan', child, plan: { goals, lines, conclusion: written.conclusion } });
  const notes = [
    { child, sitting: sittings[0].id, text: written.note },
    { child: circle.id(1), sitting: sittings[0].id, text: 'His father called.' },
  ];
  const dossier: Dossier = { group: circle.group, sittings, notes };
  return { circle, dossier, written, course: () => courseOf(dossier, circle.child(0), TABLE) };
}

/** For each day that a child came, how many marks the ledger has under each wording. */
export function marksInLedger({ days }: Ledger, child: string) {
  return days
    .filter(({ came }) => came.includes(child))
    .map(({ date, marks }) => {
      const counts: Record<string, number> = {};
      for (const { text } of marks.filter((mark) => mark.child === child)) counts[text] = (counts[text] ?? 0) + 1;
      return { date, counts };
    });
}
