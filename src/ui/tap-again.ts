import Phaser from 'phaser';
import { t } from '../platform/language';
import { view } from '../platform/screen';
import { centred, middle, type Box } from './box';
import { Layer } from './layer';

const WIDTH = 74;
const HEIGHT = 15;
const OVERLAP = 4;

/** A tag on a button's top edge, so that a tap that only showed it does not seem lost. Returns its switch. */
export function addTapAgain(face: Phaser.GameObjects.Container, area: Box): (isShown: boolean) => void {
  let layer: Layer | undefined;
  face.once(Phaser.GameObjects.Events.DESTROY, () => layer?.destroy());
  return (isShown) => {
    if (!isShown) layer?.destroy();
    if (!isShown || layer?.isOpen) return;
    const x = Phaser.Math.Clamp(middle(area).x, view.left + WIDTH / 2, view.right - WIDTH / 2);
    const tag = centred(x, area.y + OVERLAP - HEIGHT, WIDTH, HEIGHT);
    layer = new Layer(face.scene, { passive: true });
    layer.panel(tag, 'bubble');
    layer.label(tag, t('shell.tapAgain'), { size: 'small', colour: 'ink', align: 'centre', valign: 'middle' });
  };
}
