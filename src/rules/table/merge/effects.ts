// What a merge would do to this device, for her to read before it is made.
import type { Tally } from '../restoring';
import type { Child, Sitting } from '../state';
import { type Facts, factsOf, jsonOf, keyOf, type Kind, without } from './facts';
import type { Merging } from './merge';

/** What she has written or corrected, as against what the game keeps. */
const HERS: readonly Kind[] = [
  ...(['name', 'look', 'archived', 'objective', 'goal', 'line', 'conclusion'] as const),
  ...(['date', 'beganAt', 'endedAt', 'came', 'cameAt', 'leftAt', 'note'] as const),
];

export interface Effects {
  isSame: boolean;
  gained: Tally;
  lost: Tally;
  /** How many other things of hers change: names, dates, times, attendance, objectives, plans and notes' words. */
  corrected: number;
  /** Those whose game becomes the file's. */
  playedOn: Child[];
  /** Those whose game has gone to another group. */
  movedAway: Child[];
  /** This device's open sitting, if it is filed. */
  filed?: Sitting;
  endsBattle: boolean;
}

function onlyIn(facts: Facts, other: Facts): Tally {
  const kinds = [...facts].flatMap(([key, { address }]) => (other.has(key) ? [] : address.kind));
  const count = (kind: Kind): number => kinds.filter((one) => one === kind).length;
  return { children: count('child'), sittings: count('sitting'), marks: count('mark'), notes: count('note') };
}

export function effectsOf({ result, sides: { here } }: Merging): Effects {
  const [before, after] = [factsOf(here), factsOf(result)];
  const differs = (key: string): boolean => before.get(key)?.json !== after.get(key)?.json;
  const isInBoth = (key: string): boolean => before.has(key) && after.has(key);
  const changed = [...new Map([...before, ...after])].filter(([key, { address }]) => {
    const { kind, sitting, child } = address;
    const holders = [
      sitting && keyOf('sitting', { sitting }),
      child && keyOf('child', { child }),
      kind === 'note' && key,
    ];
    return differs(key) && holders.every((holder) => !holder || isInBoth(holder));
  });
  const gamesChanged = result.group.players.filter(({ id }) =>
    changed.some(([key]) => key === keyOf('game', { child: id })),
  );
  return {
    isSame: jsonOf(without(here, ['versions'])) === jsonOf(without(result, ['versions'])),
    gained: onlyIn(after, before),
    lost: onlyIn(before, after),
    corrected: changed.filter(([, { address }]) => HERS.includes(address.kind)).length,
    playedOn: gamesChanged.filter(({ moved }) => !moved?.away),
    movedAway: gamesChanged.filter(({ moved }) => moved?.away),
    filed: result.sittings.find(({ id }) => id === here.group.currentSession?.id),
    endsBattle: here.group.currentEncounter !== null && result.group.currentEncounter === null,
  };
}
