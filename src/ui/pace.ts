import type Phaser from 'phaser';
import { t } from '../platform/language';
import { looks } from '../platform/screen';
import { Layer } from './layer';

type TweenConfig = Omit<Phaser.Types.Tweens.TweenBuilderConfig, 'onComplete'> & Record<string, unknown>;

const HURRY = 12;

/** Lets a scene tell a sequence with `await`. A promise of a scene that has stopped never settles, so its sequence ends too. */
export class Pace {
  private speed = 1;
  private hurrying = false;

  constructor(private readonly scene: Phaser.Scene) {
    this.apply();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.apply();
  }

  wait(milliseconds: number): Promise<void> {
    return new Promise((resolve) => this.scene.time.delayedCall(milliseconds, resolve));
  }

  tween(config: TweenConfig): Promise<void> {
    return new Promise((resolve) => this.scene.tweens.add({ ...config, onComplete: () => resolve() }));
  }

  /** Calls `draw` with a share that runs from 0 to 1. */
  run(milliseconds: number, draw: (share: number) => void, ease = 'Linear'): Promise<void> {
    const progress = { share: 0 };
    return this.tween({
      targets: progress,
      share: 1,
      duration: milliseconds,
      ease,
      onUpdate: () => draw(progress.share),
    });
  }

  /** Plays a sequence that any press hurries to its end. */
  async skippable(sequence: () => Promise<unknown>): Promise<void> {
    const layer = new Layer(this.scene, { guardMs: 250 });
    layer.control({ id: 'skip', spoken: t('shell.skip'), sound: null, onPress: () => this.hurry(true) });
    await sequence();
    this.hurry(false);
    layer.destroy();
  }

  /** Shakes the picture by whole pixels, unless the player asked for less motion or fewer effects. */
  shake(pixels: number, milliseconds: number): void {
    if (looks.reducedMotion || looks.fewerEffects) return;
    const camera = this.scene.cameras.main;
    camera.shakeEffect.start(milliseconds, pixels / camera.width, true);
  }

  private hurry(hurrying: boolean): void {
    this.hurrying = hurrying;
    this.apply();
  }

  private apply(): void {
    const scale = this.speed * (this.hurrying ? HURRY : 1);
    this.scene.time.timeScale = scale;
    this.scene.tweens.timeScale = scale;
  }
}
