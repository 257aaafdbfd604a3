import { t } from '../../../platform/language';
import { centred, inset, middle, type Box } from '../../../ui/box';
import { Label } from '../../../ui/label';
import type { Layer } from '../../../ui/layer';
import { addPanel } from '../../../ui/panel';
import { hop } from '../../../views/bew/pictures';

const TAG = { width: 36, height: 14 };

/** A tag that bobs over a part of the builder which has just come in. */
export function addNewTag(layer: Layer, over: Box): void {
  const { scene } = layer;
  const tag = centred(middle(over).x, over.y - TAG.height + 5, TAG.width, TAG.height);
  const style = { size: 'small', outlined: true, colour: 'gold', align: 'centre', valign: 'middle' } as const;
  const pieces = [addPanel(scene, tag, 'ribbon'), new Label(scene, inset(tag, 1), t('bew.new'), style)];
  hop(layer.add(scene.add.container(0, 0, pieces)), -1);
}
