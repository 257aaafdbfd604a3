import Phaser from 'phaser';
import { strideAt, type Stride, type Trail } from '../../rules/morning/trail';
import { addSprite, show } from '../../ui/art';
import type { ArtUnder } from '../../ui/art-name';
import { DEPTH } from '../../views/road/depth';
import type { Frame, Sight } from '../../views/road/sight';

const GLOW = 0x3f6fc0;
const ALPHA = 0.5;
/** It fades where it is on top of the knight, who must never be in doubt which he is. */
const CLEAR_PIXELS = 28;

function poseOf({ across, down }: Stride): ArtUnder<'people:knight/'> {
  if (Math.abs(down) > 3) return down < 0 ? 'jump' : 'fall';
  if (down !== 0) return 'apex';
  return across === 0 ? 'idle' : 'run';
}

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
    const stride = strideAt(this.trail, this.sight.road.tick - 1 + share);
    this.sprite.setVisible(stride !== undefined);
    if (!stride) return;
    const apart = Math.hypot(stride.x - knight.x, stride.y - knight.y);
    show(this.sprite, `people:knight/${poseOf(stride)}`)
      .setPosition(Math.round(stride.x), Math.round(stride.y))
      .setAlpha(ALPHA * Math.min(1, apart / CLEAR_PIXELS));
    if (stride.across !== 0) this.sprite.setFlipX(stride.across < 0);
  }
}
