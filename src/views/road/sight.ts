import type Phaser from 'phaser';
import type { Ground } from '../../rules/road/ground';
import type { Level } from '../../rules/road/level';
import type { Road } from '../../rules/road/road';
import type { Point } from '../../rules/road/space';
import { mixer, type EffectOptions, type Sound } from '../../platform/mixer';
import { looks } from '../../platform/screen';
import { addBurst, type Art } from '../../ui/art';
import { box, centred, type Box } from '../../ui/box';
import type { ColourName } from '../../ui/colours';
import { Label } from '../../ui/label';
import { DEPTH } from './depth';
import type { GameScene } from '../scene/game-scene';
import type { Speech } from './speech';

/** What every view on the road is given. */
export interface Sight {
  scene: GameScene;
  road: Road;
  level: Level;
  ground: Ground;
  map: {
    removeTile(column: number, row: number): void;
    setCoverAlpha(area: Box, alpha: number): void;
  };
  speech: Speech;
}

export interface Frame {
  /** How far the picture is between the last two ticks. */
  share: number;
  elapsedMs: number;
  timeMs: number;
  /** Where the knight is drawn. */
  knight: Point;
}

const EARSHOT_PIXELS = 360;

/** A sound at a place, in pixels: fainter with distance. */
export function playAt({ scene }: Sight, x: number, effect: Sound, options: EffectOptions = {}): void {
  const camera = scene.cameras.main;
  const far = Math.abs(x - camera.scrollX - camera.width / 2) / EARSHOT_PIXELS;
  if (far < 1)
    mixer.play(effect, { vary: 0.05, ...options, volume: (options.volume ?? 1) * Math.min(1, 1.6 * (1 - far)) });
}

/** An effect at a place, in pixels. */
export function burst({ scene }: Sight, x: number, y: number, art: Art): Phaser.GameObjects.Sprite {
  const isDecoration = /dust|twinkle|sparkle|smoke|sweat|sparks|spray|leaves/.test(art);
  return addBurst(scene, x, y, art)
    .setDepth(DEPTH.effects)
    .setVisible(!(isDecoration && looks.fewerEffects));
}

/** A word or a number that rises from over the head of someone standing at a place, in pixels. */
export function floatWords({ scene, speech }: Sight, { x, y }: Point, words: string, colour: ColourName): void {
  const label = new Label(scene, centred(0, 0, 120, 16), words, {
    size: 'title',
    outlined: true,
    colour,
    align: 'centre',
  });
  const holder = scene.add.container(x, y - 38, [label]).setDepth(DEPTH.effects);
  const rise = (share: number): void => {
    const wanted = box(x - label.width / 2, Math.round(y - 38 - 16 * share), label.width, label.height);
    holder.setY(speech.clearOf(wanted));
  };
  void scene.pace.run(800, rise, 'Cubic.Out').then(() => holder.destroy());
}
