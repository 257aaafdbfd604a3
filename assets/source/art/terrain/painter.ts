import { noise } from '../lib/noise';
import { blobMask, type Region } from './blob';
import { groundTile } from './ground-painter';
import { FILLED, Plan, WALLS } from './plan';
import { SLOPE_LETTERS, slopeOf } from './slopes';
import type { Tileset } from './tileset';

/** In the order of drawing. People stand between `ivy` and `cover`. */
type Layers = Record<'back' | 'decor' | 'terrain' | 'ivy' | 'cover', number[]>;

const LONGEST_POST = 8;
const LONGEST_ROPE = 6;
const FENCE = ['left', 'middle', 'middle', 'right'];
/** Cells kept free of fences on each side of a letter that the painter does not know: it may mark a door. */
const FENCE_CLEARANCE = 5;

function maskAt(region: Region, x: number, y: number): number {
  return blobMask((dx, dy) => region(x + dx, y + dy));
}

function touches(region: Region, x: number, y: number): boolean {
  return [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => region(x + dx, y + dy)));
}

function runPart(plan: Plan, letter: string, x: number, y: number): string {
  const [left, right] = [plan.is(letter, x - 1, y), plan.is(letter, x + 1, y)];
  return left && right ? 'middle' : left ? 'right' : right ? 'left' : 'single';
}

function terrainTile(tileset: Tileset, plan: Plan, x: number, y: number): string | undefined {
  if (plan.is(`#${SLOPE_LETTERS}`, x, y)) return groundTile(tileset, plan, '#', x, y);
  if (plan.is('_', x, y)) return `ice/${maskAt((u, v) => plan.is('_', u, v), x, y)}`;
  if (plan.is('>', x, y)) return `conveyor/right/${runPart(plan, '>', x, y)}`;
  if (plan.is('<', x, y)) return `conveyor/left/${runPart(plan, '<', x, y)}`;
  if (plan.is('M', x, y)) return `masonry/${maskAt((u, v) => plan.is('M', u, v), x, y)}`;
  if (plan.is('=', x, y)) return `plank/${runPart(plan, '=', x, y)}`;
  if (plan.is('H', x, y))
    return `ladder/${!plan.is('H', x, y - 1) ? 'top' : plan.is('H', x, y + 1) ? 'middle' : 'foot'}`;
  if (plan.is('~', x, y)) return plan.is(`~${WALLS}`, x, y - 1) ? 'water/body' : 'water/surface';
  if (plan.is('^', x, y)) return 'spikes';
  return plan.is('X', x, y) ? 'cracked' : undefined;
}

/** Caves, and whatever stands in them: a whole ladder or row of planks is in the cave if one end touches it. */
function caveRegion(plan: Plan): Region {
  const cells = new Set<string>();
  const pending = plan.rows.flatMap((row, y) =>
    [...row].flatMap((_, x) => (plan.is(':?', x, y) ? [[x, y] as const] : [])),
  );
  for (const [x, y] of pending) {
    if (cells.has(`${x},${y}`)) continue;
    cells.add(`${x},${y}`);
    for (const [u, v] of [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ] as const) {
      const walledIn = [u - 1, u + 1].every((side) => plan.is(`${WALLS}${SLOPE_LETTERS}:?=H^X`, side, v));
      if (
        v >= 0 &&
        plan.is(`=H^X${SLOPE_LETTERS}`, u, v) &&
        (plan.is(':?', x, y) || (walledIn && !plan.is(SLOPE_LETTERS, u, v)))
      )
        pending.push([u, v]);
    }
  }
  return (x, y) => cells.has(`${x},${y}`);
}

function backTile(plan: Plan, cave: Region, held: Map<string, string>, x: number, y: number): string | undefined {
  // The wall runs on behind the ground, whose worn edges would otherwise show the sky.
  const wall: Region = (u, v) => cave(u, v) || (plan.is(`${WALLS}~`, u, v) && touches(cave, u, v));
  if (wall(x, y)) return `cave/${maskAt(wall, x, y)}`;
  const wet = plan.is('#', x, y) && [-1, 1].some((dx) => plan.is('~', x + dx, y) && plan.is('~', x + dx, y - 1));
  if (wet) return 'water/behind';
  // A post carries on behind waves and spikes.
  return plan.is('~^', x, y) && held.get(`${x},${y - 1}`)?.startsWith('post/') ? 'post/middle' : undefined;
}

/** Each end of a row of planks stands on a post, hangs from a rope or leans on a bracket. */
function supports(plan: Plan): Map<string, string> {
  const tiles = new Map<string, string>();
  plan.rows.forEach((row, y) =>
    [...row].forEach((letter, x) => {
      if (letter !== '=' || runPart(plan, '=', x, y) === 'middle') return;
      const [drop, rise] = [
        plan.gapTo(`${WALLS}=~^`, x, y, 1, LONGEST_POST),
        plan.gapTo(WALLS, x, y, -1, LONGEST_ROPE),
      ];
      if (plan.is(WALLS, x - 1, y)) tiles.set(`${x},${y}`, 'bracket/left');
      else if (plan.is(WALLS, x + 1, y)) tiles.set(`${x},${y}`, 'bracket/right');
      else if (drop !== undefined && drop <= (rise ?? drop)) {
        for (let i = 0; i <= drop; i++) tiles.set(`${x},${y + i}`, i ? 'post/middle' : 'post/top');
      } else if (rise) for (let i = 1; i <= rise; i++) tiles.set(`${x},${y - i}`, i > 1 ? 'rope/middle' : 'rope/knot');
    }),
  );
  return tiles;
}

function decorTile(plan: Plan, cave: Region, x: number, y: number): string | undefined {
  const vacant: Region = (u, v) => !plan.is(FILLED, u, v);
  const roll = noise(x + 311, y);
  const slope = slopeOf(plan.at(x, y));
  if (slope) return roll < 0.8 && !cave(x, y) ? `sprigs/${slope.name}` : undefined;
  if (!vacant(x, y)) return undefined;
  if (y + 1 < plan.rows.length && plan.is('#', x, y + 1)) {
    if (cave(x, y)) return roll < 0.45 ? 'floor' : undefined;
    const start = x - (x % FENCE.length);
    const level = [-1, 0, 1, 2, 3, 4].every(
      (i) => vacant(start + i, y) && plan.is('#', start + i, y + 1) && !cave(start + i, y),
    );
    const nearby = plan.rows[y]!.slice(Math.max(0, start - FENCE_CLEARANCE), start + FENCE.length + FENCE_CLEARANCE);
    const fenced =
      level &&
      start % 16 === 12 &&
      noise(start, y + 77) < 0.5 &&
      [...nearby].every((letter) => ` .:${FILLED}`.includes(letter));
    if (fenced) return `fence/${FENCE[x - start]}`;
    return roll < (noise(x >> 2, y + 5) > 0.5 ? 0.65 : 0.15) ? 'flowers' : roll < 0.9 ? 'grass' : 'floor';
  }
  const longVine = (v: number): boolean =>
    v > 0 && plan.is('#', x, v - 1) && noise(x + 97, v) < 0.2 && [0, 1, 2].every((i) => vacant(x, v + i));
  if (longVine(y)) return 'vine/top';
  if (longVine(y - 1)) return 'vine/end';
  return y > 0 && plan.is('#', x, y - 1) && roll < 0.6 ? 'hanging' : undefined;
}

function ivyTile(plan: Plan, x: number, y: number): string | undefined {
  const overgrown: Region = (u, v) => plan.is('%', u, v);
  if (overgrown(x, y)) return `ivy/${maskAt(overgrown, x, y)}`;
  if (overgrown(x - 1, y)) return 'shoots/right';
  if (overgrown(x + 1, y)) return 'shoots/left';
  return overgrown(x, y - 1) ? 'shoots/under' : undefined;
}

/** The wall that ivy grows on is masonry where masonry lies beside it, and else ground. */
function withoutIvy(row: string): string {
  return row.replace(/%+/g, (run, x: number) =>
    (row[x - 1] === 'M' || row[x + run.length] === 'M' ? 'M' : '#').repeat(run.length),
  );
}

/**
 * Turns letters into row-major gids: `#` ground, `M` masonry, `=` plank, `H` ladder, `^` spikes, `~` water,
 * `X` cracked, `:` cave, `?` secret passage, `%` ivy, `_` ice, `>` and `<` conveyors, `/` and `\` slopes of 45°, and
 * `12` and `34` gentle ones, up and down. Any region's tileset will do that has the tile names used here.
 */
export function paint(tileset: Tileset, rows: readonly string[]): Layers {
  const [drawn, plan] = [new Plan(rows), new Plan(rows.map(withoutIvy))];
  const [cave, held] = [caveRegion(plan), supports(plan)];
  const layer = (nameAt: (x: number, y: number) => string | undefined): number[] =>
    rows.flatMap((_, y) =>
      Array.from({ length: plan.width }, (_, x) => {
        const name = nameAt(x, y);
        return name ? tileset.pick(name, x, y) : 0;
      }),
    );
  const terrain = layer((x, y) => terrainTile(tileset, plan, x, y));
  const shut = layer((x, y) =>
    plan.is(`#?${SLOPE_LETTERS}`, x, y) ? groundTile(tileset, plan, '#?', x, y) : undefined,
  );
  return {
    back: layer((x, y) => backTile(plan, cave, held, x, y)),
    decor: layer((x, y) => held.get(`${x},${y}`) ?? decorTile(plan, cave, x, y)),
    terrain,
    ivy: layer((x, y) => ivyTile(drawn, x, y)),
    // Every cell that the passage changes, its shading included.
    cover: shut.map((gid, cell) => (gid === terrain[cell] ? 0 : gid)),
  };
}
