import type { TextKey } from '../common/text-key';
import type { EncounterKind, MonstrinhomonContent } from '../monstrinhomon';
import type { Objective } from './state';

interface Keepsake {
  name: TextKey;
  /** In afterlife coins. */
  price: number;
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
  };
}
