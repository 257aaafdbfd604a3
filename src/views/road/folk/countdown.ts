import type Phaser from 'phaser';
import type { Point } from '../../../rules/road/space';
import { COLOURS } from '../../../ui/colours';
import { DEPTH } from '../depth';

const WIDTH = 22;
const NEARLY_OUT = 0.3;

/** A little bar that runs down. */
export class Countdown {
  private readonly frame: Phaser.GameObjects.Rectangle;
  private readonly bar: Phaser.GameObjects.Rectangle;

  constructor(scene: Phaser.Scene, keep: (part: Phaser.GameObjects.Rectangle) => Phaser.GameObjects.Rectangle) {
    const add = (width: number, height: number): Phaser.GameObjects.Rectangle =>
      keep(
        scene.add.rectangle(0, 0, width, height, COLOURS.ink).setOrigin(0).setDepth(DEPTH.effects).setVisible(false),
      );
    this.frame = add(WIDTH + 2, 4);
    this.bar = add(1, 2);
  }

  /** `left` is a share of the whole time; at 0 the bar is hidden. */
  draw({ x, y }: Point, left: number): void {
    this.frame.setVisible(left > 0).setPosition(x - WIDTH / 2 - 1, y - 1);
    this.bar
      .setVisible(left > 0)
      .setPosition(x - WIDTH / 2, y)
      .setScale(Math.ceil(left * WIDTH), 1)
      .setFillStyle(left < NEARLY_OUT ? COLOURS.salmon : COLOURS.gold);
  }
}
