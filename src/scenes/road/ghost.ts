import Phaser from 'phaser';
import { strideAt, type Trail } from '../../rules/morning/trail';
import { addSprite } from '../../ui/art';
import { DEPTH } from '../../views/road/depth';
import { standKnight } from '../../views/road/stand-knight';
import type { Frame, Sight } from '../../views/road/sight';
import { ghostPose } from './ghost-pose';

const GLOW = 0x3f6fc0;
const ALPHA = 0.5;
/** It fades where it is on top of the knight, who must never be in doubt which he is. */
const CLEAR_PIXELS = 28;

/** The best run of this morning, running it again. */
export class Ghost {
  private readonly sprite: Phaser.GameObjects.Sprite;

  constructor(
    private readonly sight: Sight,
    private readonly trail: Trail,
  ) {
    this.sprite = addSprite(sight.scene, 0, 0, 'people:knight/idle').setDepth(DEPTH.companion - 1);
    this.sprite.setTint(GLOW).setTintMode(Phaser.TintModes.SCREEN);
  }

  draw({ share, knight }: Frame): void {
    const tick = this.sight.road.tick - 1 + share;
    const stride = strideAt(this.trail, tick);
    this.sprite.setVisible(stride !== undefined);
    if (!stride) return;
    const apart = Math.hypot(stride.x - knight.x, stride.y - knight.y);
    const { pose, feet, facing } = ghostPose(this.trail, tick, stride, this.sight.ground);
    standKnight(this.sprite, `people:knight/${pose}`, feet).setAlpha(ALPHA * Math.min(1, apart / CLEAR_PIXELS));
    if (facing) this.sprite.setFlipX(facing < 0);
  }
}
