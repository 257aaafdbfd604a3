import type Phaser from 'phaser';
import { ROAD } from '../../../content/road';
import { TICKS_A_SECOND } from '../../../rules/road/space';
import { POTIONS, type Potion } from '../../../rules/road/tuning';
import { addIcon } from '../../../ui/art';
import { Bar } from '../../../ui/bar';
import { box } from '../../../ui/box';
import { Label } from '../../../ui/label';
import type { Layer } from '../../../ui/layer';
import { addPanel } from '../../../ui/panel';
import { isLit } from '../../../views/road/charms';

const WIDTH = 42;

interface Gauge {
  potion: Potion;
  root: Phaser.GameObjects.Container;
  flask: Phaser.GameObjects.Sprite;
  seconds: Label;
  bar: Bar;
}

/** Each potion at work, with the seconds that it has left. */
export class PotionGauges {
  private readonly gauges: Gauge[];

  constructor(
    scene: Phaser.Scene,
    layer: Layer,
    private readonly left: number,
    top: number,
  ) {
    this.gauges = POTIONS.map((potion) => {
      const panel = addPanel(scene, box(0, 0, WIDTH, 22), 'glass');
      const flask = addIcon(scene, 11, 11, `things:good/${potion}`);
      const seconds = new Label(scene, box(19, 2, 20, 12), '', { size: 'small', outlined: true, align: 'centre' });
      const bar = new Bar(scene, box(20, 14, 18, 5), 'lime');
      return {
        potion,
        flask,
        seconds,
        bar,
        root: layer.add(scene.add.container(0, top, [panel, flask, seconds, bar])),
      };
    });
  }

  draw(ticksLeft: Readonly<Record<Potion, number>>): void {
    let x = this.left;
    for (const { potion, root, flask, seconds, bar } of this.gauges) {
      const ticks = ticksLeft[potion];
      if (!root.setVisible(ticks > 0).visible) continue;
      root.setX(x);
      flask.setAlpha(isLit(ticks) ? 1 : 0.35);
      seconds.setWords(String(Math.ceil(ticks / TICKS_A_SECOND)));
      bar.share = ticks / ROAD.potionTicks[potion];
      x += WIDTH + 3;
    }
  }
}
