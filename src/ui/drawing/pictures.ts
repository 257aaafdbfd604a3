// Each of these draws only what it can draw to Phaser's very pixels, and refuses the rest.
import Phaser from 'phaser';
import type { Stamp } from './stamper';
import type { Fields, Thing } from './thing';

type Picture = (Phaser.GameObjects.Image | Phaser.GameObjects.TileSprite) & Fields & { isCropped?: boolean };

const { MULTIPLY } = Phaser.TintModes;
/** With more repeats than this, Phaser's own shader is worth the end of a batch. */
const MOST_REPEATS = 100;
const slice = { u0: 0, v0: 0, u1: 0, v1: 0 };

/** Drawn where its origin says, at the size of its texels. */
function isSimple({ trimmed, customPivot, source }: Phaser.Textures.Frame): boolean {
  return !trimmed && !customPivot && source.resolution === 1;
}

/** Whole, and of one colour and alpha all over. */
function isEven(picture: Picture): boolean {
  const { tintTopLeft: tint, _alpha: alpha, frame } = picture;
  return (
    picture.tintMode === MULTIPLY &&
    picture.tintTopRight === tint &&
    picture.tintBottomLeft === tint &&
    picture.tintBottomRight === tint &&
    picture._alphaTL === alpha &&
    picture._alphaTR === alpha &&
    picture._alphaBL === alpha &&
    picture._alphaBR === alpha &&
    !picture.isCropped &&
    !picture.flipY &&
    !frame.texture.smoothPixelArt
  );
}

export const stampImage: Stamp<Thing> = (image, stamper, x, y, alpha) => {
  const { frame } = image;
  if (!isSimple(frame)) return false;
  const { cutWidth: width, cutHeight: height } = frame;
  const left = x - image._displayOriginX;
  const top = y - image._displayOriginY;
  if (stamper.isOutOfView(left, top, width, height)) return true;
  if (!isEven(image)) return false;
  stamper.tint(image.tintTopLeft, alpha);
  // Phaser rounds the corners of what is not mirrored.
  if (image.flipX) stamper.stamp(frame.glTexture, frame, left + width, top, -width, height);
  else stamper.stamp(frame.glTexture, frame, Math.round(left), Math.round(top), width, height);
  return true;
};

export const stampRepeats: Stamp<Phaser.GameObjects.TileSprite & Fields> = (strip, stamper, x, y, alpha) => {
  const { frame, width, height, tilePositionX, tilePositionY } = strip;
  const { cutWidth, cutHeight, u0, v0, u1, v1 } = frame;
  const isStraight = isSimple(frame) && strip.tileRotation === 0 && strip.tileScaleX === 1 && strip.tileScaleY === 1;
  const isWhole = width % 1 === 0 && height % 1 === 0 && tilePositionX % 1 === 0 && tilePositionY % 1 === 0;
  const repeats = (width / cutWidth + 1) * (height / cutHeight + 1);
  if (!isEven(strip) || !isStraight || !isWhole || width < 0 || height < 0 || repeats > MOST_REPEATS) return false;

  const { flipX, displayOriginX, displayOriginY } = strip;
  const start = flipX ? x - displayOriginX + width : Math.round(x - displayOriginX);
  const top = flipX ? y - displayOriginY : Math.round(y - displayOriginY);
  const way = flipX ? -1 : 1;
  // A mirrored one is not rounded, and between pixels its repeats would not meet.
  if (start % 1 !== 0 || top % 1 !== 0) return false;
  stamper.tint(strip.tintTopLeft, alpha);
  for (let row = -Phaser.Math.Wrap(tilePositionY, 0, cutHeight); row < height; row += cutHeight) {
    const fromY = Math.max(0, row);
    const toY = Math.min(height, row + cutHeight);
    slice.v0 = v0 + ((v1 - v0) * (fromY - row)) / cutHeight;
    slice.v1 = v0 + ((v1 - v0) * (toY - row)) / cutHeight;
    for (let column = -Phaser.Math.Wrap(tilePositionX, 0, cutWidth); column < width; column += cutWidth) {
      const fromX = Math.max(0, column);
      const toX = Math.min(width, column + cutWidth);
      slice.u0 = u0 + ((u1 - u0) * (fromX - column)) / cutWidth;
      slice.u1 = u0 + ((u1 - u0) * (toX - column)) / cutWidth;
      stamper.stamp(frame.glTexture, slice, start + way * fromX, top + fromY, way * (toX - fromX), toY - fromY);
    }
  }
  return true;
};

export const stampPanel: Stamp<Phaser.GameObjects.NineSlice> = (panel, stamper, x, y, alpha) => {
  if (panel.tintMode !== MULTIPLY) return false;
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
};

/** The one kind that may be stretched. */
export const stampBlock: Stamp<Phaser.GameObjects.Rectangle> = (block, stamper, x, y, alpha) => {
  if (!block.isFilled || block.isStroked || block.isRounded || block.fillGradient) return false;
  const { scaleX, scaleY } = block;
  const left = x - block.displayOriginX * scaleX;
  const top = y - block.displayOriginY * scaleY;
  stamper.tint(block.fillColor, block.fillAlpha * alpha);
  stamper.stamp(stamper.context.renderer.whiteTexture, slice, left, top, block.width * scaleX, block.height * scaleY);
  return true;
};
