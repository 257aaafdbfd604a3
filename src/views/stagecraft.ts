// What the endings and the Table's stories move their actors with.
import type Phaser from 'phaser';
import { looks } from '../platform/screen';
import type { Pace } from '../ui/pace';

type Sprite = Phaser.GameObjects.Sprite;

/** By whole pixels, in an arc this high. */
export function moveTo(
  pace: Pace,
  sprite: Sprite,
  x: number,
  y: number,
  milliseconds: number,
  { arc = 0, ease = 'Linear' } = {},
): Promise<void> {
  const [fromX, fromY] = [sprite.x, sprite.y];
  const draw = (share: number): void => {
    const lift = arc * 4 * share * (1 - share);
    sprite.setPosition(Math.round(fromX + (x - fromX) * share), Math.round(fromY + (y - fromY) * share - lift));
  };
  return pace.run(milliseconds, draw, ease);
}

export function hover(sprite: Sprite): void {
  if (looks.reducedMotion) return;
  const bob = { duration: 900, yoyo: true, repeat: -1, ease: 'Stepped', easeParams: [4] };
  sprite.scene.tweens.add({ targets: sprite, y: sprite.y - 4, ...bob });
}
