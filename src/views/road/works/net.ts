import type Phaser from 'phaser';
import { clamp } from '../../../rules/common/lists';
import type { ActorOf } from '../../../rules/road/classes';
import { TILE } from '../../../rules/road/level';
import { GUARDED_TILES } from '../../../rules/road/people/challengers';
import { addSprite, frameOf } from '../../../ui/art';
import { pixels } from '../../glide';
import { DEPTH } from '../depth';
import { playAt, type Sight } from '../sight';
import { ceilingAbove } from '../spans';

const WIDTH = 24;
/** Counted from her defeat, by when the road is in sight again. */
const FALL_TICKS = { from: 20, to: 50 };

/** The net behind a Trainer who bars the way. It is as high as she guards, and comes down when she is beaten. */
export class Net {
  private readonly height: number;
  private readonly mesh: Phaser.GameObjects.TileSprite;
  private readonly top: Phaser.GameObjects.Sprite;
  private fallen = 0;

  constructor(
    private readonly sight: Sight,
    private readonly trainer: ActorOf<'Trainer'>,
  ) {
    const { scene, ground } = sight;
    const { x, y } = pixels(trainer);
    this.height = y - (ceilingAbove(ground, x, y - 1, GUARDED_TILES - 1) ?? y - GUARDED_TILES * TILE) - 8;
    this.mesh = scene.add.tileSprite(x - WIDTH / 2, y, WIDTH, this.height, ...frameOf(scene, 'works:net/mesh'));
    this.mesh.setOrigin(0).setDepth(DEPTH.buildings);
    this.top = addSprite(scene, x, y, 'works:net/top').setDepth(DEPTH.buildings);
  }

  draw(): void {
    const { x, y } = pixels(this.trainer);
    const { mode, ticks } = this.trainer;
    const fallen = mode === 'beaten' ? clamp((ticks - FALL_TICKS.from) / (FALL_TICKS.to - FALL_TICKS.from), 0, 1) : 0;
    if (fallen > 0 && fallen < 1 && this.fallen === 0) playAt(this.sight, x, 'gateOpen');
    this.fallen = fallen;
    const height = Math.round(this.height * (1 - fallen * fallen));
    this.mesh
      .setSize(WIDTH, Math.max(1, height))
      .setY(y - height)
      .setVisible(height > 0);
    this.top.setY(y - height + 6).setVisible(height > 0);
  }

  destroy(): void {
    this.mesh.destroy();
    this.top.destroy();
  }
}
