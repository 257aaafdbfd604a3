import type Phaser from 'phaser';
import { type Box, inset } from '../../../ui/box';
import { Layer } from '../../../ui/layer';
import type { Show } from '../show';

export function addRibbon(layer: Layer, area: Box, words: string): Phaser.GameObjects.GameObject[] {
  const style = { size: 'title', outlined: true, colour: 'gold', align: 'centre', valign: 'middle' } as const;
  return [layer.panel(area, 'ribbon'), layer.label(inset(area, 6, 3), words, style)];
}

/** Big words that drop in over the field. */
export function addBanner({ scene, layout, pace }: Show, words: string): Layer {
  const layer = new Layer(scene, { passive: true });
  const ribbon = layer.add(scene.add.container(0, -24, addRibbon(layer, layout.banner(148, 26), words)));
  void pace.run(260, (share) => ribbon.setY(Math.round((share - 1) * 24)), 'Back.easeOut');
  return layer;
}
