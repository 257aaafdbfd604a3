import { loop, times, type Animation } from '../../lib/pack';
import type { Ramp } from '../../lib/palette';
import { Sheet, type LimbOptions } from '../../lib/sheet';
import { Figure } from '../rig/figure';
import { MOVES, REST, type Pose } from '../rig/poses';
import { parsePath, type Path } from '../rig/shapes';
import type { Drawing } from '../rig/species';

const SIZE = 48;
const SCALE = 0.44;
const THINNEST = 0.62;
const STEPS = 6;

/** `step` moves the last point fully and the first not at all, as a foot moves and a hip does not. */
function shrunk(path: Path, [forward, up] = [0, 0]): Path {
  return parsePath(path)
    .map(({ x, y, radius, sharp }, i, all) => {
      const share = i / Math.max(1, all.length - 1);
      const bead = radius ? `,${Math.max(THINNEST, radius * SCALE)}` : '';
      return `${x * SCALE + forward * share},${y * SCALE + up * share}${bead}${sharp ? '!' : ''}`;
    })
    .join(' ');
}

/** Draws a boss at road size from its battle drawing, leaving out strokes and text grids, which are too fine. */
class Miniature extends Figure {
  private legs = 0;

  /** `stride` is how far through a run it is, from 0 to 1. Without one it stands. */
  constructor(
    pose: Pose,
    private readonly stride?: number,
  ) {
    super(new Sheet(SIZE - 2, SIZE - 2), pose);
  }

  override stand(clearance: number): this {
    return super.stand(clearance * SCALE);
  }

  override joint(x: number, y: number, degrees: number, draw: () => void): this {
    return super.joint(x * SCALE, y * SCALE, degrees, draw);
  }

  override place(x: number, y: number, degrees: number, draw: () => void): this {
    return super.place(x * SCALE, y * SCALE, degrees, draw);
  }

  override limb(ramp: Ramp, path: Path, options?: LimbOptions): this {
    return super.limb(ramp, shrunk(path), { ...options, rough: 0 });
  }

  /** Legs step in the order they are drawn: the first with the fourth, the second with the third. */
  override leg(ramp: Ramp, path: Path, options?: LimbOptions): this {
    if (this.stride === undefined) return super.leg(ramp, shrunk(path), options);
    const angle = (this.stride + [0, 0.5, 0.6, 0.1][this.legs++ % 4]!) * Math.PI * 2;
    return super.leg(ramp, shrunk(path, [-Math.cos(angle) * 4, Math.max(0, Math.sin(angle)) * 3]), options);
  }

  override shape(ramp: Ramp, path: Path, options?: { edge?: boolean }): this {
    return super.shape(ramp, shrunk(path), options);
  }

  override mark(ramp: Ramp, path: Path, options?: LimbOptions): this {
    return super.mark(ramp, shrunk(path), options);
  }

  override stroke(): this {
    return this;
  }

  override stamp(detail: string | Sheet, path: Path): this {
    return typeof detail === 'string' ? this : super.stamp(detail, shrunk(path));
  }
}

export const scaleOf = (f: Figure): number => (f instanceof Miniature ? SCALE : 1);

export function roadBoss(draw: Drawing): Record<'idle' | 'walk' | 'run', Animation> {
  const frame = (pose: Pose, stride?: number): Sheet => {
    const figure = new Miniature(pose, stride);
    draw(figure);
    return figure.sheet.outline();
  };
  const gait = (manner: Partial<Pose>): Sheet[] =>
    times(STEPS, (i) => {
      const sway = Math.sin((i / STEPS) * Math.PI * 2);
      return frame({ ...REST, breath: [1, 0, -1][i % 3]!, sway, tick: i % 4, ...manner }, i / STEPS);
    });
  return {
    idle: loop(
      5,
      MOVES.idle.poses.map((pose) => frame(pose)),
    ),
    walk: loop(9, gait({})),
    run: loop(14, gait({ pitch: 4, lean: -1, eyes: 'fierce', mouth: 0.7 })),
  };
}
