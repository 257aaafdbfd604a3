import type { LoadedLevel, ReadFile } from './load-level';

export interface PlayableLevel extends Required<LoadedLevel> {
  /** Gives its images. */
  readFile: ReadFile;
  /** Every file that it was made from, as it was then. */
  sources: ReadonlyMap<string, Uint8Array | undefined>;
}
