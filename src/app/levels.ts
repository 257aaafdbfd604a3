import { CAMPAIGN, campaignOf, TUTORIAL } from '../content/campaign';
import { CATALOGUES } from '../content/catalogues';
import { local, t } from '../platform/language';
import { Listeners } from '../platform/listeners';
import { levelPath, readMapFile } from '../platform/map-files';
import type { CampaignContent } from '../rules/campaign/campaign';
import { findStop } from '../rules/campaign/pack';
import { wordsOf } from '../rules/road/words';
import { loadLevel, type ReadFile } from '../tiled/load-level';
import type { PlayableLevel } from '../tiled/playable-level';
import { describeProblems, type Problem } from '../tiled/problem';
import { findLevel, type LevelSource, type MapFile } from '../views/scene/level-source';

export interface Reading {
  playable?: PlayableLevel;
  problems: Problem[];
}

/** The maps that come with the game. */
export const SHIPPED: LevelSource = {
  pack: CAMPAIGN.pack,
  readFile: readMapFile,
  isEdited: Boolean(import.meta.hot),
  findOther(name) {
    const path = levelPath(name);
    return path ? { path, readFile: readMapFile } : undefined;
  },
};

/** Reads a map as the level of this name. */
export async function readLevel(name: string, { path, readFile }: MapFile, withAdvice = true): Promise<Reading> {
  const sources = new Map<string, Uint8Array | undefined>();
  const readSource: ReadFile = async (source) => sources.set(source, await readFile(source)).get(source);
  const loaded = await loadLevel(path, Object.assign(readSource, readFile), CATALOGUES, { withAdvice });
  const { level, picture, music, locate, problems } = loaded;
  if (!level || !picture || !music || !locate) return { problems };
  return { playable: { level: { ...level, name }, picture, music, locate, problems, readFile, sources }, problems };
}

export function whyUnplayable(problems: readonly Problem[]): string {
  return t('shell.badLevel', { problems: describeProblems(problems).join('\n') });
}

/** Reads levels by name, and keeps the last one. */
export class Levels {
  readonly changed = new Listeners();
  /** Where the last level was asked for. */
  source = SHIPPED;
  served: LevelSource | undefined;
  private readonly sources = new WeakMap<CampaignContent, LevelSource>();
  private loaded: PlayableLevel | undefined;
  /** What a `load` from the present source need not read. */
  private known: PlayableLevel | undefined;

  get current(): PlayableLevel {
    if (!this.loaded) throw new Error('No level is loaded');
    return this.loaded;
  }

  /** The level as last read, which a scene may not be showing yet. */
  get newest(): PlayableLevel | undefined {
    return this.known;
  }

  /** What the loaded level's title and signs say in the player's language. */
  get words(): string {
    return this.loaded
      ? wordsOf(this.loaded.level)
          .map(({ words }) => local(words))
          .join('')
      : '';
  }

  /** What a game plays so that its levels come from this source. */
  contentFrom(source: LevelSource): CampaignContent {
    const content = campaignOf(source.pack);
    this.sources.set(content, source);
    return content;
  }

  /** Keeps a level for the next `load` of its name, since `current` must not change under a scene. */
  offer(playable: PlayableLevel, source: LevelSource): void {
    [this.known, this.source] = [playable, source];
  }

  /** Gives the reason, in the player's words, when the level cannot be played. A failed download throws. */
  async load(name: string, content: CampaignContent): Promise<string | undefined> {
    const source = this.sources.get(content) ?? SHIPPED;
    if (source !== this.source) [this.known, this.source] = [undefined, source];
    if (this.known?.level.name !== name) {
      const file = findLevel(source, name);
      if (!file) return t('shell.noSuchLevel', { name });
      const isFinishedWork = !source.isEdited && (name === TUTORIAL || findStop(source.pack, name));
      const { playable, problems } = await readLevel(name, file, !isFinishedWork);
      if (!playable) return whyUnplayable(problems);
      this.known = playable;
    }
    if (this.known === this.loaded) return undefined;
    this.loaded = this.known;
    this.changed.tell();
    return undefined;
  }
}
