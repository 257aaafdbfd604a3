import Phaser from 'phaser';
import type { Layer } from '../../ui/layer';
import type { OverlayName, GameScene } from './game-scene';

/** Opens an overlay from a menu, which is out of sight meanwhile so that it does not show round the edges. */
export async function openInPlaceOf(menu: Layer, scene: GameScene, overlay: OverlayName): Promise<void> {
  const { events } = scene.game;
  // The overlay may have to be downloaded first, and the menu stays until it is there.
  const hide = (): void => void (scene.scene.isActive(overlay) && menu.container.setVisible(false));
  events.on(Phaser.Core.Events.PRE_RENDER, hide);
  await scene.app.open(overlay);
  events.off(Phaser.Core.Events.PRE_RENDER, hide);
  menu.container.setVisible(true);
}
