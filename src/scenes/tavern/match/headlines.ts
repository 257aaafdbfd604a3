// A match is stepped through, forwards and backwards, a headline at a time: an event with all that follows from it.
import { applyEvent, viewAt, type BewEvent, type EventLog } from '../../../rules/bew';
import type { Seat } from './bout';
import { isQuiet, type Moment } from './narration';

/** Whether an event starts something new, rather than follows from the one before. */
export function isHeadline(event: BewEvent): boolean {
  if (event.kind === 'marker') return event.change === 'acted';
  return !['damage', 'heal', 'stat', 'leave'].includes(event.kind);
}

/** The headline that the event at `index` belongs to. */
export function headlineOf(log: EventLog, index: number): number {
  return log.findLastIndex((event, place) => place <= index && isHeadline(event));
}

/** The last event that belongs to the same headline as the one at `index`. */
export function endOfHeadline(log: EventLog, index: number): number {
  const next = log.findIndex((event, place) => place > index && isHeadline(event));
  return (next < 0 ? log.length : next) - 1;
}

/** Where one step back from `index` stops. */
export function stepBack(log: EventLog, index: number): number {
  return Math.max(0, headlineOf(log, index) - 1);
}

export function momentAt(log: EventLog, index: number, seats: [Seat, Seat]): Moment {
  return { log, index, view: viewAt(log, index), seats };
}

/** The headlines that are worth reading back, up to the event at `last`. */
export function momentsUpTo(log: EventLog, last: number, seats: [Seat, Seat]): Moment[] {
  let view = viewAt(log, 0);
  return log.slice(0, last + 1).flatMap((event, index) => {
    view = applyEvent(view, event);
    const moment = { log, index, view, seats };
    return isHeadline(event) && event.kind !== 'phase' && !isQuiet(moment) ? [moment] : [];
  });
}
