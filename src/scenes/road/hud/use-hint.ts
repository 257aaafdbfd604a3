import type Phaser from 'phaser';
import { input } from '../../../platform/input/input';
import { t } from '../../../platform/language';
import { hasLost } from '../../../rules/road/purse';
import { box } from '../../../ui/box';
import { announce } from '../../../ui/html/announce';
import { Label } from '../../../ui/label';
import { addPrompt } from '../../../ui/prompt';
import type { Frame, Sight } from '../../../views/road/sight';

const DEPTH = 290;

/** Under the knight's feet, what the Use button would do, with the button of the device in hand. */
export class UseHint {
  private hint: Phaser.GameObjects.Container | undefined;
  private shownFor = '';

  constructor(private readonly sight: Sight) {}

  draw({ knight }: Frame): void {
    const { scene, road } = this.sight;
    const verb = hasLost(road) ? undefined : road.offer?.verb;
    const wanted = verb ? `${verb} ${input.device}` : '';
    if (wanted !== this.shownFor) {
      this.shownFor = wanted;
      this.hint?.destroy();
      this.hint = undefined;
    }
    if (verb && !this.hint) {
      const label = new Label(scene, box(12, -8, 120, 14), t(`road.${verb}`), { outlined: true });
      this.hint = scene.add
        .container(0, 0, [addPrompt(scene, 0, 0, 'use'), label])
        .setDepth(DEPTH)
        .setSize(label.width, 14);
      announce(`${t('shell.use')}: ${label.words}`);
    }
    this.hint?.setPosition(knight.x - Math.round(this.hint.width / 2) - 2, knight.y + 14);
  }
}
