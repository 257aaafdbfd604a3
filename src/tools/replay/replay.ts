import { z } from 'zod';
import { CATALOGUES } from '../../content/catalogues';
import { Game } from '../../game/game';
import { RECORDING_FILE, type Recording } from '../../game/recorded-game';
import type { GameState } from '../../game/state';
import type { Level } from '../../rules/road/level';
import { parseJson } from '../../save/json';
import { loadLevel } from '../../tiled/load-level';
import { ToolError } from '../command-line';
import { PROJECT_ROOT, readFromDisk } from '../maps/disk';

// The state and the actions are not checked: a wrong one may be the very fault that is being reported.
const RecordingFile = z.looseObject({
  format: z.literal(RECORDING_FILE.format),
  version: z.literal(RECORDING_FILE.version),
  opensOnTheRoad: z.boolean(),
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

async function recordedLevel(name: string, hash: string): Promise<Level> {
  for (const extension of ['tmj', 'tmx', 'json']) {
    const { level } = await loadLevel(`maps/${name}.${extension}`, readFromDisk(PROJECT_ROOT), CATALOGUES);
    if (level?.hash === hash) return { ...level, name };
  }
  throw new ToolError(`The level "${name}" is not in maps/ as it was when this was recorded.`);
}

/** Gives the state at the recording's end. If the rules threw when it was made, they throw here. */
export async function replay({ opensOnTheRoad, start, steps, drawn }: Recording): Promise<GameState> {
  const numbers = drawn.values();
  const draw = (): number => numbers.next().value ?? 0;
  const { tavern, ...others } = structuredClone(start);
  const game = new Game({ seed: draw, now: draw, saved: { tavern }, opensOnTheRoad });
  Object.assign(game.state, others);
  const levels = new Map<string, Level>();
  for (const step of steps) {
    if ('action' in step) for (let time = 0; time < step.times; time++) game.dispatch(structuredClone(step.action));
    else {
      const id = `${step.level} ${step.hash}`;
      const level = levels.get(id) ?? (await recordedLevel(step.level, step.hash));
      levels.set(id, level);
      game.useLevel(level, step.origin);
    }
  }
  return game.state;
}
