import { RAMPS, type Colour, type Ramp } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { all, points, type Shape } from './shapes';

/** Takes x, y to `a·x + c·y + e`, `b·x + d·y + f`. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

const UNMOVED: Matrix = [1, 0, 0, 1, 0, 0];

export const paler = ([, a, b, c, d]: Ramp): Ramp => [a, b, c, d, RAMPS.cloud[4]];
export const darker = ([a, b, c, d]: Ramp): Ramp => [RAMPS.night[0], a, b, c, d];

/** Builds a picture from flat pieces, each with a lit bevel at its top left and a shaded one at its bottom right. */
export class Carver {
  readonly sheet: Sheet;
  /** The place in its ramp of each pixel of the last piece, by index. */
  private shades = new Map<number, number>();

  constructor(
    w: number,
    h: number,
    private matrix: Matrix = UNMOVED,
    /** A miniature leaves out lines, which would be noise at its size. */
    readonly miniature = false,
  ) {
    this.sheet = new Sheet(w, h);
  }

  piece(ramp: Ramp, ...shapes: Shape[]): this {
    const { w } = this.sheet;
    const covered = this.cover(shapes);
    const bevel = Math.max(1, Math.min(3, Math.round(Math.sqrt(covered.size) / 8)));
    this.shades = new Map();
    for (const at of covered) {
      const open = (dx: number, dy: number): boolean => !covered.has(at + dx + dy * w);
      let shade = 2;
      if (open(-bevel, -bevel) || open(0, -bevel)) shade = 3;
      if (open(0, bevel) || (open(bevel, bevel - 1) && !open(0, -1) && !open(-1, 0))) shade = 1;
      if (open(0, -1) && !open(1, 1) && (bevel > 1 || open(-1, 0))) shade = 4;
      if (bevel > 1 && open(-1, 0) && !open(0, bevel)) shade = 4;
      this.shades.set(at, shade);
      for (const side of this.miniature ? [1, w] : [1, -1, w, -w]) {
        if (!covered.has(at + side) && this.sheet.pixels[at + side]) this.sheet.pixels[at + side] = ramp[0];
      }
    }
    return this.inlay(ramp, () => true);
  }

  /** Paints on the last piece only. A ramp keeps that piece's light and shade. */
  inlay(paint: Ramp | Colour, ...shapes: Shape[]): this {
    for (const at of this.cover(shapes, this.shades.keys())) {
      this.sheet.pixels[at] = typeof paint === 'string' ? paint : paint[this.shades.get(at)!]!;
    }
    return this;
  }

  flat(colour: Colour, ...shapes: Shape[]): this {
    for (const at of this.cover(shapes)) this.sheet.pixels[at] = colour;
    return this;
  }

  /** Lines one pixel wide. A path of one point is a dot. */
  line(colour: Colour, ...paths: string[]): this {
    if (this.miniature) return this;
    for (const path of paths) {
      const joints = points(path).map(([x, y]) => this.pixel([x + 0.5, y + 0.5]));
      joints.forEach((joint, i) => this.sheet.line(joint, joints[i + 1] ?? joint, colour));
    }
    return this;
  }

  /** A picture made pixel by pixel, by its top left corner. */
  stamp(picture: Sheet, x: number, y: number): this {
    this.sheet.stamp(picture, ...this.pixel([x, y]));
    return this;
  }

  /** Draws with the origin moved to a joint and turned about it. */
  at([x, y]: Point, degrees: number, draw: () => unknown): this {
    const outer = this.matrix;
    const [a, b, c, d] = outer;
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    this.matrix = [a * cos + c * sin, b * cos + d * sin, c * cos - a * sin, d * cos - b * sin, ...this.place([x, y])];
    draw();
    this.matrix = outer;
    return this;
  }

  /** Draws around a point in whole pixels, y downwards, whatever the pose. */
  protected upright(point: Point, draw: () => unknown): this {
    const outer = this.matrix;
    this.matrix = [1, 0, 0, 1, ...this.pixel([point[0] + 0.5, point[1] - 0.5])];
    draw();
    this.matrix = outer;
    return this;
  }

  protected pixel(point: Point): Point {
    const [x, y] = this.place(point);
    return [Math.floor(x), Math.floor(y)];
  }

  private place([x, y]: Point): Point {
    const [a, b, c, d, e, f] = this.matrix;
    return [a * x + c * y + e, b * x + d * y + f];
  }

  private cover(shapes: Shape[], among: Iterable<number> = this.sheet.pixels.keys()): Set<number> {
    const [a, b, c, d, e, f] = this.matrix;
    const [shape, area, { w }] = [all(...shapes), a * d - b * c, this.sheet];
    const covered = new Set<number>();
    for (const at of among) {
      const [u, v] = [(at % w) + 0.5 - e, Math.floor(at / w) + 0.5 - f];
      if (shape((d * u - c * v) / area, (a * v - b * u) / area)) covered.add(at);
    }
    return covered;
  }
}

/** The picture with an ink line about it, at the same size. */
export const inked = (sheet: Sheet): Sheet => sheet.outline().crop(1, 1, sheet.w, sheet.h);
