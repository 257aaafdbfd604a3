import type Phaser from 'phaser';
import { t } from '../../../platform/language';
import { box, inset } from '../../../ui/box';
import type { ColourName } from '../../../ui/colours';
import { announce } from '../../../ui/html/announce';
import type { Label } from '../../../ui/label';
import { Layer } from '../../../ui/layer';
import type { Layout, Point } from '../layout';

/** The foot of the screen: a line of words, and under it a tray that holds one thing at a time. */
export class Dock {
  /** Emptied by `openTray` and `closeTray`. */
  readonly tray: Layer;
  private readonly caption: Label;

  constructor(
    scene: Phaser.Scene,
    private readonly layout: Layout,
  ) {
    const layer = new Layer(scene, { passive: true });
    const room = inset({ ...layout.caption, width: layout.caption.width - layout.logButton.width + 2 }, 5, 2);
    layer.panel(layout.caption, 'dark');
    this.caption = layer.label(room, '', { outlined: true, align: 'centre', valign: 'middle' });
    this.tray = new Layer(scene, { passive: true });
  }

  /** Shows words that a focused control already speaks. */
  hint(words: string, colour: ColourName = 'white'): void {
    this.caption.setWords(words).setColour(colour);
  }

  tell(words: string, colour?: ColourName): void {
    this.hint(words, colour);
    announce(words);
  }

  /** A layer over the field, the cards and the dock, but under the pause button. */
  cover(): Layer {
    const layer = new Layer(this.tray.scene, { passive: true });
    layer.container.setDepth(this.tray.container.depth + 0.5);
    return layer;
  }

  openTray(): Layer {
    this.closeTray();
    this.tray.panel(this.layout.tray, 'glass');
    return this.tray;
  }

  closeTray(): void {
    this.tray.clear();
  }
}

/** Waits for any press. The sign for it has its lower right corner at the point. */
export function awaitPress(scene: Phaser.Scene, { x, y }: Point): Promise<void> {
  const layer = new Layer(scene, { guardMs: 250 });
  const sign = box(x - 60, y - 19, 60, 19);
  layer.panel(sign, 'bubble');
  layer.label(box(sign.x + 3, sign.y + 2, 42, 14), t('shell.next'), { align: 'centre' });
  layer.icon(x - 10, y - 9, 'ui:more');
  return new Promise((resolve) => {
    const onPress = (): void => {
      layer.destroy();
      resolve();
    };
    layer.control({ id: 'next', spoken: t('shell.next'), sound: 'tick', onPress });
  });
}
