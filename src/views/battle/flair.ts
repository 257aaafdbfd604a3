import Phaser from 'phaser';
import { mixer, type EffectOptions, type Sound } from '../../platform/mixer';
import { looks } from '../../platform/screen';
import { stageOf } from '../../rules/monstrinhomon';
import { addBurst, addIcon, type Art, flood } from '../../ui/art';
import { centred } from '../../ui/box';
import { COLOURS, type ColourName } from '../../ui/colours';
import { Label } from '../../ui/label';
import type { Layer } from '../../ui/layer';
import type { Pace } from '../../ui/pace';
import type { GameScene } from '../scene/game-scene';
import { isGiant, type Look } from './assets';
import type { Point } from './layout';

type Sprite = Phaser.GameObjects.Sprite;

const CALM_VOLUME = 0.4;
const UNDER_JINGLE = 0.12;
export const OVER_THE_FIGURES = 500;
const OVER_THE_PANELS = 5000;
const CONFETTI: readonly ColourName[] = ['gold', 'rose', 'blue', 'lime', 'salmon', 'white'];

/** The sounds, sparks and shakes of a battle, kept to its speed and toned down in calm mode. */
export class Flair {
  readonly pace: Pace;

  constructor(
    readonly scene: GameScene,
    private readonly calm: boolean,
  ) {
    this.pace = scene.pace;
  }

  /** Whether nothing may flash or shake. */
  get gentle(): boolean {
    return this.calm || looks.reducedMotion;
  }

  sound(name: Sound, options: EffectOptions = {}): void {
    mixer.play(name, { ...options, volume: (options.volume ?? 1) * (this.calm ? CALM_VOLUME : 1) });
  }

  /** The music stays down until the scene ends: every jingle belongs to the end of a battle. */
  jingle(name: Sound): void {
    mixer.duck(UNDER_JINGLE);
    this.sound(name);
  }

  /** Each species has its own pitch, which drops as it grows. */
  cry(look: Look): void {
    const step = [...look.monsterId].reduce((total, letter) => total * 7 + letter.charCodeAt(0), 0) % 12;
    this.sound('cry', { rate: isGiant(look) ? 0.55 : 1 + step * 0.05 - stageOf(look.level) * 0.13 });
  }

  /** Makes an animation keep time with the waits around it. */
  paced(sprite: Sprite): Sprite {
    sprite.anims.timeScale = this.scene.time.timeScale;
    return sprite;
  }

  burst({ x, y }: Point, art: Art, flipped = false): Sprite {
    return this.paced(addBurst(this.scene, x, y, art).setDepth(OVER_THE_FIGURES).setFlipX(flipped));
  }

  shake(pixels: number, milliseconds: number): void {
    if (!this.gentle) this.pace.shake(pixels, milliseconds / this.scene.time.timeScale);
  }

  flash(sprite: Sprite, colour: ColourName = 'white'): void {
    if (this.gentle) return;
    flood(sprite, COLOURS[colour]);
    void this.pace.wait(80).then(() => flood(sprite, null));
  }

  /** A number or a word that leaps up and fades. */
  float({ x, y }: Point, words: string, colour: ColourName, icon?: Art): void {
    const style = { size: 'title', outlined: true, colour, align: 'centre' } as const;
    const label = new Label(this.scene, centred(0, -8, 160, 18), words, style);
    const group = this.scene.add.container(x, y, [label]).setDepth(OVER_THE_PANELS);
    if (icon) group.add(addIcon(this.scene, label.x - 9, 1, icon));
    void this.pace
      .run(800, (share) => {
        const rise = Phaser.Math.Easing.Back.Out(Math.min(1, share * 3));
        group.setY(y - Math.round(rise * 16)).setAlpha(Math.min(1, (1 - share) * 5));
      })
      .then(() => group.destroy());
  }

  /** Keeps an icon hopping for as long as it lasts. */
  beckon(icon: Sprite): void {
    if (this.gentle) return;
    const hops = this.scene.tweens.add({
      targets: icon,
      y: icon.y - 4,
      duration: 220,
      ease: 'Stepped',
      easeParams: [4],
      yoyo: true,
      repeat: -1,
      repeatDelay: 160,
    });
    icon.once(Phaser.GameObjects.Events.DESTROY, () => hops.stop());
  }

  /** Throws something along an arc. */
  toss(sprite: Sprite, to: Point, height: number, milliseconds: number): Promise<void> {
    const { x, y } = sprite.setDepth(OVER_THE_FIGURES);
    return this.pace.run(milliseconds, (share) => {
      const lift = 4 * height * share * (1 - share);
      sprite.setPosition(Math.round(x + (to.x - x) * share), Math.round(y + (to.y - y) * share - lift));
    });
  }

  /** In a `layer`, it passes behind what is added later and goes when the layer does. */
  confetti({ x, y }: Point, layer?: Layer): void {
    const { Between, RND } = Phaser.Math;
    for (let count = 0; count < (this.gentle ? 10 : 40); count++) {
      const piece = addIcon(this.scene, x, y, 'effects:fx/confetti').setTint(COLOURS[RND.pick([...CONFETTI])]);
      piece.anims.setProgress(RND.frac());
      const landing = { x: x + Between(-130, 130), y: y + Between(20, 70) };
      void this.toss(piece, landing, Between(50, 110), Between(900, 1500)).then(() => piece.destroy());
      layer?.add(piece);
    }
  }

  /** Runs a number from one value to another, ticking as it rises. */
  count(milliseconds: number, draw: (share: number) => void): Promise<void> {
    let ticks = 0;
    return this.pace.run(milliseconds, (share) => {
      draw(share);
      if (share * milliseconds < ticks * 70) return;
      ticks++;
      this.sound('xp', { rate: 1 + share * 0.6 });
    });
  }
}

/** The whole number that lies a share of the way between two. */
export function between(from: number, to: number, share: number): number {
  return Math.round(from + (to - from) * share);
}
