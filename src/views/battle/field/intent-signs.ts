import type Phaser from 'phaser';
import { t } from '../../../platform/language';
import type { Intent } from '../../../rules/monstrinhomon';
import { addIcon } from '../../../ui/art';
import { box, centred } from '../../../ui/box';
import { Label } from '../../../ui/label';
import type { Layer } from '../../../ui/layer';
import { addPanel } from '../../../ui/panel';
import { intentIcon } from '../assets';
import type { Flair } from '../flair';
import type { Layout, Point } from '../layout';

interface Shown {
  intent: Intent;
  answered: boolean;
}

const BUBBLE = { width: 28, height: 26 };

/** What each foe will do: a bubble by the one out front, and in a crowd a picture on every card. */
export class IntentSigns {
  private readonly shown = new Map<number, Shown>();
  private readonly holder: Phaser.GameObjects.Container;

  /** `front` gives the foe that stands out front, and where its bubble goes. */
  constructor(
    private readonly flair: Flair,
    private readonly layout: Layout,
    layer: Layer,
    private readonly front: () => { index: number; spot: Point },
  ) {
    this.holder = layer.add(flair.scene.add.container());
  }

  get spot(): Point {
    return this.front().spot;
  }

  set(foe: number, shown: Shown | undefined): void {
    if (shown) this.shown.set(foe, shown);
    else this.shown.delete(foe);
    this.draw();
  }

  clear(): void {
    this.shown.clear();
    this.draw();
  }

  pop(): Promise<void> {
    const lift = (share: number): unknown => this.holder.setY(-Math.round(24 * share * (1 - share)));
    return this.flair.pace.run(this.flair.gentle ? 1 : 220, lift);
  }

  draw(): void {
    const { holder, layout } = this;
    const { index, spot } = this.front();
    holder.removeAll(true);
    for (const [foe, shown] of this.shown) {
      if (foe === index) this.addBubble(spot, shown);
      if (!layout.isCrowded('foes')) continue;
      const { x, y } = layout.card({ side: 'foes', index: foe });
      this.addPicture({ x: x - 1, y: y + 14 }, shown);
    }
  }

  private addBubble({ x, y }: Point, shown: Shown): void {
    const { scene } = this.flair;
    const area = centred(x, y - BUBBLE.height / 2, BUBBLE.width, BUBBLE.height);
    const style = { size: 'small', outlined: true, align: 'centre' } as const;
    this.holder.add([
      addPanel(scene, area, 'bubble'),
      addIcon(scene, x + 5, area.y + area.height + 1, 'ui:bubble/tail').setFlipX(true),
      new Label(scene, box(x - 32, area.y - 11, 64, 11), t(`battle.intent.${shown.intent}`), style),
    ]);
    this.addPicture({ x, y }, shown);
  }

  private addPicture({ x, y }: Point, { intent, answered }: Shown): void {
    const { scene } = this.flair;
    this.holder.add(addIcon(scene, x, y, intentIcon(intent)).setAlpha(answered ? 0.45 : 1));
    if (answered) this.holder.add(addIcon(scene, x + 3, y + 2, 'ui:tick'));
  }
}
