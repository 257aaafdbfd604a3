import { inset } from '../../../ui/box';
import type { Button, ButtonOptions } from '../../../ui/button';
import type { Control } from '../../../ui/control';
import type { Layer } from '../../../ui/layer';
import { addFrame } from '../../../ui/panel';
import { addTapAgain } from '../../../ui/tap-again';

export type Pressable = Pick<Button, 'control' | 'face'>;

/** A button with no tile, for something that stands on the table. */
export function addBareButton(layer: Layer, options: ButtonOptions & { spoken: string }): Pressable {
  const ring = layer.add(addFrame(layer.scene, inset(options.box, -1), 'focus')).setVisible(false);
  const face = layer.add(layer.scene.add.container());
  const showTapAgain = addTapAgain(face, options.box);
  const onChange = ({ focused, previewed }: Control): void => {
    ring.setVisible(focused);
    showTapAgain(previewed);
  };
  return { control: layer.control({ ...options, onChange }), face };
}
