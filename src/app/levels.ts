import { CAMPAIGN, TUTORIAL } from '../content/campaign';
import { CATALOGUES } from '../content/catalogues';
import { local, t } from '../platform/language';
import { Listeners } from '../platform/listeners';
import { levelPath, readMapFile } from '../platform/map-files';
import { findStop } from '../rules/campaign/pack';
import { wordsOf } from '../rules/road/words';
import { loadLevel, type ReadFile } from '../tiled/load-level';
import type { PlayableLevel } from '../tiled/playable-level';
import { describeProblems, type Problem } from '../tiled/problem';

export interface Reading {
  playable?: PlayableLevel;
  problems: Problem[];
}

/** Reads a map as the level of this name. */
export async function readLevel(name: string, path: string, readFile: ReadFile): Promise<Reading> {
  const sources = new Map<string, Uint8Array | undefined>();
  const readSource: ReadFile = async (source) => sources.set(source, await readFile(source)).get(source);
  readSource.twinOf = readFile.twinOf;
  const isOurs = name === TUTORIAL || findStop(CAMPAIGN.pack, name);
  const withAdvice = Boolean(import.meta.hot) || !isOurs;
  const { level, picture, locate, problems } = await loadLevel(path, readSource, CATALOGUES, { withAdvice });
  if (!level || !picture || !locate) return { problems };
  return { playable: { level: { ...level, name }, picture, locate, problems, readFile, sources }, problems };
}

export function whyUnplayable(problems: readonly Problem[]): string {
  return t('shell.badLevel', { problems: describeProblems(problems).join('\n') });
}

/** Reads levels by name, and keeps the last one. */
export class Levels {
  readonly changed = new Listeners();
  private loaded: PlayableLevel | undefined;
  private offered: PlayableLevel | undefined;

  get current(): PlayableLevel {
    if (!this.loaded) throw new Error('No level is loaded');
    return this.loaded;
  }

  /** The level as last read, which a scene may not be showing yet. */
  get newest(): PlayableLevel | undefined {
    return this.offered ?? this.loaded;
  }

  /** What the loaded level's title and signs say in the player's language. */
  get words(): string {
    return this.loaded
      ? wordsOf(this.loaded.level)
          .map(({ words }) => local(words))
          .join('')
      : '';
  }

  /** Keeps a level for the next `load` of its name, since `current` must not change under a scene. */
  offer(playable: PlayableLevel): void {
    this.offered = playable;
  }

  /** Gives the reason, in the player's words, when the level cannot be played. A failed download throws. */
  async load(name: string): Promise<string | undefined> {
    let playable = [this.offered, this.loaded].find((known) => known?.level.name === name);
    this.offered = undefined;
    if (!playable) {
      const path = findStop(CAMPAIGN.pack, name)?.file ?? levelPath(name);
      if (!path) return t('shell.noSuchLevel', { name });
      const reading = await readLevel(name, path, readMapFile);
      if (!reading.playable) return whyUnplayable(reading.problems);
      playable = reading.playable;
    }
    if (playable === this.loaded) return undefined;
    this.loaded = playable;
    this.changed.tell();
    return undefined;
  }
}
