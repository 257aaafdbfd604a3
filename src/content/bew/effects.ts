import type { MarkerId, RuleInput, Stat } from '../../rules/bew';

/** Short ways to write the effects of an ability or a card. */
type Effect = RuleInput['effects'][number];

export const own = (stat: Stat, by: number): Effect => ({ kind: 'stat', who: 'self', stat, by });
export const foe = (stat: Stat, by: number): Effect => ({ kind: 'stat', who: 'foe', stat, by });
export const next = (stat: Stat, by: number): Effect => ({ kind: 'stat', who: 'next', stat, by });
export const damage = (amount: number): Effect => ({ kind: 'damage', amount });
export const heal = (amount: number): Effect => ({ kind: 'heal', amount });
export const mark = (marker: MarkerId): Effect => ({ kind: 'mark', marker });
export const rewbs = (percent: number): Effect => ({ kind: 'rewbs', percent });
export const cure: Effect = { kind: 'cure' };
export const strike: Effect = { kind: 'strike' };
