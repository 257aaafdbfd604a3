import { RAMPS } from '../lib/palette';
import type { Point, Sheet } from '../lib/sheet';
import { Figure, shifted, type Feet } from './figure';
import { STANDING } from './gait';
import * as part from './knight-parts';

export interface Pose {
  eyes?: part.Eyes;
  feet?: Feet;
  body?: Point;
  /** From where it would rest on the body. */
  head?: Point;
  /** Hands move with the body. */
  near?: Point;
  far?: Point;
  /** Eighths of a turn from upright, in the far hand; null when it is put away. */
  sword?: number | null;
  /** How the plume and the cape fly: -1 hanging, 0 streaming behind, 1 blown upwards. */
  lift?: number;
  phase?: number;
  /** Throws the plume forwards, as when he brakes. */
  whip?: boolean;
  /** Rows under his feet, for what reaches lower. The game stands every pose by its 48th row. */
  below?: number;
}

export const canvas = (below = 0): Figure => new Figure(56, 48, below);
const centred = (at: Point, reach: number): Point => shifted(at, -reach, -reach);

export function posed({
  eyes = 'open',
  feet = STANDING,
  body = [0, 0],
  head = [0, 0],
  near = [-5, -6],
  far = [8, -8],
  sword = 0,
  lift = -1,
  phase = 0,
  whip,
  below,
}: Pose): Figure {
  const on = (point: Point): Point => shifted(point, ...body);
  const helmet = on(shifted(head, -6, -22));
  const plume = part.plume(lift, phase);
  const figure = canvas(below)
    .put(part.cape(lift, phase), centred(on([-4, -11]), part.CLOTH_REACH))
    .limb(part.FAR_ARM, on([2, -10]), on(far))
    .legs(part.GREAVES, on([0, -5]), feet)
    .edged(part.TABARD, on([-4, -11]), RAMPS.blue[0])
    .put(whip ? plume.flipped() : plume, centred(shifted(helmet, 5, 0), part.CLOTH_REACH))
    .put(part.head(eyes), helmet);
  if (sword !== null) figure.edged(part.sword(sword), centred(shifted(on(far), 1, 1), part.SWORD_REACH));
  return figure
    .put(part.GAUNTLET, on(far))
    .limb(part.NEAR_ARM, on([-4, -10]), on(near))
    .put(part.GAUNTLET, on(near))
    .put(part.PAULDRON, on([-5, -11]));
}

export const frame = (pose: Pose): Sheet => posed(pose).drawn();
