// A pack's own picture of its country.
import Phaser from 'phaser';
import { LIMITS } from '../../tiled/limits';
import { pngSize } from '../../tiled/map/images';
import type { Box, Size } from '../../ui/box';

let picturesMade = 0;

/** The middle of an image, stretched evenly to fill the size. Nothing for one that is missing, damaged or too large. */
export async function decodePicture(
  bytes: Uint8Array | undefined,
  { width, height }: Size,
): Promise<HTMLCanvasElement | undefined> {
  if (!bytes || Math.max(...Object.values({ ...pngSize(bytes) })) > LIMITS.pixelsASide) return undefined;
  const image = await createImageBitmap(new Blob([bytes.slice()])).catch(() => undefined);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!image || !context) return undefined;
  const scale = Math.max(width / image.width, height / image.height);
  const [across, down] = [image.width * scale, image.height * scale];
  Object.assign(context, { imageSmoothingEnabled: scale < 1, imageSmoothingQuality: 'high' });
  context.drawImage(image, Math.round((width - across) / 2), Math.round((height - down) / 2), across, down);
  image.close();
  return canvas;
}

/** Its texture goes when it does. */
export function addPicture(scene: Phaser.Scene, picture: HTMLCanvasElement, { x, y }: Box): Phaser.GameObjects.Image {
  const { textures } = scene;
  const key = `pack-picture-${picturesMade++}`;
  textures.addImage(key, picture as unknown as HTMLImageElement);
  const image = scene.add.image(x, y, key).setOrigin(0);
  return image.once(Phaser.GameObjects.Events.DESTROY, () => textures.remove(key));
}
