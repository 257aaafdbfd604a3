import Phaser from 'phaser';
import { t, type TextKey } from '../../../platform/language';
import type { Art } from '../../../ui/art';
import { box, type Box, inset, middle } from '../../../ui/box';
import { announce } from '../../../ui/html/announce';
import type { Page } from '../binder';

/** Someone behind a counter, with a line in a bubble overhead. */
export class Merchant {
  private line: TextKey;
  private heard = false;

  constructor(
    private readonly art: Art,
    greetings: TextKey[],
  ) {
    this.line = Phaser.Math.RND.pick(greetings);
  }

  /** From the next drawing on. */
  say(...lines: TextKey[]): void {
    this.line = Phaser.Math.RND.pick(lines);
    this.heard = false;
  }

  /** The figure takes the last 56 pixels of the corner, and the bubble the rest. */
  draw({ layer, flair }: Page, corner: Box): void {
    const bubble = box(corner.x, corner.y, corner.width, corner.height - 58);
    const { x } = middle(corner);
    layer.panel(box(corner.x, corner.y + corner.height - 56, corner.width, 56), 'slot');
    layer.panel(bubble, 'bubble');
    layer.icon(x, bubble.y + bubble.height + 1, 'ui:bubble/tail');
    layer.label(inset(bubble, 5, 3), t(this.line), { align: 'centre', valign: 'middle' });
    layer.sprite(x, corner.y + corner.height - 3, this.art);
    if (this.heard) return;
    this.heard = true;
    flair.sound('talk', { vary: 0.12 });
    announce(t(this.line));
  }
}
