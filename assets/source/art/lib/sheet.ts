import { noise } from './noise';
import { INK, type Colour } from './palette';

export type Pixel = Colour | null | undefined;
/** One colour, or a colour for each point. Nothing is painted where it gives none. */
export type Paint = Pixel | ((x: number, y: number) => Pixel);
export type Point = readonly [x: number, y: number];
export type Bead = readonly [x: number, y: number, radius: number];
export interface LimbOptions {
  /** Draws the ramp's darkest colour where the limb lies over what is already there. */
  edge?: boolean;
  /** Height over width of each bead. */
  squash?: number;
  /** Breaks the surface up, for leaves, fur and bark. */
  rough?: number;
}

const SIDES: readonly Point[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const STEPS_BETWEEN_BEADS = 16;

/** A picture. Methods that paint change it and return it; `outline`, `flipped`, `crop`, `map` and `padded` make a new one. */
export class Sheet {
  readonly pixels: (Colour | null)[];

  constructor(
    readonly w: number,
    readonly h: number,
  ) {
    this.pixels = new Array<Colour | null>(w * h).fill(null);
  }

  static of(w: number, h: number, paint: Paint): Sheet {
    return new Sheet(w, h).fill(0, 0, w, h, paint);
  }

  get(x: number, y: number): Colour | null {
    return this.holds(x, y) ? this.pixels[(y | 0) * this.w + (x | 0)]! : null;
  }

  set(x: number, y: number, paint: Paint): this {
    if (!this.holds(x, y)) return this;
    const colour = typeof paint === 'function' ? paint(x | 0, y | 0) : paint;
    if (colour) this.pixels[(y | 0) * this.w + (x | 0)] = colour;
    return this;
  }

  erase(x0: number, y0: number, w = 1, h = 1): this {
    for (let y = y0; y < y0 + h; y++) {
      for (let x = x0; x < x0 + w; x++) if (this.holds(x, y)) this.pixels[(y | 0) * this.w + (x | 0)] = null;
    }
    return this;
  }

  fill(x0: number, y0: number, w: number, h: number, paint: Paint): this {
    for (let y = y0; y < y0 + h; y++) for (let x = x0; x < x0 + w; x++) this.set(x, y, paint);
    return this;
  }

  line([x0, y0]: Point, [x1, y1]: Point, paint: Paint): this {
    const steps = Math.max(1, Math.ceil(Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0))));
    for (let i = 0; i <= steps; i++) {
      this.set(Math.round(x0 + ((x1 - x0) * i) / steps), Math.round(y0 + ((y1 - y0) * i) / steps), paint);
    }
    return this;
  }

  ellipse(cx: number, cy: number, rx: number, ry: number, paint: Paint): this {
    return this.paintWhere(paint, (x, y) => ((x - cx) / rx) ** 2 + ((y - cy) / ry) ** 2 <= 1);
  }

  polygon(points: readonly Point[], paint: Paint): this {
    return this.paintWhere(paint, (x, y) =>
      points.reduce((inside, [ax, ay], i) => {
        const [bx, by] = points[(i + 1) % points.length]!;
        return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay) ? !inside : inside;
      }, false),
    );
  }

  stamp(other: Sheet, left: number, top: number): this {
    const [x0, y0] = [Math.round(left), Math.round(top)];
    return this.fill(x0, y0, other.w, other.h, (x, y) => other.get(x - x0, y - y0));
  }

  /** A cel-shaded limb through beads, lit from the top left. One bead is a ball. */
  limb(
    ramp: readonly Colour[],
    beads: readonly Bead[],
    { edge = true, squash = 1, rough = 0 }: LimbOptions = {},
  ): this {
    const balls = beads.flatMap((from, i): Bead[] => {
      const to = beads[i + 1];
      if (!to) return [from];
      return Array.from({ length: STEPS_BETWEEN_BEADS }, (_, step) => {
        const between = (k: 0 | 1 | 2): number => from[k] + ((to[k] - from[k]) * step) / STEPS_BETWEEN_BEADS;
        return [between(0), between(1), between(2)];
      });
    });
    const reach = (k: 0 | 1, sign: number): number =>
      Math.round(sign * Math.max(...balls.map((ball) => sign * ball[k] + ball[2] * Math.max(1.5, squash * 1.2) + 2)));
    const [x0, y0] = [reach(0, -1), reach(1, -1)];
    const [w, h] = [reach(0, 1) - x0, reach(1, 1) - y0];
    const part = Sheet.of(w, h, (u, v) => {
      const [x, y] = [u + x0, v + y0];
      const grain = rough * (noise((x + (y & 2)) >> 2, y >> 1) - 0.5);
      let [height, light] = [0, 0];
      for (const [cx, cy, radius] of balls) {
        const [nx, ny] = [(x + 0.5 - cx) / radius, (y + 0.5 - cy) / (radius * squash)];
        const nz = Math.sqrt(1 - nx * nx - ny * ny + grain);
        if (nz * radius > height) [height, light] = [nz * radius, -0.4 * nx - 0.62 * ny + 0.55 * nz + grain * 0.7];
      }
      const shade = light > 0.88 ? 4 : light > 0.52 ? 3 : light > 0.02 ? 2 : 1;
      return height > 0 ? ramp[Math.min(ramp.length - 1, shade)] : null;
    });
    return this.fill(x0, y0, w, h, (x, y) => {
      return part.get(x - x0, y - y0) ?? (edge && this.get(x, y) && part.touches(x - x0, y - y0) ? ramp[0] : null);
    });
  }

  /** A copy, one pixel larger all round, with a line about the figure. */
  outline(colour: Colour = INK): Sheet {
    return Sheet.of(
      this.w + 2,
      this.h + 2,
      (x, y) => this.get(x - 1, y - 1) ?? (this.touches(x - 1, y - 1) ? colour : null),
    );
  }

  flipped(): Sheet {
    return Sheet.of(this.w, this.h, (x, y) => this.get(this.w - 1 - x, y));
  }

  crop(x0: number, y0: number, w: number, h: number): Sheet {
    return Sheet.of(w, h, (x, y) => this.get(x0 + x, y0 + y));
  }

  /** A copy with each painted pixel replaced. */
  map(change: (colour: Colour, x: number, y: number) => Pixel): Sheet {
    return Sheet.of(this.w, this.h, (x, y) => {
      const colour = this.get(x, y);
      return colour && change(colour, x, y);
    });
  }

  /** A copy standing at the bottom centre of a larger picture. */
  padded(w: number, h: number): Sheet {
    return new Sheet(w, h).stamp(this, Math.floor((w - this.w) / 2), h - this.h);
  }

  private holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.w && y < this.h;
  }

  private touches(x: number, y: number): boolean {
    return SIDES.some(([dx, dy]) => this.get(x + dx, y + dy));
  }

  private paintWhere(paint: Paint, covers: (x: number, y: number) => boolean): this {
    for (let y = 0; y < this.h; y++)
      for (let x = 0; x < this.w; x++) if (covers(x + 0.5, y + 0.5)) this.set(x, y, paint);
    return this;
  }
}
