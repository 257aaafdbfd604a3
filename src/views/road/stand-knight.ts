import type Phaser from 'phaser';
import type { Point } from '../../rules/road/space';
import { show, type Art } from '../../ui/art';

/** The knight's soles are this far down each of his pictures, some of which reach lower. */
const SOLES_ROW = 48;

/** Shows a pose of the knight with his soles at a point, in pixels. */
export function standKnight(sprite: Phaser.GameObjects.Sprite, art: Art, { x, y }: Point): Phaser.GameObjects.Sprite {
  return show(sprite, art).setPosition(x, y + sprite.frame.height - SOLES_ROW);
}
