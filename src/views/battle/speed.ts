import Phaser from 'phaser';
import { mixer } from '../../platform/mixer';
import type { Limelight } from './show';

/** Keeps the scene to the battle speed, which the pause menu can change, and brings the music back up when it ends. */
export function keepTime({ scene, pace, speed }: Limelight): void {
  const followSpeed = (): void => pace.setSpeed(speed());
  followSpeed();
  scene.events.on(Phaser.Scenes.Events.RESUME, followSpeed);
  scene.own(() => {
    scene.events.off(Phaser.Scenes.Events.RESUME, followSpeed);
    mixer.duck(1);
  });
}
