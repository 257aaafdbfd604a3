import Phaser from 'phaser';
import { RIDE_TICKS, WAIT_TICKS, type Broom } from '../../../rules/road/people/broom';
import { airspaceOf } from '../../../rules/road/people/broom-witch';
import { SUB, type Point } from '../../../rules/road/space';
import type { Art } from '../../../ui/art';
import { Glide } from '../../glide';
import type { BookPage } from '../book-page';
import { DEPTH } from '../depth';
import { burst, playAt, type Frame } from '../sight';
import type { ShownMode } from '../view';
import { Countdown } from './countdown';
import { ALERT, folkOf, FolkView, type ModeOf } from './folk-view';

/** The broom warns this long before it leaves. */
const SPUTTER_TICKS = 48;
/** From the foot of its picture to the top of its stick. */
const STICK_HEIGHT = 6;
const EDGE_SHOWN_PIXELS = 40;

export class BroomWitchView extends FolkView<'BroomWitch'> {
  static readonly needs = folkOf('marsh');
  static readonly page: BookPage = {
    texts: 'BroomWitch',
    still: 'marsh-folk:witch/fly',
    acting: 'marsh-folk:witch/stir',
    aloft: 22,
    answer: 'attack',
  };

  protected readonly sounds = {
    stir: 'spellStir',
    cast: 'spellDrop',
    dizzy: 'witchTumble',
    laughed: 'witchCackle',
    broomMounted: 'broomMount',
  } as const;

  private readonly broom = this.sprite(this.at, 'marsh-folk:witch/broom', DEPTH.people).setVisible(false);
  private readonly broomGlide = new Glide();
  private readonly countdown = new Countdown(this.sight.scene, (part) => this.keep(part));
  private isSputtering = false;

  protected art(mode: ShownMode<'BroomWitch'>): Art {
    return `marsh-folk:witch/${mode}`;
  }

  protected mood(): Art | undefined {
    return this.actor.mode === 'stir' ? ALERT : undefined;
  }

  override beforeTick(): void {
    super.beforeTick();
    if (this.actor.broom) this.broomGlide.remember(this.actor.broom);
  }

  override draw(frame: Frame): void {
    const [before, wasSeen] = [this.at, this.figure.visible];
    const hadLostBroom = this.broom.visible;
    super.draw(frame);
    const { broom } = this.actor;
    this.broom.setVisible(broom !== null);
    if (broom) return this.drawBroom(broom, frame);
    this.countdown.draw(this.at, 0);
    if (hadLostBroom && wasSeen) burst(this.sight, before.x, before.y - 10, 'effects:fx/hex');
    if (hadLostBroom) this.puff('effects:fx/hex');
    if (this.isDue(frame, 160))
      burst(this.sight, this.at.x - this.actor.facing * 20, this.at.y - 6, 'effects:fx/twinkle');
  }

  protected override entered(mode: ModeOf<'BroomWitch'>): void {
    if (mode === 'stir') this.sayOnce('folk.witchCall', 700);
    if (mode === 'sulk') this.sayOnce('folk.witchSulk', 900);
  }

  private drawBroom(broom: Broom, frame: Frame): void {
    const { sight } = this;
    const isRidden = broom.mode === 'ridden';
    const { x, y } = isRidden ? frame.knight : this.broomGlide.at(broom, frame.share);
    const bob = broom.mode === 'wait' ? Math.round(Math.sin(broom.ticks / 9) * 1.5) - 3 : 0;
    if (isRidden) this.broom.setFlipX(sight.road.knight.body.facing < 0);
    else if (x !== this.broom.x) this.broom.setFlipX(x < this.broom.x);
    this.broom.setPosition(x, y + STICK_HEIGHT + bob);

    const whole = isRidden ? RIDE_TICKS : broom.mode === 'wait' ? WAIT_TICKS : 0;
    this.countdown.draw({ x, y: isRidden ? y + 9 : y - 14 }, whole && 1 - broom.ticks / whole);
    const sputters = isRidden && whole - broom.ticks < SPUTTER_TICKS;
    if (sputters && !this.isSputtering) playAt(sight, x, 'broomSputter');
    this.isSputtering = sputters;
    if (!this.isDue(frame, isRidden && !sputters ? 80 : 220)) return;
    burst(sight, x + (this.broom.flipX ? 18 : -18), y + 2, sputters ? 'effects:fx/smoke' : 'effects:fx/sparkle');
    if (isRidden) this.showEdges({ x, y });
  }

  /** The end of her airspace glitters as he nears it. */
  private showEdges({ x, y }: Point): void {
    const { left, right, top } = airspaceOf(this.placed);
    const along = Phaser.Math.Between(-28, 28);
    const glitter = (far: number, at: Point): unknown =>
      Math.abs(far) < EDGE_SHOWN_PIXELS && burst(this.sight, at.x, at.y, 'marsh-folk:witch/ward');
    glitter(x - left / SUB, { x: left / SUB - 20, y: y - 10 + along });
    glitter(x - right / SUB, { x: right / SUB + 20, y: y - 10 + along });
    glitter(y - top / SUB, { x: x + along, y: top / SUB - 32 });
  }
}
