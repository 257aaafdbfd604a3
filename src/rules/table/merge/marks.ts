// The marks of a sitting that two devices have, each under the words that it was given for.
import type { Mark, Objective, Sitting } from '../state';
import { type Both, onBoth, opposite, type Side, SIDES } from './copy';
import { keyOf, placeOfMark, stemOf, tagOf } from './facts';
import type { Judge } from './judge';
import { digest } from './versions';

/** A mark, and the copy of the objective that it needs. */
type Worded = [mark: Mark, words: Objective];

/** The first release noted no removals, but a number that it gave and no longer has was a mark that she removed. */
function wasRemoved(judge: Judge, own: Both<Sitting | undefined>, side: Side, mark: Mark): boolean {
  const [sitting, other] = [own[opposite(side)], judge.copies[opposite(side)]];
  if (!sitting || mark.tag || mark.id > sitting.marksMade || other.dossier.group.isExcerpt) return false;
  const key = keyOf('mark', placeOfMark(sitting.id, mark));
  const isNumberInUse = (): boolean =>
    other.addresses('mark').some((one) => one.sitting === sitting.id && one.item?.startsWith(`${mark.id}.`));
  const isNewsHere = other.knows(key) || key in (judge.copies[side].dossier.versions ?? {});
  if (
    isNewsHere ||
    sitting.marks.some(({ tag }) => tag) ||
    !other.value('came', { sitting: sitting.id, child: mark.child })
  )
    return false;
  return !isNumberInUse();
}

function stays(judge: Judge, own: Both<Sitting | undefined>, side: Side, sitting: string, mark: Mark): boolean {
  const place = placeOfMark(sitting, mark);
  if (!wasRemoved(judge, own, side, mark)) return judge.settle('mark', place) === true;
  const dispute = { type: 'value', about: { kind: 'mark', ...place }, values: judge.values('mark', place) } as const;
  return judge.docket.ask(keyOf('mark', place), dispute, SIDES, opposite(side)) === side;
}

/** `wordings` are the objectives as the merged sitting has them. Other words get a copy of their own. */
function worded(mark: Mark, from: Sitting, wordings: readonly Objective[]): Worded[] {
  const given = from.objectives.find(({ id }) => id === mark.objective);
  if (!given) return [];
  const current = wordings.find(({ id }) => id === given.id);
  const id = !current || current.text === given.text ? given.id : `${stemOf(given.id)}-${digest(given.text)}`;
  return [
    [
      { ...mark, objective: id },
      { ...given, id, active: false },
    ],
  ];
}

/** Fills in `sitting`'s marks, and adds the copies that they need. Two devices' marks are numbered anew. */
export function mergeMarks(
  judge: Judge,
  sitting: Sitting,
  own: Both<Sitting | undefined>,
  wordings: readonly Objective[],
): void {
  const lists = onBoth((side) => {
    const from = own[side];
    const isKept = (mark: Mark): boolean =>
      sitting.attendance.some(({ child }) => child === mark.child) && stays(judge, own, side, sitting.id, mark);
    return from ? from.marks.filter(isKept).flatMap((mark) => worded(mark, from, wordings)) : [];
  });
  const first = judge.fuller(onBoth((side) => lists[side].map(([mark]) => mark)));
  const keyOfMark = ([mark]: Worded): string => keyOf('mark', placeOfMark(sitting.id, mark));
  const taken = new Set(lists[first].map(keyOfMark));
  const added = lists[opposite(first)].filter((one) => !taken.has(keyOfMark(one)));
  const all = [...lists[first], ...added];

  sitting.marks = all.map(([mark], place) => (added.length > 0 ? { ...mark, id: place + 1, tag: tagOf(mark) } : mark));
  sitting.marksMade = Math.max(all.length, ...SIDES.map((side) => own[side]?.marksMade ?? 0));
  for (const [, words] of all)
    if (!sitting.objectives.some(({ id }) => id === words.id)) sitting.objectives.push(words);
}
