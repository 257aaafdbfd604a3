import { CATALOGUES } from '../../content/catalogues';
import { t } from '../../platform/language';
import { levelPath, readMapFile } from '../../platform/map-files';
import type { Level } from '../../rules/road/level';
import { loadLevel, type MapPicture, type ReadFile } from '../../tiled/load-level';
import { describeProblem } from '../../tiled/problem';

export interface PlayableLevel {
  level: Level;
  picture: MapPicture;
  /** Gives its images. */
  readFile: ReadFile;
}

const MOST_PROBLEMS_SHOWN = 8;

/** Reads levels by name, and keeps the last one. */
export class Levels {
  private loaded: PlayableLevel | undefined;

  get current(): PlayableLevel {
    if (!this.loaded) throw new Error('No level is loaded');
    return this.loaded;
  }

  /** Gives the reason, in the player's words, when the level cannot be played. A failed download throws. */
  async load(name: string): Promise<string | undefined> {
    if (this.loaded?.level.name === name) return undefined;
    const path = levelPath(name);
    if (!path) return t('shell.noSuchLevel', { name });
    const { level, picture, problems } = await loadLevel(path, readMapFile, CATALOGUES);
    if (!level || !picture) {
      return t('shell.badLevel', { problems: problems.slice(0, MOST_PROBLEMS_SHOWN).map(describeProblem).join('\n') });
    }
    this.loaded = { level, picture, readFile: readMapFile };
    return undefined;
  }
}
