import Phaser from 'phaser';
import { t, type TextKey } from '../../../platform/language';
import type { Art } from '../../../ui/art';
import { type Box, inset, middle } from '../../../ui/box';
import { announce } from '../../../ui/html/announce';
import { REST, rows } from '../../../ui/layout';
import type { Page } from '../binder';

const BUBBLE_HEIGHT = 76;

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

  /** The figure stands at the foot of the column, with the bubble over it. */
  draw({ layer, flair }: Page, corner: Box): void {
    const [, bubble, stand] = rows(corner, [REST, Math.min(BUBBLE_HEIGHT, corner.height - 58), 56], 2);
    const { x } = middle(corner);
    layer.panel(stand, 'slot');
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
