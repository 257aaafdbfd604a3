import { findStop, type Pack } from '../../rules/campaign/pack';
import type { ReadFile } from '../../tiled/load-level';

/** Where a game's levels come from: the build, a kept zip, or a designer's folder. */
export interface LevelSource {
  pack: Pack;
  readFile: ReadFile;
  /** The file of a level that is no stop. */
  findOther?: (name: string) => MapFile | undefined;
  /** Somebody is at work on its maps, and wants to hear what is wrong with them. */
  isEdited?: boolean;
}

export interface MapFile {
  path: string;
  readFile: ReadFile;
}

export function findLevel({ pack, readFile, findOther }: LevelSource, name: string): MapFile | undefined {
  const stop = findStop(pack, name);
  return stop ? { path: stop.file, readFile } : findOther?.(name);
}
