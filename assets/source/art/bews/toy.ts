import type { Colour, Ramp } from '../lib/palette';
import type { Point } from '../lib/sheet';
import { Carver, darker, type Matrix } from './carver';
import { box, oval, ring, rod } from './shapes';

export interface Pose {
  /** Height as a share of the height at rest; the width makes up for it. */
  tall: number;
  /** Degrees, forwards. */
  tilt: number;
  /** Degrees that the arms are raised by. */
  arm: number;
  /** From -1 to 1, for flames, wings and tails. */
  sway: number;
  shift?: Point;
  /** It has let go of whatever it held. */
  disarmed?: boolean;
}

/** Draws a race, with x from its middle and y up from the table. */
export type Design = (toy: Toy, sway: number) => unknown;

export class Toy extends Carver {
  /** The middle of the face patch, in pixels. */
  faceAt: Point = [0, 0];

  constructor(
    [w, h]: Point,
    private readonly pose: Pose,
    wide: number,
  ) {
    const { tall, tilt, shift: [dx, dy] = [0, 0] } = pose;
    const [sx, sy] = [wide + (1 - tall) * 0.5, tall];
    const [cos, sin] = [Math.cos((tilt * Math.PI) / 180), Math.sin((tilt * Math.PI) / 180)];
    const matrix: Matrix = [sx * cos, sx * sin, sy * sin, -sy * cos, w / 2 + dx, h - dy];
    super(w, h, matrix);
  }

  /** The patch keeps its size in every pose, so that one set of faces fits. */
  face(x: number, y: number, colour: Colour, rim: Colour, round = 6): this {
    this.faceAt = this.pixel([x + 0.5, y - 0.5]);
    return this.upright([x, y], () =>
      this.flat(rim, box(-11, -9, 22, 17, round + 1)).flat(colour, box(-10, -8, 20, 15, round)),
    );
  }

  /** A ring about the place of the leading eye. */
  monocle(colour: Colour): this {
    const [x, y] = this.faceAt;

    this.sheet.fill(x - 2, y - 8, 12, 12, (u, v) => (ring(4, -2, 5.2, 4.1)(u + 0.5 - x, v + 0.5 - y) ? colour : null));
    return this;
  }

  feet(ramp: Ramp, spread = 7): this {
    return this.piece(darker(ramp), box(spread - 3, 2, 5, 7), box(spread - 3, 0, 9, 4.5, 2)).piece(
      ramp,
      box(-spread - 2, 2, 5, 7),
      box(-spread - 3, 0, 9, 4.5, 2),
    );
  }

  /** The leading arm. `holds` draws around the hand. */
  arm(ramp: Ramp, x: number, y: number, holds?: () => unknown): this {
    return this.at([x, y], this.pose.arm, () => {
      // A raised hand keeps its weapon upright, clear of the face.
      if (holds && !this.pose.disarmed) this.at([5, 0], -Math.max(0, this.pose.arm), holds);
      this.piece(ramp, rod('0,0 4,0', 2), oval(5, 0, 3));
    });
  }

  rearArm(ramp: Ramp, x: number, y: number, holds?: () => unknown): this {
    return this.at([x, y], this.pose.arm / 3, () => {
      if (holds) this.at([-3, -3], 0, holds);
      this.piece(ramp, rod('0,0 -3,-3', 2), oval(-3, -3, 3));
    });
  }

  arms(ramp: Ramp, spread: number, y: number, holds?: () => unknown): this {
    return this.arm(ramp, spread, y - 1, holds).rearArm(ramp, -spread, y);
  }
}
