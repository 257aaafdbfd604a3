import Phaser from 'phaser';
import { looks } from '../../platform/screen';
import type { Monster } from '../../rules/monstrinhomon';
import { addSprite, show } from '../../ui/art';
import { smallArt } from '../../views/battle/assets';
import type { GameScene } from '../../views/scene/game-scene';
import { addCreature } from '../../views/monstrinho';

type Sprite = Phaser.GameObjects.Sprite;
type Container = Phaser.GameObjects.Container;

const FLAGS = [
  [84, 26],
  [442, 91],
  [486, 91],
  [590, 26],
] as const;
const PLAYGROUND = { left: 218, right: 362, top: 234 };
const KNIGHT = { y: 256, pixelsASecond: 150 };
const STROLL_MS_A_PIXEL = 40;

/** Everything that moves in the courtyard. */
export class Yard {
  private readonly knight: Sprite;
  private readonly merchants: Sprite[];
  private knightX: number;
  private goal: number;
  private playing: Container[] = [];

  constructor(
    private readonly scene: GameScene,
    knightX: number,
  ) {
    FLAGS.forEach(([x, y], index) => addSprite(scene, x, y, 'courtyard:flag').anims.setProgress(index / FLAGS.length));
    this.merchants = [
      addSprite(scene, 170, 236, 'courtyard:shopkeeper/idle'),
      addSprite(scene, 400, 236, 'courtyard:trader/idle'),
    ];
    this.knight = addSprite(scene, knightX, KNIGHT.y, 'people:knight/idle').setDepth(KNIGHT.y);
    this.knightX = this.goal = knightX;
  }

  sendKnightTo(x: number): void {
    if (!looks.reducedMotion) this.goal = x;
  }

  update(elapsedMs: number): void {
    const stride = (KNIGHT.pixelsASecond * elapsedMs) / 1000;
    const step = Phaser.Math.Clamp(this.goal - this.knightX, -stride, stride);
    this.knightX += step;
    show(this.knight, step === 0 ? 'people:knight/idle' : 'people:knight/run').setX(Math.round(this.knightX));
    if (step !== 0) this.knight.setFlipX(step < 0);
  }

  /** Nobody may show twice, in a binder and behind it. */
  empty(): void {
    for (const person of [this.knight, ...this.merchants]) person.setVisible(false);
    for (const place of this.playing.splice(0)) place.destroy();
  }

  /** Brings everyone out, and the team to play, each in its own stretch before the pen. */
  letOut(team: readonly Monster[]): void {
    for (const person of [this.knight, ...this.merchants]) person.setVisible(true);
    const stretch = (PLAYGROUND.right - PLAYGROUND.left) / team.length;
    this.playing = team.map((monster, index) => {
      const home = Math.round(PLAYGROUND.left + (index + 0.5) * stretch);
      const y = PLAYGROUND.top + (index % 2) * 8;
      const play = (sprite: Sprite): void => void this.play(sprite, monster, Math.round(stretch * 0.6));
      return addCreature(this.scene, home, y, smallArt(monster), play).setDepth(y);
    });
  }

  private async play(sprite: Sprite, monster: Monster, reach: number): Promise<void> {
    const { pace } = this.scene;
    const { Between } = Phaser.Math;
    const walk = smallArt(monster, 'walk');
    while (!looks.reducedMotion) {
      await pace.wait(Between(300, 2200));
      if (!sprite.active) return;
      const [from, to] = [sprite.x, Between(-reach, reach)];
      const hops = Between(0, 2);
      show(sprite, walk).setFlipX(to < from);
      await pace.run(300 + Math.abs(to - from) * STROLL_MS_A_PIXEL, (share) => {
        sprite.setPosition(
          Math.round(from + (to - from) * share),
          -Math.round(6 * Math.abs(Math.sin(share * hops * Math.PI))),
        );
      });
      if (!sprite.active) return;
      show(sprite, smallArt(monster));
    }
  }
}
