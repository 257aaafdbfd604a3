import Phaser from 'phaser';
import type { Layer } from '../../ui/layer';
import type { OverlayName, GameScene } from './game-scene';

/** Opens an overlay from a menu, which is out of sight meanwhile so that it does not show round the edges. */
export async function openInPlaceOf(menu: Layer, scene: GameScene, overlay: OverlayName): Promise<void> {
  const { events } = scene.scene.get(overlay);
  const hide = (): void => void menu.container.setVisible(false);
  events.once(Phaser.Scenes.Events.CREATE, hide);
  await scene.app.open(overlay);
  events.off(Phaser.Scenes.Events.CREATE, hide);
  menu.container.setVisible(true);
}
