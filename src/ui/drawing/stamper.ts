import type Phaser from 'phaser';

type Context = Phaser.Renderer.WebGL.DrawingContext;
type Matrix = Phaser.GameObjects.Components.TransformMatrix;
export type Texture = Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;

/** A part of a texture, in shares of its size. A frame is one. */
export interface Cut {
  u0: number;
  v0: number;
  u1: number;
  v1: number;
}

/** Draws a thing whose own point is at `x`, `y` on the screen. False, with nothing drawn, if it is for Phaser to draw. */
export type Stamp<Thing> = (thing: Thing, stamper: Stamper, x: number, y: number, alpha: number) => boolean;

const OPTIONS = { multiTexturing: true };
const corners = new Float32Array(8);
/** A colour for each corner, and then four second colours, which stay at nothing. */
const tints = new Uint32Array(8);

/** Adds boxes to the sprites' batch, in the screen's pixels. */
export class Stamper {
  private readonly batch: Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;
  /** Read once, since each is an accessor's. */
  private readonly view: Record<'x' | 'y' | 'scrollX' | 'scrollY' | 'right' | 'bottom', number>;

  constructor(
    readonly context: Context,
    readonly camera: Phaser.Cameras.Scene2D.Camera,
    view: Matrix,
  ) {
    this.batch = context.renderer.renderNodes.getNode('BatchHandlerQuad') as Stamper['batch'];
    const { x, y, width, height, scrollX, scrollY } = camera;
    this.view = { x: view.tx, y: view.ty, scrollX, scrollY, right: x + width, bottom: y + height };
  }

  /** Where x = 0 is on the screen, for something that scrolls by this factor. */
  leftAt(scrollFactor: number): number {
    return this.view.x + this.view.scrollX * (1 - scrollFactor);
  }

  topAt(scrollFactor: number): number {
    return this.view.y + this.view.scrollY * (1 - scrollFactor);
  }

  isOutOfView(x: number, y: number, width: number, height: number): boolean {
    return x > this.view.right || y > this.view.bottom || x + width < 0 || y + height < 0;
  }

  tint(colour: number, alpha: number): void {
    tints[0] = tints[1] = tints[2] = tints[3] = ((alpha * 255) << 24) | colour;
  }

  /** A negative width or height mirrors it. */
  stamp(texture: Texture, cut: Cut, x: number, y: number, width: number, height: number): void {
    corners[0] = corners[2] = x;
    corners[4] = corners[6] = x + width;
    corners[1] = corners[7] = y;
    corners[3] = corners[5] = y + height;
    this.batch.batchQuad(this.context, texture, corners, cut, tints, OPTIONS);
  }

  /** With its middle where `matrix` takes the origin. */
  stampTurned(texture: Texture, cut: Cut, width: number, height: number, matrix: Matrix): void {
    matrix.setQuad(-width / 2, -height / 2, width / 2, height / 2, corners);
    this.batch.batchQuad(this.context, texture, corners, cut, tints, OPTIONS);
  }
}
