import Phaser from 'phaser';
import { isLowOnHp } from '../../../rules/monstrinhomon';
import { addSprite } from '../../../ui/art';
import { Bar } from '../../../ui/bar';
import { type Box, box } from '../../../ui/box';
import { COLOURS, type ColourName } from '../../../ui/colours';
import { Label } from '../../../ui/label';
import { between } from '../flair';
import type { Pace } from '../../../ui/pace';
import { hpPercent } from '../words';

const NUMBERS_WIDTH = 36;

function hpColour(hp: number, hpMax: number): ColourName {
  if (isLowOnHp(hp, hpMax)) return 'red';
  return hp * 2 <= hpMax ? 'gold' : 'green';
}

/** A bar of HP or ENE with its numbers. It can show the capture line with the HP's percentage, and what a blow would take. */
export class Gauge extends Phaser.GameObjects.Container {
  private readonly bar: Bar;
  private readonly numbers: Label | undefined;
  private readonly percent: Label | undefined;
  private readonly bite: Phaser.GameObjects.Rectangle;
  private readonly flag: Phaser.GameObjects.Sprite;
  private readonly span: number;
  private value = 0;
  private most = 1;

  constructor(
    scene: Phaser.Scene,
    private readonly area: Box,
    private readonly kind: 'hp' | 'ene',
    numbered = true,
  ) {
    super(scene);
    const { x, y, height } = area;
    const width = area.width - (numbered ? NUMBERS_WIDTH : 0);
    this.span = width - 2;
    this.bar = new Bar(scene, { ...area, width }, 'blue');
    this.bite = scene.add
      .rectangle(x, y + 1, 1, height - 2, COLOURS.white, 0.8)
      .setOrigin(0)
      .setVisible(false);
    this.flag = addSprite(scene, x, y + height, 'battle:captureMark').setVisible(false);
    this.add([this.bar, this.bite, this.flag]);
    if (numbered) {
      const room = box(x + width, y + Math.floor(height / 2) - 6, NUMBERS_WIDTH, 11);
      this.numbers = new Label(scene, room, '', { size: 'small', outlined: true, align: 'right' });
      const inBar = box(x, room.y, width - 2, 11);
      this.percent = new Label(scene, inBar, '', { size: 'small', outlined: true, align: 'right' }).setVisible(false);
      this.add([this.numbers, this.percent]);
    }
    scene.add.existing(this);
  }

  set(value: number, most = this.most): this {
    this.value = value;
    this.most = most;
    this.bar.share = value / most;
    if (this.kind === 'hp') this.bar.setColour(hpColour(value, most));
    this.numbers?.setWords(`${value}/${most}`);
    this.percent?.setWords(`${hpPercent(value, most)}%`);
    return this;
  }

  slide(pace: Pace, to: number): Promise<void> {
    const from = this.value;
    return pace.run(380, (share) => this.set(between(from, to, share)), 'Quad.easeOut');
  }

  markLine(line: number | null): this {
    this.flag.setVisible(Boolean(line)).setX(this.edgeOf(line ?? 0) + 1);
    this.percent?.setVisible(line !== null);
    return this;
  }

  /** Pales the part that would be lost on the way down to `after`. */
  preview(after: number | null): this {
    const left = this.edgeOf(after ?? this.value);
    this.bite
      .setVisible(after !== null)
      .setX(left)
      .setScale(this.edgeOf(this.value) - left, 1);
    return this;
  }

  private edgeOf(value: number): number {
    return this.area.x + 1 + Math.ceil((value / this.most) * this.span);
  }
}
