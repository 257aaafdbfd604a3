import type { Box, Point } from '../../../tiled/box';
import type { Bitmap } from './bitmap';

/** How a part of a bitmap is put down: it is flipped, stretched over `to`, and then turned about its middle. */
export interface Pose {
  to: Box;
  flipX?: boolean;
  flipY?: boolean;
  degrees?: number;
  opacity?: number;
  tint?: number;
}

/** An opaque window on the level, drawn on in the level's own pixels. Colours are `0xRRGGBB`. */
export class Canvas implements Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;

  constructor(
    readonly view: Box,
    colour: number,
  ) {
    this.width = view.width;
    this.height = view.height;
    this.data = Buffer.alloc(view.width * view.height * 4, Buffer.of(colour >> 16, colour >> 8, colour, 255));
  }

  fill(box: Box, colour: number, opacity = 1): void {
    this.eachPixel(box, (x, y) => this.blend(x, y, colour, opacity));
  }

  outline({ x, y, width, height }: Box, colour: number): void {
    for (const top of [y, y + height - 1]) this.fill({ x, y: top, width, height: 1 }, colour);
    for (const left of [x, x + width - 1]) this.fill({ x: left, y, width: 1, height }, colour);
  }

  /** A ring where `hole` is more than 0. */
  disc(centre: Point, radius: number, colour: number, hole = 0): void {
    const box = { x: centre.x - radius, y: centre.y - radius, width: 2 * radius, height: 2 * radius };
    this.eachPixel(box, (x, y) => {
      const distance = Math.hypot(x + 0.5 - centre.x, y + 0.5 - centre.y);
      if (distance >= hole && distance <= radius) this.blend(x, y, colour, 1);
    });
  }

  line(from: Point, to: Point, thickness: number, colour: number): void {
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y)) || 1;
    for (let step = 0; step < steps; step++) {
      const [x, y] = [from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps];
      this.fill({ x: x - thickness / 2, y: y - thickness / 2, width: thickness, height: thickness }, colour);
    }
  }

  paste({ data, width }: Bitmap, cut: Box & { colourKey?: number | undefined }, pose: Pose): void {
    const { to, flipX, flipY, degrees = 0, opacity = 1, tint = 0xffffff } = pose;
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const middle = { x: to.x + to.width / 2, y: to.y + to.height / 2 };
    const reach = degrees === 0 ? 0 : Math.ceil(Math.max(to.width, to.height) / 2);
    const bounds = { x: to.x - reach, y: to.y - reach, width: to.width + 2 * reach, height: to.height + 2 * reach };
    const tinted = (at: number, shift: number): number => (((data[at] ?? 0) * ((tint >> shift) & 255)) / 255) << shift;
    this.eachPixel(bounds, (x, y) => {
      const [right, down] = [x + 0.5 - middle.x, y + 0.5 - middle.y];
      const across = 0.5 + ((right * cos + down * sin) / to.width) * (flipX ? -1 : 1);
      const along = 0.5 + ((down * cos - right * sin) / to.height) * (flipY ? -1 : 1);
      if (across < 0 || across >= 1 || along < 0 || along >= 1) return;
      const at = ((cut.y + Math.floor(along * cut.height)) * width + cut.x + Math.floor(across * cut.width)) * 4;
      const alpha = data[at + 3];
      if (!alpha || (((data[at] ?? 0) << 16) | ((data[at + 1] ?? 0) << 8) | (data[at + 2] ?? 0)) === cut.colourKey)
        return;
      this.blend(x, y, tinted(at, 16) | tinted(at + 1, 8) | tinted(at + 2, 0), (opacity * alpha) / 255);
    });
  }

  private eachPixel(box: Box, visit: (x: number, y: number) => void): void {
    const { view } = this;
    const left = Math.max(Math.round(box.x), view.x);
    const right = Math.min(Math.round(box.x + box.width), view.x + view.width);
    const bottom = Math.min(Math.round(box.y + box.height), view.y + view.height);
    for (let y = Math.max(Math.round(box.y), view.y); y < bottom && left < right; y++) {
      for (let x = left; x < right; x++) visit(x, y);
    }
  }

  private blend(x: number, y: number, colour: number, opacity: number): void {
    const { data, view } = this;
    const at = ((y - view.y) * view.width + x - view.x) * 4;
    for (let channel = 0; channel < 3; channel++) {
      const [under, over] = [data[at + channel] ?? 0, (colour >> (16 - 8 * channel)) & 255];
      data[at + channel] = Math.round(under + (over - under) * opacity);
    }
  }
}
