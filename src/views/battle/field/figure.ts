import Phaser from 'phaser';
import { stageOf } from '../../../rules/monstrinhomon';
import { addIcon, addSprite, type Art, flood, frameOf, show } from '../../../ui/art';
import { COLOURS } from '../../../ui/colours';
import { isGiant, type Look, type Pose, poseArt } from '../assets';
import { between, type Flair } from '../flair';
import type { Point } from '../layout';

type Sprite = Phaser.GameObjects.Sprite;

const HEIGHT_BY_STAGE = [46, 58, 68, 68];
const GIANT_HEIGHT = 84;
/** How near two figures come when one strikes the other. */
const REACH = 44;

/** The monstrinho that stands out front for one side. */
export class Figure {
  readonly sprite: Sprite;
  private readonly shadow: Sprite;
  private readonly aura: Sprite;
  private look: Look | null = null;
  private restingPose: Pose = 'idle';

  /** `facing` is 1 for right and -1 for left. */
  constructor(
    private readonly flair: Flair,
    readonly home: Point,
    readonly facing: 1 | -1,
  ) {
    const { scene } = flair;
    this.aura = addSprite(scene, home.x, home.y + 8, 'battle:fx/windUp');
    this.shadow = addIcon(scene, home.x, home.y - 1, 'battle:shadow');
    this.sprite = scene.add.sprite(home.x, home.y, ...frameOf(scene, 'battle:shadow'));
    this.sprite
      .setOrigin(0.5, 1)
      .setFlipX(facing < 0)
      .setDepth(home.y);
    this.sprite.on(Phaser.Animations.Events.ANIMATION_COMPLETE, () => {
      if (this.restingPose !== 'faint') this.rest();
    });
    this.hide();
  }

  get head(): Point {
    const height = this.look && (isGiant(this.look) ? GIANT_HEIGHT : HEIGHT_BY_STAGE[stageOf(this.look.level)]);
    return { x: this.home.x, y: this.home.y - (height ?? 0) };
  }

  /** Before its face, clear of the cards above. */
  get bubbleSpot(): Point {
    const isBig = this.look !== null && isGiant(this.look);
    return { x: this.home.x + this.facing * (isBig ? 58 : 42), y: this.home.y - (isBig ? 62 : 50) };
  }

  /** Where an effect is centred, so that its foot is on the ground. */
  get middle(): Point {
    return { x: this.home.x, y: this.home.y - 26 };
  }

  become({ monsterId, level, isDyed }: Look, pose: Pose = 'idle'): void {
    this.look = { monsterId, level, isDyed };
    flood(this.sprite, null).setVisible(true).setAlpha(1);
    this.shadow.setVisible(true);
    this.stand(0);
    this.rest(pose);
  }

  hide(): void {
    this.look = null;
    for (const part of [this.sprite, this.shadow, this.aura]) part.setVisible(false);
  }

  /** Takes the pose that it returns to after any other. */
  rest(pose = this.restingPose): void {
    this.restingPose = pose;
    this.aura.setVisible(pose === 'windUp' && this.look !== null);
    if (this.look) show(this.sprite, poseArt(this.look, pose)).anims.timeScale = 1;
  }

  act(pose: Pose): void {
    if (this.look) this.flair.paced(show(this.sprite, poseArt(this.look, pose), true));
  }

  effect(art: Art): void {
    // Effects are drawn as coming from the left.
    this.flair.burst(this.middle, art, this.facing > 0);
  }

  /** Steps forward from the ranks. */
  stepUp(): Promise<void> {
    return this.flair.pace.run(160, (share) => this.stand(between(-24, 0, share), share * (1 - share) * 32));
  }

  async appear(look: Look): Promise<void> {
    this.flair.burst(this.middle, 'battle:fx/appear');
    await this.flair.pace.wait(140);
    this.become(look);
    this.flair.flash(this.sprite);
    this.flair.cry(look);
    await this.hop();
  }

  hop(): Promise<void> {
    return this.flair.pace.run(260, (share) => this.stand(0, share * (1 - share) * 48));
  }

  /** Settles as the blow lands, and finds its own way back. */
  async lunge(at: Figure, inPerson: boolean): Promise<void> {
    const { pace } = this.flair;
    const distance = inPerson ? Math.abs(at.home.x - this.home.x) - REACH : 10;
    const climb = inPerson ? this.home.y - at.home.y : 0;
    const stride = (share: number): void => this.stand(distance * share, 0, climb * share);
    this.act('attack');
    if (inPerson) this.effect('battle:fx/dust');
    await pace.run(170, stride, 'Back.easeIn');
    void pace.wait(130).then(() => pace.run(200, (share) => stride(1 - share), 'Quad.easeOut'));
  }

  recoil(pixels: number): Promise<void> {
    this.act('hurt');
    this.flair.flash(this.sprite);
    return this.flair.pace.run(320, (share) => this.stand(-pixels * (1 - share)), 'Quad.easeIn');
  }

  dodge(): Promise<void> {
    return this.flair.pace.run(380, (share) => {
      const arc = Math.sin(share * Math.PI);
      this.stand(-22 * arc, 10 * arc);
    });
  }

  /** Turns to light and is gone. */
  async vanish(towards = this.home): Promise<void> {
    const { home, sprite } = this;
    flood(sprite, COLOURS.white);
    await this.flair.pace.run(240, (share) => {
      sprite.setPosition(between(home.x, towards.x, share), between(home.y, towards.y, share)).setAlpha(1 - share);
    });
    this.hide();
  }

  /** Runs for the edge, and comes back if it does not get that far. */
  async run(escapes: boolean): Promise<void> {
    const distance = escapes ? 300 : 30;
    this.effect('battle:fx/dust');
    this.sprite.toggleFlipX();
    await this.flair.pace.run(escapes ? 600 : 220, (share) => {
      this.stand(-distance * share, Math.abs(Math.sin(share * distance * 0.06)) * 6);
    });
    this.sprite.toggleFlipX();
    if (escapes) this.hide();
    else await this.recoil(distance);
  }

  private stand(forward: number, lift = 0, climb = 0): void {
    const x = this.home.x + Math.round(forward) * this.facing;
    const y = this.home.y - Math.round(climb);
    this.sprite.setPosition(x, y - Math.round(lift));
    this.shadow.setPosition(x, y - 1);
  }
}
