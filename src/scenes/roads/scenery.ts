import type Phaser from 'phaser';
import { frameOf, type Art } from '../../ui/art';
import type { Box } from '../../ui/box';
import { COLOURS } from '../../ui/colours';

export function addEdge(scene: Phaser.Scene, { x, y, width, height }: Box): Phaser.GameObjects.Rectangle {
  return scene.add.rectangle(x - 1, y - 1, width + 2, height + 2, COLOURS.ink).setOrigin(0);
}

/** Fills the area with the part of a large picture whose top left is given. */
export function addGlimpse(
  scene: Phaser.Scene,
  art: Art,
  [left, top]: readonly [number, number],
  area: Box,
): Phaser.GameObjects.Image {
  const image = scene.add.image(area.x - left, area.y - top, ...frameOf(scene, art));
  return image.setOrigin(0).setCrop(left, top, area.width, area.height);
}
