import type Phaser from 'phaser';
import { addIcon, type Art } from './art';
import { box, middle, type Box } from './box';
import type { Control, ControlOptions } from './control';
import { Label, type FontSize } from './label';
import type { Layer } from './layer';
import { addFrame } from './panel';
import { addTapAgain } from './tap-again';

/** 48 CSS pixels on a tablet. */
export const BUTTON_HEIGHT = 24;

export interface ButtonOptions extends Omit<ControlOptions, 'box' | 'spoken'> {
  box: Box;
  label?: string;
  spoken?: string;
  icon?: Art;
  size?: FontSize;
  /** `go` is for the choice that leads on. `card` is a pale tile for pictures and brown text. */
  skin?: 'plain' | 'go' | 'danger' | 'card';
}

export interface Button {
  control: Control;
  /** Sinks with the button when it is held. Add pictures and labels to it, in the room's pixels. */
  face: Phaser.GameObjects.Container;
  label: Label;
}

const PADDING = 5;
const LIP = 2;

export function addButton(layer: Layer, options: ButtonOptions): Button {
  const { scene } = layer;
  const { box: area, label: words = '', icon, size, skin = 'plain' } = options;
  const frame = layer.add(addFrame(scene, area, `button/${skin}`));
  const ring = layer.add(addFrame(scene, box(area.x - 2, area.y - 2, area.width + 4, area.height + 4), 'focus'));
  const face = layer.add(scene.add.container());

  let textLeft = area.x + PADDING;
  if (icon) {
    const picture = addIcon(scene, middle(area).x, middle(area).y - 1, icon);
    if (words) picture.setX(textLeft + picture.width / 2);
    textLeft += picture.width + 1;
    face.add(picture);
  }
  const room = box(textLeft, area.y + 1, area.x + area.width - PADDING - textLeft, area.height - LIP - 1);
  const label = new Label(scene, room, words, { size, outlined: skin !== 'card', align: 'centre', valign: 'middle' });
  face.add(label);

  const showTapAgain = addTapAgain(face, area);
  const onChange = (control: Control): void => {
    const lit = control.focused && !layer.options.passive;
    const look = control.disabled ? (skin === 'card' ? 'cardDisabled' : 'disabled') : skin;
    const state = control.disabled ? '' : control.held ? '/held' : lit ? '/lit' : '';
    frame.setFrame(`button/${look}${state}`);
    ring.setVisible(lit);
    face.setY(control.held && !control.disabled ? 1 : 0).setAlpha(control.disabled ? 0.6 : 1);
    showTapAgain(control.previewed && !control.disabled && !options.picks);
    options.onChange?.(control);
  };
  const control = layer.control({ ...options, spoken: options.spoken ?? words, onChange });
  onChange(control);
  return { control, face, label };
}
