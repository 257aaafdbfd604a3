// One group's merge as it is shown before it is made: what it would do, and the conflicts with her answers so far.
import { type Arrival, mergingOf } from '../../../game/table/arrivals';
import { listed, t } from '../../../platform/language';
import {
  type Choice,
  type Conflict,
  type Effects,
  effectsOf,
  jsonOf,
  type Merging,
  unanswered,
} from '../../../rules/table';
import { aside, button, div, element, type Part, span, warning } from '../../../ui/html/parts';
import { dayWords } from '../words';
import { conflictWords, nameIn } from './conflict-words';
import { fileLines } from './replace';
import { tallyWords } from './tally';
import './merging.css';

export class Proposal {
  private readonly choices: Record<string, Choice> = {};
  /** Nothing for a group that is new here, is alike on both, or cannot be merged. */
  private outcome: { merging: Merging; effects: Effects } | undefined;
  /** Most groups of a backup are, once two devices are in step, and a long past takes a moment to merge. */
  private readonly isAlike: boolean;

  constructor(readonly arrival: Arrival) {
    this.isAlike = arrival.device !== undefined && jsonOf(arrival.device) === jsonOf(arrival.file);
    if (!this.isAlike) this.work();
  }

  get merging(): Merging | undefined {
    return this.outcome?.merging;
  }

  get unanswered(): Conflict[] {
    return unanswered(this.merging?.conflicts ?? [], this.choices);
  }

  /** What only she can answer comes first. */
  draw(place: number): Part {
    const { arrival, outcome } = this;
    const isUrgent = (conflict: Conflict): number => Number(conflict.type === 'deletion' && conflict.isContested);
    const conflicts = [...(outcome?.merging.conflicts ?? [])].sort((a, b) => isUrgent(b) - isUrgent(a));
    return div(
      'slot stack',
      ...fileLines(arrival),
      arrival.file.group.isExcerpt && aside(t(arrival.device ? 'merging.excerptMerges' : 'merging.excerptIsNew')),
      this.isAlike
        ? div('good', t('merging.nothingNew'))
        : arrival.device && !outcome && warning(t('merging.cannotMerge')),
      ...(outcome ? effectLines(outcome.merging, outcome.effects) : []),
      ...conflicts.map((conflict) => outcome && this.conflictCard(outcome.merging, conflict, place)),
    );
  }

  private work(): void {
    const { device, file } = this.arrival;
    const merging = device && mergingOf(device, file, this.choices);
    this.outcome = merging && { merging, effects: effectsOf(merging) };
  }

  private conflictCard(merging: Merging, conflict: Conflict, place: number): Part {
    const { key, options, chosen } = conflict;
    const words = conflictWords(merging, conflict);
    const isOpen = this.unanswered.includes(conflict);
    const choose = (choice: Choice) => (): void => {
      this.choices[key] = choice;
      this.work();
    };
    const answers = options.map((choice) => {
      const { label, detail } = words.answer(choice);
      return button(
        { id: `${choice}-${place}-${key}`, skin: 'card', on: !isOpen && choice === chosen, onPress: choose(choice) },
        span('stack grow', element('b', '', label), detail && span('aside', detail)),
      );
    });
    return div(
      `conflict stack${isOpen ? ' open' : ''}`,
      element('h3', '', words.title),
      words.why && (isOpen ? warning(words.why) : aside(words.why)),
      div('answers', ...answers),
    );
  }
}

function effectLines({ result, overflow, conflicts }: Merging, effects: Effects): Part[] {
  if (effects.isSame) return [div('good', t(conflicts.length > 0 ? 'merging.sameAsChosen' : 'merging.nothingNew'))];
  const names = (ids: readonly string[]): string => listed(ids.map((id) => nameIn([result], id)));
  const [playedOn, movedAway] = [effects.playedOn.map(({ id }) => id), effects.movedAway.map(({ id }) => id)];
  const [gains, losses] = [tallyWords(effects.gained), tallyWords(effects.lost)];
  return [
    gains && div('good', t('merging.adds', { things: gains })),
    losses ? warning(t('merging.removes', { things: losses })) : div('good', t('table.losesNothing')),
    effects.corrected > 0 && aside(t('merging.corrected', { count: effects.corrected })),
    playedOn.length > 0 && aside(t('merging.playedOn', { names: names(playedOn) })),
    movedAway.length > 0 && warning(t('merging.movedAway', { names: names(movedAway) })),
    overflow.length > 0 && warning(t('merging.overflow', { names: names(overflow) })),
    effects.filed && warning(t('merging.filesOpen', { date: dayWords(effects.filed.date) })),
    effects.endsBattle && warning(t('merging.endsBattle')),
  ];
}
