import type Phaser from 'phaser';
import { t } from '../../../platform/language';
import { addIcon, type Art } from '../../../ui/art';
import { type Box, box } from '../../../ui/box';
import { addButton, type ButtonOptions } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import { Label, type LabelStyle } from '../../../ui/label';
import { Layer } from '../../../ui/layer';
import type { Show } from '../show';
import { sentences } from '../words';

export interface Offer extends Pick<
  ButtonOptions,
  'id' | 'box' | 'label' | 'icon' | 'size' | 'skin' | 'previewFirst' | 'onFocus'
> {
  /** For a screen reader, where the button has no label. */
  name?: string;
  /** Shown in the caption while it has the focus. */
  hint?: string;
  warns?: boolean;
  /** Why it cannot be chosen. */
  refusal?: string | null;
  onChosen: () => void;
}

/** A press meant to hurry the turn must not land on the page that has just followed it. */
const GUARD_MS = 250;
const BACK_WIDTH = 24;

/** Draws on a button, in its own pixels. */
export class Face {
  constructor(
    private readonly container: Phaser.GameObjects.Container,
    readonly area: Box,
  ) {}

  add<Item extends Phaser.GameObjects.GameObject>(item: Item): Item {
    this.container.add(item);
    return item;
  }

  within(x: number, y: number, width: number, height: number): Box {
    return box(this.area.x + x, this.area.y + y, width, height);
  }

  icon(x: number, y: number, art: Art): Phaser.GameObjects.Sprite {
    return this.add(addIcon(this.container.scene, this.area.x + x, this.area.y + y, art));
  }

  label(room: Box, words: string, style: LabelStyle = {}): Label {
    return this.add(new Label(this.container.scene, room, words, { size: 'small', ...style }));
  }
}

/** One set of choices in the tray. Choosing closes it, so nothing can be chosen twice. */
export class Page {
  readonly layer: Layer;
  /** The tray, less the back button. */
  readonly area: Box;

  constructor(
    readonly show: Show,
    private readonly onBack?: () => void,
  ) {
    const { tray } = show.layout;
    show.dock.closeTray();
    this.layer = new Layer(show.scene, { guardMs: GUARD_MS, onBack: onBack && (() => this.leave(onBack)) });
    this.area = onBack ? { ...tray, width: tray.width - BACK_WIDTH - 2 } : tray;
  }

  offer({ name, hint, warns, refusal, onChosen, ...button }: Offer): Face {
    const explain = (): void => {
      const words = refusal ?? hint;
      if (words) this.show.dock.hint(words, refusal || warns ? 'amber' : 'white');
    };
    const { face } = addButton(this.layer, {
      ...button,
      spoken: sentences(name && `${name}.`, button.label, refusal ?? hint),
      disabled: Boolean(refusal),
      onPress: () => this.leave(onChosen),
      onRefused: () => {
        explain();
        announce(refusal ?? '');
      },
      onFocus: () => {
        this.clearPreview();
        explain();
        button.onFocus?.();
      },
    });
    return new Face(face, button.box);
  }

  /** Adds the way back last, so that the focus starts on a real choice. */
  open(focusedId?: string, isPaged = false): void {
    const { onBack } = this;
    if (onBack) {
      const area = box(this.area.x + this.area.width + 2, this.area.y, BACK_WIDTH, this.area.height);
      // Beside a page's arrows, one more would not read as the way back.
      const icon = isPaged ? 'ui:cross' : 'ui:arrow/left';
      this.offer({ id: 'back', box: area, icon, name: t('shell.back'), onChosen: onBack });
    }
    this.layer.focus(focusedId);
  }

  leave(then: () => void): void {
    this.layer.destroy();
    this.clearPreview();
    then();
  }

  private clearPreview(): void {
    const { arena } = this.show;
    arena.card(arena.outFront('foes')).hp.preview(null);
  }
}
