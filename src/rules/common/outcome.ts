/** What a step gives back: what happened, or why nothing did. A refusal leaves the state untouched. */
export type Outcome<Event, Reason extends string = string> =
  { ok: true; events: Event[] } | { ok: false; reason: Reason };

export function done<Event>(events: Event[]): { ok: true; events: Event[] } {
  return { ok: true, events };
}

export function refuse<Reason extends string>(reason: Reason): { ok: false; reason: Reason } {
  return { ok: false, reason };
}
