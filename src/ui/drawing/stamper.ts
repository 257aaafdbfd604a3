import type Phaser from 'phaser';

type Context = Phaser.Renderer.WebGL.DrawingContext;
type Texture = Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;

/** A part of a texture, in shares of its size. A frame is one. */
interface Cut {
  u0: number;
  v0: number;
  u1: number;
  v1: number;
}

const OPTIONS = { multiTexturing: true };
const corners = new Float32Array(8);
/** A colour for each corner, and then four second colours, which stay at nothing. */
const tints = new Uint32Array(8);

/**
 * Adds boxes to the sprites' batch, in the screen's pixels. Phaser has other shaders for shapes and tiles, and each
 * change of shader ends a batch. The camera is taken to scroll and shake, and never to zoom or turn.
 */
export class Stamper {
  readonly camera: Phaser.Cameras.Scene2D.Camera;
  private readonly view: Phaser.GameObjects.Components.TransformMatrix;
  private readonly batch: Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;

  constructor(readonly context: Context) {
    this.camera = context.camera as Stamper['camera'];
    this.view = this.camera.getViewMatrix(!context.useCanvas);
    this.batch = context.renderer.renderNodes.getNode('BatchHandlerQuad') as Stamper['batch'];
  }

  /** Where x = 0 is on the screen, for something that scrolls as this does. */
  leftFor({ scrollFactorX }: { scrollFactorX: number }): number {
    return this.view.tx + this.camera.scrollX * (1 - scrollFactorX);
  }

  topFor({ scrollFactorY }: { scrollFactorY: number }): number {
    return this.view.ty + this.camera.scrollY * (1 - scrollFactorY);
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
  stampTurned(frame: Phaser.Textures.Frame, matrix: Stamper['view']): void {
    matrix.setQuad(-frame.width / 2, -frame.height / 2, frame.width / 2, frame.height / 2, corners);
    this.batch.batchQuad(this.context, frame.glTexture, corners, frame, tints, OPTIONS);
  }
}
