import { z } from 'zod';
import { campaignOf } from '../../content/campaign';
import { CATALOGUES } from '../../content/catalogues';
import { Game } from '../../game/game';
import { RECORDING_FILE, type Recording } from '../../game/recorded-game';
import type { GameState } from '../../game/state';
import { findStop, type Pack } from '../../rules/campaign/pack';
import type { Level } from '../../rules/road/level';
import { parseJson } from '../../save/json';
import { loadLevel, type ReadFile } from '../../tiled/load-level';
import { readPack } from '../../tiled/pack/read-pack';
import { Refusal } from '../../tiled/problem';
import { ToolError } from '../command-line';
import { PROJECT_ROOT, readFromDisk } from '../maps/disk';
import { openPack } from '../pack/folder';

// The state and the actions are not checked: a wrong one may be the very fault that is being reported.
const RecordingFile = z.looseObject({
  format: z.literal(RECORDING_FILE.format),
  version: z.literal(RECORDING_FILE.version),
  opensOnTheRoad: z.boolean(),
  pack: z.string().optional(),
  start: z.looseObject({ place: z.string() }),
  steps: z.array(
    z.union([
      z.object({ action: z.looseObject({ type: z.string() }), times: z.int().positive() }),
      z.object({ level: z.string(), hash: z.string(), origin: z.object({ x: z.number(), y: z.number() }) }),
    ]),
  ),
  drawn: z.array(z.number()),
});

export function readRecording(text: string): Recording {
  const { data } = RecordingFile.safeParse(parseJson(text));
  if (!data) throw new ToolError('This is not a recording from this version of the game.');
  return data as unknown as Recording;
}

interface Played {
  pack: Pack;
  readFile: ReadFile;
}

async function playedPack(id: string, given: string | undefined): Promise<Played> {
  if (!given) throw new ToolError(`This was recorded in the pack "${id}". Name its folder or its zip with --pack.`);
  const files = await openPack(given).catch((thrown: unknown) => {
    throw thrown instanceof Refusal ? new ToolError(`${given}: ${thrown.message}`) : thrown;
  });
  const { pack } = await readPack(files, CATALOGUES);
  if (pack?.id !== id) throw new ToolError(`${given} is not the pack "${id}".`);
  return { pack, readFile: files.readFile };
}

async function recordedLevel(name: string, hash: string, played: Played | undefined): Promise<Level> {
  const stop = played && findStop(played.pack, name);
  const readFile = stop ? played.readFile : readFromDisk(PROJECT_ROOT);
  for (const file of stop ? [stop.file] : ['tmj', 'tmx', 'json'].map((extension) => `maps/${name}.${extension}`)) {
    const { level } = await loadLevel(file, readFile, CATALOGUES);
    if (level?.hash === hash) return { ...level, name };
  }
  throw new ToolError(
    `The level "${name}" is not in ${played ? 'the pack' : 'maps/'} as it was when this was recorded.`,
  );
}

/** Gives the state at the recording's end. If the rules threw when it was made, they throw here. */
export async function replay(
  { opensOnTheRoad, pack, start, steps, drawn }: Recording,
  packPath?: string,
): Promise<GameState> {
  const played = pack === undefined ? undefined : await playedPack(pack, packPath);
  const numbers = drawn.values();
  const draw = (): number => numbers.next().value ?? 0;
  const { tavern, ...others } = structuredClone(start);
  const content = played && campaignOf(played.pack);
  const game = new Game({ seed: draw, now: draw, content, saved: { tavern }, opensOnTheRoad });
  Object.assign(game.state, others);
  const levels = new Map<string, Level>();
  for (const step of steps) {
    if ('action' in step) for (let time = 0; time < step.times; time++) game.dispatch(structuredClone(step.action));
    else {
      const id = `${step.level} ${step.hash}`;
      const level = levels.get(id) ?? (await recordedLevel(step.level, step.hash, played));
      levels.set(id, level);
      game.useLevel(level, step.origin);
    }
  }
  return game.state;
}
