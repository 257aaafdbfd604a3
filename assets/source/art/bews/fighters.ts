import { loop, once, type Animation, type Pack } from '../lib/pack';
import { INK, RAMPS } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { faces, tempers } from './faces';
import { FIRST_RACES } from './races-first';
import { LATER_RACES } from './races-later';
import { token } from './tokens';
import { Toy, type Design, type Pose } from './toy';

const RACES = { ...FIRST_RACES, ...LATER_RACES };
const [W, H] = [56, 52];
const REST: Pose = { tall: 1, tilt: 0, arm: 0, sway: 0 };

const MOVES: Record<string, { play: typeof loop; fps: number; poses: Pose[] }> = {
  idle: {
    play: loop,
    fps: 6,
    poses: [
      REST,
      { ...REST, tall: 0.97, sway: 1 },
      { ...REST, tall: 0.95, arm: -6 },
      { ...REST, tall: 0.98, sway: -1 },
    ],
  },
  attack: {
    play: once,
    fps: 10,
    poses: [
      { tall: 0.93, tilt: -10, arm: 35, sway: -1 },
      { tall: 1, tilt: 14, arm: -48, sway: 1.5, shift: [0, 1] },
      { tall: 0.96, tilt: 5, arm: -25, sway: 0.5 },
    ],
  },
  hurt: {
    play: once,
    fps: 8,
    poses: [
      { tall: 1, tilt: -12, arm: 20, sway: 1.5, shift: [2, 1] },
      { tall: 0.92, tilt: -5, arm: -15, sway: -1 },
    ],
  },
  faint: {
    play: once,
    fps: 6,
    poses: [
      { tall: 1, tilt: 8, arm: -20, sway: 1 },
      { tall: 0.92, tilt: -10, arm: -35, sway: -1, shift: [2, -1], disarmed: true },
      { tall: 0.88, tilt: -18, arm: -60, sway: -1.5, shift: [5, -3], disarmed: true },
    ],
  },
};

interface Frame {
  sheet: Sheet;
  /** From the bottom centre to the middle of the face. */
  face: Point;
}

/** A cream light along the edges that face the tavern's lamp. */
function rimLit(sheet: Sheet): Sheet {
  return sheet.map((colour, x, y) =>
    !sheet.get(x, y - 1) && !sheet.get(x - 1, y) && sheet.get(x + 1, y + 1) && sheet.get(x + 2, y + 2)
      ? RAMPS.cream[4]
      : colour,
  );
}

/** Drawn on a wider table, then narrowed and slid until all of it is in the frame. */
function frame(design: Design, pose: Pose, wide = 1): Frame {
  const spare = 10;
  const toy = new Toy([W + spare * 2, H - 1], pose, wide);
  design(toy, pose.sway);
  const columns = toy.sheet.pixels.flatMap((colour, at) => (colour ? [at % toy.sheet.w] : []));
  if (Math.max(...columns) - Math.min(...columns) >= W - 2) return frame(design, pose, wide - 0.03);
  const left = Math.max(Math.min(spare + 1, ...columns), Math.max(...columns) - (W - 3));
  return {
    sheet: rimLit(toy.sheet.crop(left, 1, W - 2, H - 2)).outline(),
    face: [toy.faceAt[0] - left + 1 - W / 2, toy.faceAt[1] - H],
  };
}

function wearing({ sheet, face: [dx, dy] }: Frame, face: Sheet): Sheet {
  return sheet.map((colour) => colour).stamp(face, (sheet.w - face.w) / 2 + dx, sheet.h + dy - face.h / 2);
}

function table(sheets: Sheet[], columns: number): Sheet {
  const { w, h } = sheets[0]!;
  const felt = Sheet.of(w * columns, h * Math.ceil(sheets.length / columns), RAMPS.leaf[1]);
  return sheets.reduce((all, sheet, i) => all.stamp(sheet, (i % columns) * w, Math.floor(i / columns) * h), felt);
}

export function fighters(): Pack {
  const sprites: Record<string, Sheet | Animation> = {};
  const frames: Record<string, Frame> = {};
  const expressions = faces();
  for (const [id, design] of Object.entries(RACES)) {
    for (const [move, { play, fps, poses }] of Object.entries(MOVES)) {
      const drawn = poses.map((pose, i) => (frames[`${id}/${move}/${i}`] = frame(design, pose)));
      sprites[`${id}/${move}`] = play(
        fps,
        drawn.map(({ sheet }) => sheet),
      );
    }
    sprites[`${id}/small`] = token(id);
  }
  for (const [code, face] of Object.entries(expressions)) sprites[`face/${code}`] = face;
  for (const [code, badge] of Object.entries(tempers())) sprites[`temper/${code}`] = badge;

  const ids = Object.keys(RACES);
  const standing = ids.map((id, i) => wearing(frames[`${id}/idle/0`]!, Object.values(expressions)[i % 8]!));
  const acting = Object.entries({ 'attack/0': 'COR', 'attack/1': 'VIO', 'hurt/0': 'hurt', 'faint/2': 'out' });
  const offsets = Object.fromEntries(Object.entries(frames).map(([name, { face }]) => [name, face]));
  return {
    sprites,
    files: { 'assets/atlases/bews-faces.json': `${JSON.stringify(offsets)}\n` },
    previews: {
      races: table(standing, 6),
      silhouettes: table(
        standing.map((sheet) => sheet.map(() => INK)),
        8,
      ),
      moves: table(
        ids.flatMap((id) => acting.map(([name, face]) => wearing(frames[`${id}/${name}`]!, expressions[face]!))),
        12,
      ),
      tokens: table([...ids.map((id) => sprites[`${id}/small`] as Sheet), ...Object.values(tempers())], 8),
    },
  };
}
