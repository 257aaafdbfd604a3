// A boss's battle drawing, put into the poses that only his duel needs.
import { loop, once, times, type Animation } from '../lib/pack';
import type { Ramp } from '../lib/palette';
import { Sheet, type LimbOptions, type Point } from '../lib/sheet';
import { Figure } from '../monstrinhos/rig/figure';
import { REST, type Pose } from '../monstrinhos/rig/poses';
import { parsePath, type Path } from '../monstrinhos/rig/shapes';
import type { Drawing } from '../monstrinhos/rig/species';

export interface Stance extends Partial<Pose> {
  /** How far each foot is moved forward and up, in the order that the legs are drawn. */
  feet?: readonly Point[];
  /** Drawn over him. */
  holding?: Drawing;
  /** Leaves out what the drawing plants on the ground. */
  uprooted?: boolean;
}

class Poser extends Figure {
  private legs = 0;

  constructor(
    private readonly stance: Stance,
    tick: number,
  ) {
    super(new Sheet(142, 126), { ...REST, tick, ...stance });
  }

  override leg(ramp: Ramp, path: Path, options?: LimbOptions): this {
    const [forward, up] = this.stance.feet?.[this.legs++] ?? [0, 0];
    const moved = parsePath(path).map(({ x, y, radius }, i, all) => {
      const share = i / Math.max(1, all.length - 1);
      return `${x + forward * share},${y + up * share * 0.8},${radius}`;
    });
    return super.leg(ramp, moved.join(' '), options);
  }

  override planted(draw: () => void): this {
    return this.stance.uprooted ? this : super.planted(draw);
  }
}

type Poses = (fps: number, stances: readonly Stance[]) => Animation;

export function poserOf(draw: Drawing): { looping: Poses; held: Poses } {
  const frames = (stances: readonly Stance[]): Sheet[] =>
    stances.map((stance, frame) => {
      const figure = new Poser(stance, frame % 4);
      draw(figure);
      stance.holding?.(figure);
      return figure.sheet.outline();
    });
  return { looping: (fps, stances) => loop(fps, frames(stances)), held: (fps, stances) => once(fps, frames(stances)) };
}

/** Stances round a circle. `wave` goes from 0 up to 1, down to −1 and back, and `lagging` follows it by a quarter. */
export function cycle(count: number, stance: (wave: number, lagging: number, frame: number) => Stance): Stance[] {
  return times(count, (i) => stance(Math.sin((i / count) * Math.PI * 2), -Math.cos((i / count) * Math.PI * 2), i));
}

/** A small picture in the rig's own shapes, which stands on the middle of its foot. */
export function sketch(w: number, h: number, tick: number, draw: Drawing): Sheet {
  const figure = new Figure(new Sheet(w - 2, h - 2), { ...REST, tick: tick % 4 });
  draw(figure);
  return figure.sheet.outline();
}

export function sketches(
  fps: number,
  count: number,
  [w, h]: Point,
  draw: (f: Figure, frame: number) => unknown,
): Animation {
  return loop(
    fps,
    times(count, (frame) => sketch(w, h, frame, (f) => void draw(f, frame))),
  );
}
