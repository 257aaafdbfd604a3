// What a merge's conflict is about, and what each answer to it means.
import { listed, t } from '../../../platform/language';
import { sum } from '../../../rules/common/lists';
import {
  type Address,
  allSittings,
  type Choice,
  type Config,
  type Conflict,
  type Dossier,
  type Game,
  levelsIn,
  type Merging,
  opposite,
  type Values,
} from '../../../rules/table';
import { cut } from '../../../ui/lettering';
import { className } from '../../../views/monstrinho';
import { wholeName } from '../names';
import { dayWords } from '../words';
import { tallyWords } from './tally';

interface ConflictWords {
  title: string;
  /** The rule that has chosen, or why none can. */
  why?: string;
  answer(choice: Choice): { label: string; detail?: string };
}
type Of<Type extends Conflict['type']> = Conflict & { type: Type };

/** The facts that she can be asked about, each as it reads. */
const VALUE_WORDS = {
  name: (name: string) => name,
  setting: ({ minutes, schedule }: Config) =>
    [minutes && t('table.minutes', { minutes }), schedule && t('merging.steps', { count: schedule.length })]
      .filter(Boolean)
      .join(' • '),
  journey: ({ journey, jar }: Values['journey']) =>
    t('merging.journeyAt', { stop: (journey?.stop ?? 0) + 1, marks: t('table.markCount', { count: jar?.marks ?? 0 }) }),
  objective: ({ text, weight }: Values['objective']) => `${text} • ${t('table.points', { count: weight })}`,
  look: (look: Values['look']) => `${look.name} • ${className(look)}`,
  archived: () => t('merging.isArchived'),
  goal: ({ target, targetPercent, baselineUntil }: Values['goal']) =>
    [
      target,
      targetPercent && `${targetPercent}%`,
      baselineUntil && t('merging.baselineUntil', { date: dayWords(baselineUntil) }),
    ]
      .filter(Boolean)
      .join(' • '),
  line: ({ date, text }: Values['line']) => `${dayWords(date)} • ${text}`,
  conclusion: String,
  note: String,
  date: dayWords,
  beganAt: String,
  endedAt: String,
  cameAt: String,
  leftAt: String,
  mark: () => t('merging.markStays'),
} as const;

function isWorded(kind: string): kind is keyof typeof VALUE_WORDS {
  return kind in VALUE_WORDS;
}

export function nameIn(dossiers: readonly Dossier[], id: string | null | undefined): string {
  const names = dossiers.flatMap(({ group }) =>
    group.players.flatMap((child) => (child.id === id ? cut(wholeName(group, child), 40) : [])),
  );
  return names[0] ?? '';
}

/** The child, the day and the objective that a fact is about, as far as it has them. */
function subjectOf({ sides }: Merging, { child, sitting, objective, item }: Address): Record<string, string> {
  const both = [sides.here, sides.file];
  const sittings = both.flatMap(allSittings);
  const date = sittings.find(({ id }) => id === sitting)?.date;
  const objectives = [...both.map(({ group }) => group), ...sittings].flatMap((holder) => holder.objectives);
  const marked = sittings.flatMap(({ marks }) => marks).find(({ tag }) => item && tag === item)?.objective;
  const words = objectives.find(({ id }) => id === (objective || marked))?.text ?? '';
  return { name: nameIn(both, child), date: date ? dayWords(date) : '', objective: cut(words, 60) };
}

function valueWords(merging: Merging, { about, values }: Of<'value'>): ConflictWords {
  const { kind } = about;
  if (!isWorded(kind)) throw new RangeError(`A "${kind}" is settled by rule`);
  const wordsOf = VALUE_WORDS[kind] as (value: unknown) => string;
  const detailOf = (value: unknown): string =>
    value === undefined || value === null
      ? t(kind === 'archived' ? 'merging.stillComes' : 'merging.removed')
      : wordsOf(value);
  return {
    title: t(`merging.about.${kind}`, subjectOf(merging, about)),
    why: kind === 'journey' || kind === 'mark' ? t(`merging.rule.${kind}`) : undefined,
    answer: (choice) =>
      choice === 'here' || choice === 'file'
        ? { label: t(`merging.${choice}`), detail: detailOf(values[choice]) }
        : { label: t('merging.both'), detail: t('merging.bothDetail') },
  };
}

function gameWords(games: readonly Game[]): string {
  const monsters = sum(games.map(({ team, box }) => team.length + box.length));
  const coins = sum(games.map((game) => game.coins));
  return [
    t('merging.monsters', { count: monsters }),
    t('table.levels', { count: levelsIn(games) }),
    t('shell.coins', { count: coins }),
  ].join(' • ');
}

function gamesWords({ sides }: Merging, { type, children, games }: Of<'games' | 'move'>): ConflictWords {
  const names = listed(children.map((child) => nameIn([sides.here, sides.file], child)));
  const why = type === 'move' ? 'move' : children.length > 1 ? 'traded' : 'game';
  return {
    title: t('merging.about.game', { names }),
    why: t(`merging.rule.${why}`),
    answer(choice) {
      const side = choice === 'file' ? choice : 'here';
      const isAway = games[side].every(({ moved }) => moved?.away);
      return { label: t(`merging.${side}`), detail: isAway ? t('merging.inAnotherGroup') : gameWords(games[side]) };
    },
  };
}

function deletionWords(merging: Merging, { about, deletedIn, isContested, isDoubtful }: Of<'deletion'>): ConflictWords {
  const kind = about.kind === 'child' || about.kind === 'sitting' ? about.kind : 'came';
  const keeper = merging.sides[opposite(deletedIn)];
  const isWithin = (sitting: string, child: string): boolean =>
    (about.sitting ?? sitting) === sitting && (about.child ?? child) === child;
  const things = tallyWords({
    marks: sum(allSittings(keeper).map(({ id, marks }) => marks.filter(({ child }) => isWithin(id, child)).length)),
    notes: keeper.notes.filter(({ sitting, child }) => isWithin(sitting, child)).length,
  });
  return {
    title: t(`merging.deleted.${kind}.${deletedIn}`, subjectOf(merging, about)),
    why: isContested ? t(isDoubtful ? 'merging.rule.doubtful' : `merging.rule.unseen.${deletedIn}`) : undefined,
    answer: (choice) => ({
      label: t(`merging.${choice === deletedIn ? 'delete' : 'keep'}.${deletedIn}`),
      detail: things && t('merging.withThings', { things }),
    }),
  };
}

export function conflictWords(merging: Merging, conflict: Conflict): ConflictWords {
  const count = (choice: Choice): 'one' | 'two' => (choice === 'one' ? choice : 'two');
  switch (conflict.type) {
    case 'value':
      return valueWords(merging, conflict);
    case 'deletion':
      return deletionWords(merging, conflict);
    case 'twoChildren':
      return {
        title: t('merging.twoChildren', { here: cut(conflict.names.here, 40), file: cut(conflict.names.file, 40) }),
        answer: (choice) => ({ label: t(`merging.children.${count(choice)}`) }),
      };
    case 'twoSittings':
      return {
        title: t('merging.twoSittings', { date: dayWords(conflict.date) }),
        why: t('merging.rule.twoSittings', conflict.marks),
        answer: (choice) => ({ label: t(`merging.sittings.${count(choice)}`) }),
      };
    default:
      return gamesWords(merging, conflict);
  }
}
