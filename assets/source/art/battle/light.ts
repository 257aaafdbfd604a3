import { around } from '../effects/shapes';
import { noise } from '../lib/noise';
import { once, times, type Animation } from '../lib/pack';
import { tone, WHITE, type Ramp } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { picture } from '../monstrinhos/rig/colours';

export const TURN = Math.PI * 2;
export const CENTRE: Point = [0, 0];
export const mix = (from: number, to: number, t: number): number => from + (to - from) * t;
export const between = (a: Point, b: Point, t: number): Point => [mix(a[0], b[0], t), mix(a[1], b[1], t)];

/**
 * One frame of an effect, with the origin at its centre, y down and angles in turns.
 * Shapes are drawn as heat, from 0 (a dark rim) to 1 (white). The hotter wins, so they melt into one another.
 */
export class Light {
  readonly sheet: Sheet;
  private readonly heat: Float32Array;

  constructor(
    readonly frame: number,
    [w, h]: Point,
  ) {
    this.sheet = new Sheet(w, h);
    this.heat = new Float32Array(w * h);
  }

  /** Draws on frames `first` to `last`, with `t` going from 0 to 1. */
  during(first: number, last: number, draw: (t: number) => unknown): this {
    if (this.frame >= first && this.frame <= last) draw((this.frame - first) / Math.max(1, last - first));
    return this;
  }

  /** Paints within `reach` of a point; `heatAt` is given offsets from it. */
  glow(ramp: Ramp, [cx, cy]: Point, reach: number, heatAt: (x: number, y: number) => number): this {
    const { w, h } = this.sheet;
    const [ox, oy] = [cx + w / 2, cy + h / 2];
    const colours = [...ramp.slice(1), WHITE];
    for (let y = Math.max(0, Math.floor(oy - reach)); y < Math.min(h, oy + reach); y++) {
      for (let x = Math.max(0, Math.floor(ox - reach)); x < Math.min(w, ox + reach); x++) {
        const heat = heatAt(x + 0.5 - ox, y + 0.5 - oy);
        if (!(heat > this.heat[y * w + x]!)) continue;
        this.heat[y * w + x] = heat;
        this.sheet.set(x, y, tone(colours, 0.1 + heat));
      }
    }
    return this;
  }

  ball(ramp: Ramp, at: Point, radius: number, heat = 1): this {
    return this.glow(ramp, at, radius, (x, y) => heat * (1 - (Math.hypot(x, y) / radius) ** 1.5));
  }

  /** A needle, thickest near its head. */
  streak(ramp: Ramp, tail: Point, head: Point, width: number, heat = 1): this {
    const [dx, dy] = [head[0] - tail[0], head[1] - tail[1]];
    const long = Math.hypot(dx, dy);
    return this.glow(ramp, between(tail, head, 0.5), long / 2 + width, (x, y) => {
      const along = 0.5 + (x * dx + y * dy) / long ** 2;
      if (along < 0 || along > 1) return 0;
      return heat * (1 - Math.abs(x * dy - y * dx) / long / (width * Math.min(along / 0.7, (1 - along) / 0.3) + 0.3));
    });
  }

  /** A band of even width through points. */
  band(ramp: Ramp, points: readonly Point[], width: number, heat = 1): this {
    points.slice(1).forEach((to, i) => {
      const from = points[i]!;
      const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) * 2) + 1;
      times(steps + 1, (step) => this.ball(ramp, between(from, to, step / steps), width, heat));
    });
    return this;
  }

  ring(ramp: Ramp, at: Point, radius: number, width: number, [wide, tall]: Point = [1, 1], heat = 1): this {
    return this.glow(ramp, at, radius + width, (x, y) => {
      const far = Math.hypot(x / wide, y / tall);
      const slope = Math.hypot(x / wide ** 2, y / tall ** 2) / far;
      return heat * (1 - Math.abs(far - radius) / slope / width);
    });
  }

  /** A crescent that runs clockwise from one angle to another, hottest along its outer edge. */
  arc(ramp: Ramp, at: Point, radius: number, [from, to]: Point, width: number, squash = 1): this {
    return this.glow(ramp, at, radius, (x, y) => {
      const along = ((((Math.atan2(y / squash, x) / TURN - from) % 1) + 1) % 1) / (to - from);
      if (along >= 1) return 0;
      const depth = radius - Math.hypot(x, y / squash);
      return Math.min(depth / 1.6, 1.15 * (1 - depth / (width * Math.sin(Math.PI * along ** 1.5))));
    });
  }

  /** A burst with uneven spikes. As `hollow` nears 1 only the tips are left. */
  flash(ramp: Ramp, at: Point, radius: number, spikes: number, hollow = 0): this {
    return this.glow(ramp, at, radius, (x, y) => {
      const spike = ((Math.atan2(y, x) / TURN + 1.04) % 1) * spikes;
      const tip = (1 - Math.abs((spike % 1) * 2 - 1)) ** 1.6 * (0.6 + 0.4 * noise(spike, spikes));
      const far = Math.hypot(x, y) / radius;
      return Math.min(1.7 * (1 - far / mix(0.42, 1, tip)), hollow ? (far - hollow) * 7 : 2);
    });
  }

  twinkle(ramp: Ramp, [x, y]: Point, radius: number): this {
    return this.glow(ramp, [Math.floor(x) + 0.5, Math.floor(y) + 0.5], radius, (u, v) => {
      return 2.2 * (1 - (Math.abs(u) / radius) ** 0.6 - (Math.abs(v) / radius) ** 0.6);
    });
  }

  /** A tongue of fire that stands on a point. */
  flame(ramp: Ramp, [x, y]: Point, tall: number, wide: number, phase: number, heat = 1): this {
    return this.glow(ramp, [x, y - tall / 2], tall / 2 + wide, (u, v) => {
      const up = 0.5 - v / tall;
      if (up <= 0 || up >= 1) return 0;
      const bend = Math.sin(up * 6 - phase * TURN) * up * wide * 0.55;
      return (1 - Math.abs(u - bend) / (wide * Math.sin(Math.PI * up ** 0.55))) * (1.15 - up * 0.75) * heat;
    });
  }

  /** Needles that fly out of a point, slowing and thinning as `t` nears 1. */
  sparks(ramp: Ramp, at: Point, t: number, count: number, reach: number, [from, to]: Point = [0, 1]): this {
    times(count, (i) => {
      const angle = mix(from, to, (i + noise(i, count) * 0.7) / count);
      const far = reach * mix(0.78, 1, noise(i, reach)) * mix(0.82, 1, 1 - (1 - t) ** 2);
      this.streak(ramp, around(at, angle, far - mix(reach * 0.4, 3, t)), around(at, angle, far), mix(2.5, 1.1, t));
    });
    return this;
  }

  /** A picture centred on a point, rimmed with the ramp's dark. It covers the light drawn so far. */
  sign(ramp: Ramp, drawing: string | Sheet, [x, y]: Point): this {
    const art = (typeof drawing === 'string' ? picture(drawing) : drawing).outline(ramp[1]);
    this.sheet.stamp(art, x + (this.sheet.w - art.w) / 2, y + (this.sheet.h - art.h) / 2);
    return this;
  }

  /** The place on the sheet of a point, for solid things drawn straight on it. */
  onSheet([x, y]: Point): Point {
    return [x + this.sheet.w / 2, y + this.sheet.h / 2];
  }
}

export function lightFrames(count: number, size: Point, draw: (light: Light) => unknown): Sheet[] {
  return times(count, (frame) => {
    const light = new Light(frame, size);
    draw(light);
    return light.sheet;
  });
}

/** Nine frames: 0 to 2 gather, 3 lands, and the rest fade. */
export function effect(fps: number, draw: (light: Light) => unknown, size: Point = [64, 64]): Animation {
  return once(fps, lightFrames(9, size, draw));
}
