// A map's own music: the MP3 files that it and its Rooms name.
import type { Level } from '../../rules/road/level';
import { mp3Seconds } from '../file/mp3';
import { fileName, resolvePath, type ReadFile } from '../file/paths';
import { LIMITS } from '../limits';
import { describeMissing } from '../map/missing';
import { warning, type Problem } from '../problem';

export const MUSIC_FILE = /\.mp3$/i;
export const OTHER_SOUND_FILE = /\.(ogg|opus|wav|flac|m4a|aac|wma|midi?|mod|xm)$/i;

/** By the name that the map gives. */
export type OwnMusic = ReadonlyMap<string, Uint8Array>;

function whyUnplayable(bytes: Uint8Array): string | undefined {
  if (bytes.length > LIMITS.fileBytes) return `is past the limit of ${LIMITS.fileBytes / 2 ** 20} MB`;
  const seconds = mp3Seconds(bytes);
  if (seconds === 0) return 'is not an MP3';
  return seconds > LIMITS.musicMinutes * 60 ? `is past the limit of ${LIMITS.musicMinutes} minutes` : undefined;
}

/** A piece that cannot be played is left out, with a warning. */
export async function readOwnMusic(
  { morning, placed }: Level,
  file: string,
  readFile: ReadFile,
  problems: Problem[],
): Promise<OwnMusic> {
  const named = [morning, ...placed.map(({ properties }) => properties)].map(({ music }) => music);
  const pieces = new Map<string, Uint8Array>();
  for (const name of new Set(named)) {
    if (typeof name !== 'string' || !MUSIC_FILE.test(name)) continue;
    const path = resolvePath(file, name);
    const bytes = await readFile(path);
    const reason = bytes && whyUnplayable(bytes);
    if (!bytes) problems.push(...(await describeMissing([{ kind: 'music', path, user: { file } }], readFile, warning)));
    else if (reason) problems.push(warning({ file }, `the music "${fileName(path)}" ${reason}, and is not played.`));
    else pieces.set(name, bytes);
  }
  return pieces;
}
