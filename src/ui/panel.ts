import type Phaser from 'phaser';
import type { Box } from './box';

export type Panel = Phaser.GameObjects.NineSlice;
/** `parchment`, `slot` and `bubble` take brown text; the others take outlined text. */
export type PanelSkin = 'parchment' | 'dark' | 'glass' | 'slot' | 'darkSlot' | 'bubble' | 'ribbon';

/** A frame from the `ui` atlas, stretched over a box. Its corners are a third of the drawing each way. */
export function addFrame(scene: Phaser.Scene, { x, y, width, height }: Box, frame: string): Panel {
  const drawing = scene.textures.getFrame('ui', frame);
  const [across, down] = [Math.floor(drawing.width / 3), Math.floor(drawing.height / 3)];
  return scene.add.nineslice(x, y, 'ui', frame, width, height, across, across, down, down).setOrigin(0);
}

export function addPanel(scene: Phaser.Scene, area: Box, skin: PanelSkin = 'parchment'): Panel {
  return addFrame(scene, area, `panel/${skin}`);
}
