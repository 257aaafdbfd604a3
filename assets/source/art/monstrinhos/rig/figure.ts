import type { Colour, Ramp } from '../../lib/palette';
import { Sheet, type LimbOptions, type Point } from '../../lib/sheet';
import { picture } from './colours';
import { eyePicture, mouthPicture, type EyeOptions, type MouthStyle } from './faces';
import type { Pose } from './poses';
import { closeBeads, curveThrough, parsePath, shaded, type Node, type Path } from './shapes';

type Transform = (point: Point) => Point;
const STILL: Transform = (point) => point;

function turned([px, py]: Point, degrees: number): Transform {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return ([x, y]) => [px + (x - px) * cos + (y - py) * sin, py - (x - px) * sin + (y - py) * cos];
}

/**
 * One frame being drawn, back to front. The origin is on the ground under the body: x runs forward (right),
 * y runs UP, and angles are degrees clockwise. Draw the creature at rest; joints and the pose move it.
 */
export class Figure {
  private transform = STILL;
  private last?: { part: Sheet; ramp: Ramp };

  constructor(
    readonly sheet: Sheet,
    readonly pose: Pose,
  ) {}

  /** Call first, with the height of the belly: how far the body falls when it slumps. */
  stand(clearance: number): this {
    const { lean, breath, slump, pitch } = this.pose;
    const tip = turned([0, clearance + 6], pitch);
    this.transform = (point) => {
      const [x, y] = tip(point);
      return [x + lean, y - breath - Math.round(slump * clearance)];
    };
    return this;
  }

  /** Turns what `draw` draws about a point. */
  joint(x: number, y: number, degrees: number, draw: () => void): this {
    return this.within(turned([x, y], degrees), draw);
  }

  /** Moves the origin to a point and turns it, for a prop that is drawn about 0,0. */
  place(x: number, y: number, degrees: number, draw: () => void): this {
    return this.within(
      ([u, v]) => [u + x, v + y],
      () => this.joint(0, 0, degrees, draw),
    );
  }

  /** A joint at the neck that nods with the pose. */
  head(x: number, y: number, draw: () => void): this {
    return this.place(0, -this.pose.lag, 0, () => this.joint(x, y, this.pose.nod, draw));
  }

  /** What `draw` draws stays where it is on the ground. */
  planted(draw: () => void): this {
    return this.under(STILL, draw);
  }

  /** A rounded form through `x,y,radius` beads. One bead is a ball. */
  limb(ramp: Ramp, path: Path, options: LimbOptions = {}): this {
    return this.lay(this.beaded(ramp, this.located(path), options), ramp, options.edge);
  }

  /** A limb from hip to foot. The foot stays planted, and the beads between bend as the body sinks. */
  leg(ramp: Ramp, path: Path, options: LimbOptions = {}): this {
    const rest = parsePath(path);
    const [hip, foot] = [rest[0]!, rest.at(-1)!];
    const nodes = rest.map((node) => {
      const share = Math.max(0, (node.y - foot.y) / (hip.y - foot.y));
      const [x, y] = this.transform([node.x, node.y]);
      const knee = (node.y - y) * (1 - share) * share * 2;
      return this.onSheet(node, [node.x + (x - node.x) * share + knee, node.y + (y - node.y) * share]);
    });
    return this.lay(this.beaded(ramp, nodes, options), ramp, options.edge);
  }

  /** A shaded outline, curved through `x,y` points and cornered at `x,y!` ones: wings, blades, ears, cloth. */
  shape(ramp: Ramp, path: Path, { edge = true } = {}): this {
    return this.lay(this.outlined(ramp, this.located(path)), ramp, edge);
  }

  /** Recolours the last limb or shape, keeping its shading, where a limb's or a shape's path covers it. */
  mark(ramp: Ramp, path: Path, options: LimbOptions = {}): this {
    if (!this.last) throw new Error(`Nothing has been drawn for the marking ${path} to lie on`);
    const { part, ramp: under } = this.last;
    const nodes = this.located(path);
    const area = nodes[0]!.radius ? this.beaded(ramp, nodes, options) : this.outlined(ramp, nodes);
    part.pixels.forEach((colour, i) => {
      if (colour && area.pixels[i]) this.sheet.pixels[i] = ramp[under.indexOf(colour, 1)]!;
    });
    return this;
  }

  /** A line one pixel wide through `x,y` points. */
  stroke(colour: Colour, path: Path): this {
    const points = this.located(path).map(({ x, y }): Point => [x - 0.5, y - 0.5]);
    points.forEach((point, i) => this.sheet.line(point, points[i + 1] ?? point, colour));
    return this;
  }

  /** A text grid (see `picture`) centred on each `x,y` point. It follows the joints but stays upright. */
  stamp(detail: string | Sheet, path: Path): this {
    const sheet = typeof detail === 'string' ? picture(detail) : detail;
    for (const { x, y } of this.located(path)) this.sheet.stamp(sheet, x - sheet.w / 2 + 0.01, y - sheet.h / 2 + 0.01);
    return this;
  }

  /** The pose's eyes: the near (left) one at the first point and, if there is a second, the far one. */
  eyes(path: Path, options: EyeOptions = {}): this {
    parsePath(path).forEach(({ x, y }, i) => this.stamp(eyePicture(this.pose.eyes, i > 0, options), `${x},${y}`));
    return this;
  }

  mouth(path: Path, style: MouthStyle = 'smile'): this {
    return this.stamp(mouthPicture(this.pose.mouth, style), path);
  }

  private within(inner: Transform, draw: () => void): this {
    const outer = this.transform;
    return this.under((point) => outer(inner(point)), draw);
  }

  private under(transform: Transform, draw: () => void): this {
    const before = this.transform;
    this.transform = transform;
    draw();
    this.transform = before;
    return this;
  }

  private onSheet(node: Node, [x, y]: Point): Node {
    return { ...node, x: this.sheet.w / 2 + x, y: this.sheet.h - y };
  }

  private located(path: Path): Node[] {
    return parsePath(path).map((node) => this.onSheet(node, this.transform([node.x, node.y])));
  }

  private beaded(ramp: Ramp, nodes: readonly Node[], options: LimbOptions): Sheet {
    return new Sheet(this.sheet.w, this.sheet.h).limb(ramp, closeBeads(nodes), { ...options, edge: false });
  }

  private outlined(ramp: Ramp, nodes: readonly Node[]): Sheet {
    return shaded(this.sheet.w, this.sheet.h, curveThrough(nodes), ramp);
  }

  private lay(part: Sheet, ramp: Ramp, edge = true): this {
    const { pixels, w } = this.sheet;
    const own = part.pixels;
    for (let i = 0; i < own.length; i++) {
      if (own[i]) pixels[i] = own[i]!;
      else if (edge && pixels[i] && (own[i - 1] || own[i + 1] || own[i - w] || own[i + w])) pixels[i] = ramp[0];
    }
    this.last = { part, ramp };
    return this;
  }
}
