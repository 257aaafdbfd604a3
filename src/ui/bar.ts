import Phaser from 'phaser';
import type { Box } from './box';
import { COLOURS, type ColourName } from './colours';
import { addFrame } from './panel';

/** A framed gauge, 6 pixels high or more. */
export class Bar extends Phaser.GameObjects.Container {
  private readonly filling: Phaser.GameObjects.Rectangle;
  private readonly shine: Phaser.GameObjects.Rectangle;
  private readonly span: number;
  private filled = 0;

  constructor(scene: Phaser.Scene, { x, y, width, height }: Box, colour: ColourName, share = 1) {
    super(scene, x, y);
    this.span = width - 2;
    this.filling = scene.add.rectangle(1, 1, this.span, height - 2, COLOURS[colour]).setOrigin(0);
    this.shine = scene.add.rectangle(1, 1, this.span, 1, COLOURS.white, 0.45).setOrigin(0);
    this.add([addFrame(scene, { x: 0, y: 0, width, height }, 'bar'), this.filling, this.shine]);
    this.share = share;
    scene.add.existing(this);
  }

  /** From 0 to 1; a tween may drive it. Anything above 0 shows at least one pixel. */
  get share(): number {
    return this.filled;
  }

  set share(share: number) {
    this.filled = share;
    const pixels = Math.ceil(Phaser.Math.Clamp(share, 0, 1) * this.span);
    for (const part of [this.filling, this.shine]) part.setScale(pixels / this.span, 1);
  }

  setColour(colour: ColourName): this {
    this.filling.setFillStyle(COLOURS[colour]);
    return this;
  }
}
