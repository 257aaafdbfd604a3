// Nearly all that the game shows is neither turned nor stretched. Such things are drawn here without Phaser's matrices,
// to the same pixels, and anything else is left to Phaser. Blend modes, filters, outlines and corner tints are not read.
import Phaser from 'phaser';
import { Stamper } from './stamper';

type Thing = Phaser.GameObjects.Image;
type Step = Phaser.Types.GameObjects.RenderWebGLStep;

const shift = new Phaser.GameObjects.Components.TransformMatrix();
const slice = { u0: 0, v0: 0, u1: 0, v1: 0 };

function stampPicture(picture: Thing, stamper: Stamper, x: number, y: number, alpha: number): boolean {
  if (picture.isCropped || picture.flipY || picture.tintMode !== Phaser.TintModes.MULTIPLY) return false;
  const { frame } = picture;
  const { cutWidth: width, cutHeight: height } = frame;
  const left = x - picture.displayOriginX;
  const top = y - picture.displayOriginY;
  stamper.tint(picture.tintTopLeft, alpha);
  if (picture.flipX) stamper.stamp(frame.glTexture, frame, left + width, top, -width, height);
  else stamper.stamp(frame.glTexture, frame, Math.round(left), Math.round(top), width, height);
  return true;
}

function stampPanel(
  panel: Phaser.GameObjects.NineSlice,
  stamper: Stamper,
  x: number,
  y: number,
  alpha: number,
): boolean {
  if (panel.tintMode !== Phaser.TintModes.MULTIPLY) return false;
  const { vertices, frame } = panel;
  stamper.tint(panel.tint, alpha);
  // Each slice is six vertices, of which the second and third are opposite corners.
  for (let first = 0; first < vertices.length; first += 6) {
    const from = vertices[first + 1] as Phaser.GameObjects.NineSliceVertex;
    const to = vertices[first + 2] as Phaser.GameObjects.NineSliceVertex;
    slice.u0 = from.u;
    slice.v0 = from.v;
    slice.u1 = to.u;
    slice.v1 = to.v;
    stamper.stamp(frame.glTexture, slice, x + from.vx, y + from.vy, to.vx - from.vx, to.vy - from.vy);
  }
  return true;
}

function stampBlock(
  block: Phaser.GameObjects.Rectangle,
  stamper: Stamper,
  x: number,
  y: number,
  alpha: number,
): boolean {
  const { scaleX, scaleY, displayOriginX, displayOriginY, width, height } = block;
  const white = stamper.context.renderer.whiteTexture;
  stamper.tint(block.fillColor, block.fillAlpha * alpha);
  stamper.stamp(
    white,
    slice,
    x - displayOriginX * scaleX,
    y - displayOriginY * scaleY,
    width * scaleX,
    height * scaleY,
  );
  return true;
}

function stampChildren(
  group: Phaser.GameObjects.Container,
  stamper: Stamper,
  x: number,
  y: number,
  alpha: number,
): boolean {
  const { context } = stamper;
  for (const child of group.list as Thing[]) {
    if (child.renderFlags !== Phaser.GameObjects.GameObject.RENDER_MASK || stamp(child, stamper, x, y, alpha)) continue;
    const own = child.alpha;
    shift.setTransform(1, 0, 0, 1, x - stamper.leftFor(child), y - stamper.topFor(child));
    if (alpha < 1) child.alpha = own * alpha;
    child.renderWebGLStep(context.renderer, child, context, shift);
    if (alpha < 1) child.alpha = own;
  }
  return true;
}

/** `left`, `top` and `within` are its parent's place on the screen and alpha. False if it is for Phaser to draw. */
function stamp(thing: Thing, stamper: Stamper, left: number, top: number, within: number): boolean {
  if (thing.rotation !== 0) return false;
  const { type } = thing;
  const x = left + thing.x;
  const y = top + thing.y;
  const alpha = within * thing.alpha;
  if (type === 'Rectangle') return stampBlock(thing as never, stamper, x, y, alpha);
  if (thing.scaleX !== 1 || thing.scaleY !== 1) return false;
  if (type === 'Sprite' || type === 'Image') return stampPicture(thing, stamper, x, y, alpha);
  if (type === 'NineSlice') return stampPanel(thing as never, stamper, x, y, alpha);
  return type === 'Container' && stampChildren(thing as never, stamper, x, y, alpha);
}

const drawUpright: Step = (renderer, object, context, parent, step = 0) => {
  const thing = object as Thing;
  const stamper = new Stamper(context);
  if (parent || !stamp(thing, stamper, stamper.leftFor(thing), stamper.topFor(thing), 1))
    thing.renderWebGLStep(renderer, thing, context, parent, step + 1);
};

const drawAcross: Step = (_, object, context) => {
  const strip = object as Phaser.GameObjects.TileSprite;
  const { frame } = strip;
  const { cutWidth: width, cutHeight: height } = frame;
  const stamper = new Stamper(context);
  const left = stamper.leftFor(strip) + strip.x;
  const top = stamper.topFor(strip) + strip.y;
  stamper.tint(0xffffff, strip.alpha);
  for (let x = -Phaser.Math.Wrap(strip.tilePositionX, 0, width); x < strip.width; x += width)
    stamper.stamp(frame.glTexture, frame, left + x, top, width, height);
};

/** Has a picture, a rectangle or a container and all in it drawn the quick way. */
export function upright<Made extends Phaser.GameObjects.GameObject>(made: Made): Made {
  return made.addRenderStep(drawUpright, 0);
}

/** A picture repeated across the screen. Its ends are not cut, so they must lie out of view. */
export function addStrip(
  scene: Phaser.Scene,
  width: number,
  texture: string,
  frame: string,
): Phaser.GameObjects.TileSprite {
  const { height } = scene.textures.getFrame(texture, frame);
  return scene.add.tileSprite(0, 0, width, height, texture, frame).setOrigin(0).addRenderStep(drawAcross, 0);
}
