// What `--pack` and the page say to each other.
import type { Pack } from '../../rules/campaign/pack';
import type { Problem } from '../problem';

export const SERVED = {
  pack: 'served-pack/pack',
  listing: 'served-pack/listing',
  files: 'served-pack/files/',
} as const;

export interface Listing {
  /** Changes with any file. Asked with `?since=` this, the server has nothing to say. */
  digest: string;
  /** Changes with whatever orders the stops. */
  outline: string;
  /** The address of each file, by its path. */
  files: Record<string, string>;
}

export interface ServedPack extends Listing {
  /** Tells one folder from another, without naming it. */
  folder: string;
  pack?: Pack;
  problems: Problem[];
}
