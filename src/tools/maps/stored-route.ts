// A route on disk: the checker's inputs, run-length coded, for tests to replay without searching.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { RoadInput } from '../../rules/road/knight/body';
import type { Level } from '../../rules/road/level';
import { PROJECT_ROOT } from './disk';

export const ROUTES_FOLDER = join(PROJECT_ROOT, 'tests/routes');

const PRESSES = ['jumpHeld', 'jump', 'attack', 'use'] as const;
/** Each run is its ticks, then its buttons: `12 right jumpHeld`. */
const StoredRoute = z.strictObject({
  levelHash: z.string(),
  runs: z.array(z.string().regex(/^[1-9]\d{0,4}( (left|right|up|down|jumpHeld|jump|attack|use))*$/)),
});

export function toRuns(inputs: readonly RoadInput[]): string[] {
  const runs: { ticks: number; buttons: string }[] = [];
  for (const input of inputs) {
    const ways = [['left', '', 'right'][input.x + 1], ['up', '', 'down'][input.y + 1]];
    const buttons = [...ways, ...PRESSES.filter((press) => input[press])].filter(Boolean).join(' ');
    const last = runs.at(-1);
    if (last?.buttons === buttons) last.ticks++;
    else runs.push({ ticks: 1, buttons });
  }
  return runs.map(({ ticks, buttons }) => `${ticks} ${buttons}`.trim());
}

export function fromRuns(runs: readonly string[]): RoadInput[] {
  return runs.flatMap((run) => {
    const [ticks, ...buttons] = run.split(' ');
    const has = (button: string): boolean => buttons.includes(button);
    const x = has('left') ? -1 : has('right') ? 1 : 0;
    const y = has('up') ? -1 : has('down') ? 1 : 0;
    const input = {
      x,
      y,
      jumpHeld: has('jumpHeld'),
      jump: has('jump'),
      attack: has('attack'),
      use: has('use'),
    } as const;
    return Array<RoadInput>(Number(ticks)).fill(input);
  });
}

export function howToRenew({ name }: Level): string {
  return `Run: npm run maps -- check maps/${name}.tmj --save-route`;
}

/** Gives the file's path. */
export async function saveRoute(level: Level, inputs: readonly RoadInput[]): Promise<string> {
  const path = join(ROUTES_FOLDER, `${level.name}.json`);
  await mkdir(ROUTES_FOLDER, { recursive: true });
  await writeFile(path, `${JSON.stringify({ levelHash: level.hash, runs: toRuns(inputs) }, null, 1)}\n`);
  return path;
}

/** One input for each tick, from setting out to the bakery's door, for a knight with no talent. */
export async function readRoute(level: Level): Promise<RoadInput[]> {
  const text = await readFile(join(ROUTES_FOLDER, `${level.name}.json`), 'utf8').catch(() => undefined);
  if (text === undefined) throw new Error(`No route is stored for ${level.name}. ${howToRenew(level)}`);
  const { levelHash, runs } = StoredRoute.parse(JSON.parse(text));
  if (levelHash !== level.hash)
    throw new Error(`${level.name} has changed since its route was stored. ${howToRenew(level)}`);
  return fromRuns(runs);
}
