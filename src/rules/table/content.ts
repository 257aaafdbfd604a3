import type { TextKey } from '../common/text-key';
import type { EncounterKind, MonstrinhomonContent } from '../monstrinhomon';
import type { Step } from './programme';
import type { Objective } from './state';

interface Keepsake {
  name: TextKey;
  /** In afterlife coins. */
  price: number;
}

export type SocialSkill = 'waiting' | 'asking' | 'sharing' | 'choosing' | 'again';

export interface Stop {
  id: string;
  region: string;
  /** What its mission calls for. */
  skill: SocialSkill;
  /** The species that stands in the way. Nothing suggests it before this stop. */
  foe: string;
  /** Its picture goes on the group's map, and every child gets the `item`. */
  prize: { id: string; item: string };
  /** Where the children choose together. Every child finds the `item` on the way that they take. */
  ways?: readonly [Way, Way];
}

interface Way {
  id: string;
  item: string;
}

export interface TableContent {
  monstrinhomon: MonstrinhomonContent;
  startingCoins: number;
  keepsakes: Readonly<Record<string, Keepsake>>;
  /** A new group starts with these. Those that are not `active` are there to be ticked. */
  examples: readonly (Pick<Objective, 'weight' | 'icon' | 'active'> & { text: TextKey })[];
  /** After so many wilds in a row, a battle for everyone is suggested. */
  wildsInARow: number;
  /** From this level wilds hold no danger. */
  veteranLevel: number;
  pace: {
    rounds: Record<EncounterKind, number>;
    childTurnSeconds: number;
    foeTurnSeconds: number;
    /** The entrance and the spoils. */
    ceremonySeconds: number;
    boostSeconds: number;
    /** A child who would wait longer than this is called on for a boost. */
    patienceSeconds: number;
    /** What the timer keeps for the prize, the questions and the medals. */
    closingMinutes: number;
  };
  stops: readonly Stop[];
  /** So many marks fill it, and then every child gets the next of the `items`. */
  jar: { marks: number; items: readonly string[] };
  /** One wild in so many is suggested for the album, whether or not anybody could fight with it. */
  strangerEvery: number;
  setbacks: {
    getawayRounds: number;
    giant: { rounds: number; levels: number };
    /** The most of a foe's HP that a first try takes from the second. */
    mostWornPercent: number;
  };
  /** What a schedule starts as. */
  schedule: readonly Step[];
}
