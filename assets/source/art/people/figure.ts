import { INK, type Colour } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';

/** The lit side and the shaded side of an arm or a leg. */
export type Cloth = readonly [light: Colour, dark: Colour];
export interface Legwear {
  near: Cloth;
  far: Cloth;
  nearShoe: Sheet;
  farShoe: Sheet;
}
export type Feet = readonly [near: Point, far: Point];

export const shifted = ([x, y]: Point, dx: number, dy: number): Point => [x + dx, y + dy];

/** A copy turned clockwise by right angles, which keeps every pixel whole. */
export function turned(sheet: Sheet, quarters: number): Sheet {
  if (quarters % 4 === 0) return sheet;
  return turned(
    Sheet.of(sheet.h, sheet.w, (x, y) => sheet.get(y, sheet.h - 1 - x)),
    quarters + 3,
  );
}

/** A copy whose top row slides sideways by `lean` while its bottom row stays; it grows by `|lean|` on both sides. */
export function leaning(sheet: Sheet, lean: number): Sheet {
  const margin = Math.abs(lean);
  return Sheet.of(sheet.w + margin * 2, sheet.h, (x, y) =>
    sheet.get(x - margin - Math.round(lean * (1 - y / (sheet.h - 1))), y),
  );
}

/** One frame of a puppet, built back to front. Points count from between the feet, and up is negative. */
export class Figure {
  private readonly sheet: Sheet;
  private readonly overlay: Sheet;
  /** The row of the soles. */
  private readonly floor: number;

  /** `below` adds rows under the feet. */
  constructor(w: number, h: number, below = 0) {
    this.sheet = new Sheet(w - 2, h + below - 2);
    this.overlay = new Sheet(w, h + below);
    this.floor = h - 3;
  }

  /** Places a part by its top left corner. */
  put(part: Sheet, [x, y]: Point): this {
    this.sheet.stamp(part, x + this.sheet.w / 2, y + this.floor);
    return this;
  }

  /** Places a part with a line wherever it covers another. */
  edged(part: Sheet, at: Point, colour: Colour = INK): this {
    const [left, top] = [at[0] + this.sheet.w / 2 - 1, at[1] + this.floor - 1];
    const edge = part.outline(colour).map((pixel, x, y) => this.sheet.get(left + x, top + y) && pixel);
    return this.put(edge, shifted(at, -1, -1)).put(part, at);
  }

  /** Places light or motion over everything, with no outline. */
  glow(part: Sheet, [x, y]: Point): this {
    this.overlay.stamp(part, x + this.overlay.w / 2, y + this.floor + 1);
    return this;
  }

  /** A stroke one pixel wide: a staff, a handle. */
  rod(from: Point, to: Point, colour: Colour): this {
    this.sheet.line(this.onSheet(from), this.onSheet(to), colour);
    return this;
  }

  /** A stroke two pixels wide, through the joints. */
  limb([light, dark]: Cloth, ...joints: Point[]): this {
    for (const [dx, dy, colour] of [
      [1, 1, dark],
      [0, 1, dark],
      [1, 0, dark],
      [0, 0, light],
    ] as const) {
      joints.slice(1).forEach((joint, i) => this.rod(shifted(joints[i]!, dx, dy), shifted(joint, dx, dy), colour));
    }
    return this;
  }

  /** Each foot is the bottom left pixel of a shoe. A lifted foot bends its knee. */
  legs(wear: Legwear, hips: Point, [near, far]: Feet): this {
    const leg = (cloth: Cloth, shoe: Sheet, hip: Point, [x, y]: Point): void => {
      const ankle: Point = [x, y - shoe.h];
      const slack = Math.hypot(x - hip[0], ankle[1] - hip[1]) < 2.5 && y < 0 ? 2 : 0;
      const knee: Point = [Math.round((hip[0] + x) / 2) + slack, Math.ceil((hip[1] + ankle[1]) / 2)];
      this.limb(cloth, hip, knee, ankle).put(shoe, [x, y - shoe.h + 1]);
    };
    leg(wear.far, wear.farShoe, shifted(hips, 1, 0), far);
    leg(wear.near, wear.nearShoe, shifted(hips, -3, 0), near);
    return this;
  }

  drawn(): Sheet {
    return this.sheet.outline().stamp(this.overlay, 0, 0);
  }

  private onSheet(point: Point): Point {
    return shifted(point, this.sheet.w / 2, this.floor);
  }
}
