import { BEW } from '../../../content/bew';
import { Study, type EventLog } from '../../../rules/bew';

const studies = new WeakMap<EventLog, Study>();

/** One for each match, whichever room asks and however often it is rebuilt. */
export function studyOf(log: EventLog): Study {
  const study = studies.get(log) ?? new Study(log, BEW);
  studies.set(log, study);
  return study;
}
