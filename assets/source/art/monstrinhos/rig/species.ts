import type { Animation, Pack } from '../../lib/pack';
import { INK, RAMPS, WHITE, type Ramp } from '../../lib/palette';
import { Sheet } from '../../lib/sheet';
import { picture } from './colours';
import { Figure } from './figure';
import { BOSS_MOVES, MOVES, REST, type Move, type Pose } from './poses';
import { roadAnimations } from './road';

export type Drawing = (f: Figure) => void;
type Swaps = readonly (readonly [from: Ramp, to: Ramp])[];

export type Species = {
  id: string;
  /** A text grid (see `picture`) of at most 22×22, or 46×46 for a boss. Its last two rows (a boss's four) walk. */
  road: string;
} & (
  | { stages: readonly [Drawing, Drawing, Drawing]; /** Turns the third stage into the fourth. */ radiant: Swaps }
  | { look: Drawing; boss?: boolean }
);

const SIZES = {
  monstrinho: { w: 80, h: 72, road: 24, moves: MOVES },
  boss: { w: 112, h: 104, road: 48, moves: BOSS_MOVES },
};
const MARGIN = 12;
const SPARKLES = ['Y', '.Y. YwY .Y.', '...G... ...Y... ..YwY.. GYwwwYG ..YwY.. ...Y... ...G...', 'G.G .w. G.G'];
const SPARKLE_SPOTS = [
  [9, 14],
  [68, 9],
  [73, 44],
  [6, 48],
  [24, 5],
] as const;

function sizeOf(species: Species): { w: number; h: number; road: number; moves: Record<string, Move> } {
  return 'look' in species && species.boss ? SIZES.boss : SIZES.monstrinho;
}

/** Draws with a margin, then slides the figure as far as the pose asks and the canvas allows. */
function render(species: Species, draw: Drawing, pose: Pose): Sheet {
  const { w, h } = sizeOf(species);
  const sheet = new Sheet(w - 2 + MARGIN * 2, h - 2 + MARGIN);
  draw(new Figure(sheet, pose));
  const figure = sheet.outline();
  const painted = figure.pixels.flatMap((colour, i) => (colour ? [i] : []));
  const columns = painted.map((i) => (i % figure.w) - MARGIN);
  const [left, right, top] = [Math.min(...columns), Math.max(...columns), Math.floor(painted[0]! / figure.w) - MARGIN];
  const cut = Math.max(right - left + 1 - w, -top);
  if (cut > 0) console.warn(`${species.id}: ${draw.name} is ${cut} px too ${cut === -top ? 'tall' : 'wide'} in a pose`);
  const lunge = Math.max(-left, Math.min(pose.lunge, w - 1 - right));
  return figure.crop(MARGIN - lunge, MARGIN + Math.max(0, Math.min(pose.lift, top)), w, h);
}

function radiant(frame: Sheet, swaps: Swaps, pose: Pose): Sheet {
  const swapped = new Map(swaps.flatMap(([from, to]) => from.map((colour, shade) => [colour, to[shade]!] as const)));
  const sheet = frame.map((colour) => (colour === INK || colour === WHITE ? colour : (swapped.get(colour) ?? colour)));
  if (pose.eyes === 'out') return sheet;
  const behind = new Sheet(sheet.w, sheet.h);
  SPARKLE_SPOTS.forEach(([x, y], i) => {
    const sparkle = picture(SPARKLES[(i + pose.tick) % SPARKLES.length]!);
    behind.stamp(sparkle, x - (sparkle.w >> 1), y - (sparkle.h >> 1));
  });
  return behind.stamp(sheet, 0, 0);
}

/** One pose at each of the four stages. */
function stageFrames(species: Species, pose: Pose): Sheet[] {
  if ('look' in species) return new Array<Sheet>(4).fill(render(species, species.look, pose));
  const frames = species.stages.map((draw) => render(species, draw, pose));
  return [...frames, radiant(frames[2]!, species.radiant, pose)];
}

function speciesPack(species: Species): Pack {
  const { id } = species;
  const { road, moves } = sizeOf(species);
  const sprites: Record<string, Animation> = {};
  for (const [name, { fps, loop, poses }] of Object.entries(moves)) {
    const posed = poses.map((pose) => stageFrames(species, pose));
    for (const stage of posed[0]!.keys()) {
      sprites[`${id}/${stage}/${name}`] = { fps, loop, frames: posed.map((frames) => frames[stage]!) };
    }
  }
  const small = picture(species.road);
  if (Math.max(small.w, small.h) > road - 2) throw new Error(`The road picture of ${id} is over ${road - 2} px`);
  for (const [name, animation] of Object.entries(roadAnimations(small, road))) {
    sprites[`${id}/small/${name}`] = animation;
  }
  return { sprites };
}

/** Every look at rest and its road picture, two species a row. */
function lineUp(all: readonly Species[]): Sheet {
  const rows = all.map((species) => [...new Set(stageFrames(species, REST)), picture(species.road).outline()]);
  const w = Math.max(...rows.map((row) => row.reduce((sum, look) => sum + look.w, 4)));
  const h = Math.max(...rows.map((row) => row[0]!.h)) + 2;
  const sheet = new Sheet(w * 2, h * Math.ceil(rows.length / 2));
  rows.forEach((row, i) => {
    row.reduce((x, look) => (sheet.stamp(look, x, ((i >> 1) + 1) * h - look.h - 1), x + look.w), (i % 2) * w);
  });
  return sheet;
}

/** What a pack's file returns: an atlas `species-ID` for each, and previews of them all under `name`. */
export function speciesPacks(name: string, all: readonly Species[]): Map<string, Pack> {
  const looks = lineUp(all);
  const onGrass = (sheet: Sheet): Sheet => Sheet.of(sheet.w, sheet.h, RAMPS.haze[4]).stamp(sheet, 0, 0);
  const previews = { forms: onGrass(looks), silhouettes: onGrass(looks.map(() => INK)) };
  const atlases = all.map((species): [string, Pack] => [`species-${species.id}`, speciesPack(species)]);
  return new Map([...atlases, [name, { previews }]]);
}
