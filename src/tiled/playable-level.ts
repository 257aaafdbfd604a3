import type { LoadedLevel, ReadFile } from './load-level';

export interface PlayableLevel extends Required<Omit<LoadedLevel, 'meant'>> {
  /** Gives its images. */
  readFile: ReadFile;
  /** Every file that it was made from, as it was then. */
  sources: ReadonlyMap<string, Uint8Array | undefined>;
}
