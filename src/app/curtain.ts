import Phaser from 'phaser';
import { view } from '../platform/screen';
import { ROOM } from '../platform/view';
import { lendPictures } from '../ui/html/pictures';
import { PLUGINS } from '../views/scene/game-scene';

const STEPS = 8;
const SWEEP_MS = 200;

/** Hides one scene's change into the next. It lies above every other scene. */
export class Curtain extends Phaser.Scene {
  private cloth: Phaser.GameObjects.TileSprite | undefined;

  constructor() {
    super({ key: 'curtain', plugins: PLUGINS });
  }

  /** Call once the `ui` atlas is there. It starts closed. */
  hang(): void {
    lendPictures(this.game);
    this.cloth = this.add.tileSprite(0, 0, ROOM.width, ROOM.height, 'ui', `wipe/${STEPS}`).setOrigin(0);
  }

  close(): Promise<void> {
    return this.sweep(0, STEPS);
  }

  open(): Promise<void> {
    return this.sweep(STEPS, 0);
  }

  private sweep(from: number, to: number): Promise<void> {
    this.scene.bringToTop();
    this.cameras.main.setSize(view.width, view.height);
    const draw = (step: number): void => {
      this.cloth?.setFrame(`wipe/${step}`);
      this.sys.setVisible(step > 0);
    };
    return new Promise((resolve) => {
      this.tweens.addCounter({
        from,
        to,
        duration: SWEEP_MS,
        onUpdate: (tween) => draw(Math.round(tween.getValue() ?? to)),
        onComplete: () => resolve(),
      });
    });
  }
}
