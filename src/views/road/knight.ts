import type Phaser from 'phaser';
import { t } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import type { RoadEvent } from '../../rules/road/events';
import { terrainAt } from '../../rules/road/ground';
import { terrainUnderfoot } from '../../rules/road/knight/collide';
import { Terrain } from '../../rules/road/level';
import { hasLost } from '../../rules/road/purse';
import { CELL, cellOf, SUB, type Point } from '../../rules/road/space';
import { addSprite, flood, show, type Art } from '../../ui/art';
import type { ArtUnder } from '../../ui/art-name';
import { Glide, pixels } from '../glide';
import { DEPTH } from './depth';
import { burst, type Frame, type Sight } from './sight';
import { Charms } from './charms';
import { footfallOn } from './footfall';
import { footingAt, knightsFeet, tiltAt, tiltOf, type Tilt } from './footing';
import { riddenBroomOn, type RiddenBroom } from './ridden-broom';
import { Scuffs } from './scuffs';
import { standKnight } from './stand-knight';
import { isWaiting } from './works/glance';

const HARD_LANDING = 3.5 * SUB;
const APEX_SPEED = 1.3 * SUB;
const STRIDE_PIXELS = 30;
const RUNG_PIXELS = 14;
const FLOURISH_TICKS = { kick: 15, thrustBounce: 10 };
/** In the air a shield's nose follows this share of its flight. */
const NOSE = 0.45;

export class KnightView {
  private readonly glide = new Glide();
  private readonly sprite: Phaser.GameObjects.Sprite;
  private readonly charms: Charms;
  private readonly scuffs: Scuffs;
  private readonly broom: RiddenBroom;
  /** A pose that lasts a moment in the air. */
  private flourish: { pose: keyof typeof FLOURISH_TICKS; untilTick: number } | undefined;
  /** A pose that lasts a moment while he stands still. */
  private gesture: { pose: 'land' | 'give' | 'cheer'; untilTick: number } | undefined;
  private swing: 'attack' | 'airAttack' = 'attack';
  private hurtAtTick = -Infinity;
  private hidden = false;
  private travelled = 0;

  constructor(private readonly sight: Sight) {
    this.sprite = addSprite(sight.scene, 0, 0, 'people:knight/idle').setDepth(DEPTH.knight);
    this.charms = new Charms(sight, this.sprite);
    this.scuffs = new Scuffs(sight);
    this.broom = riddenBroomOn(sight.road);
  }

  beforeTick(): void {
    const { body, rescueTicks } = this.sight.road.knight;
    this.glide.remember(knightsFeet(this.sight));
    if (rescueTicks > 0 || this.sight.road.pause || hasLost(this.sight.road)) return;
    this.charms.beforeTick();
    this.scuffs.beforeTick();
    if (body.grounded) this.flourish = undefined;
    if (body.sliding) return;
    this.travelled += body.climbing ? Math.abs(body.vy) / SUB : body.grounded ? Math.abs(body.vx) / SUB : 0;
    if (this.travelled < (body.climbing ? RUNG_PIXELS : STRIDE_PIXELS)) return;
    this.travelled = 0;
    if (body.climbing) return void mixer.play('climb', { vary: 0.12 });
    const { sound, rate, dust } = footfallOn(terrainUnderfoot(this.sight.ground, body));
    mixer.play(sound, { rate, vary: 0.12 });
    if (dust) this.dust(dust, -body.facing * 6);
  }

  place(share: number): Point {
    return this.glide.at(knightsFeet(this.sight), share);
  }

  react(event: RoadEvent): void {
    const { tick, knight } = this.sight.road;
    const { x, y } = pixels(knight.body);
    this.charms.react(event);
    this.scuffs.react(event);
    switch (event.type) {
      case 'kicked':
      case 'thrustBounced': {
        const pose = event.type === 'kicked' ? 'kick' : 'thrustBounce';
        this.flourish = { pose, untilTick: tick + FLOURISH_TICKS[pose] };
        show(this.sprite, `people:knight/${pose}`, true);
        break;
      }
      case 'jumped':
        mixer.play(event.second ? 'doubleJump' : 'jump', { vary: 0.05 });
        if (event.second) burst(this.sight, x, y, 'effects:fx/ring');
        else this.dust('dustJump');
        break;
      case 'landed':
        if (event.speed < HARD_LANDING) break;
        mixer.play('land', { vary: 0.1 });
        this.dust('dustLand');
        this.gesture = { pose: 'land', untilTick: tick + 9 };
        break;
      case 'bumpedHead':
        mixer.play('land', { rate: 1.5, volume: 0.6 });
        burst(this.sight, x, y - 22, 'effects:fx/twinkle');
        break;
      case 'swung':
        mixer.play('swing', { vary: 0.1 });
        this.swing = knight.body.grounded ? 'attack' : 'airAttack';
        show(this.sprite, this.pose(), true);
        break;
      case 'almsGiven':
      case 'goodBought':
      case 'drinkBought':
        this.gesture = { pose: 'give', untilTick: tick + 30 };
        break;
      case 'chaseEscaped':
      case 'chestOpened':
        this.gesture = { pose: 'cheer', untilTick: tick + 60 };
        break;
      case 'coinsStolen':
        this.hurtAtTick = tick;
        break;
      case 'fell':
        this.hidden = event.into !== 'spikes';
        break;
      case 'rescued':
        this.hidden = false;
        burst(this.sight, x, y - 11, 'effects:fx/poof');
        break;
    }
  }

  draw(frame: Frame): void {
    const { x, y } = frame.knight;
    const { knight, tick } = this.sight.road;
    const { body, rescueTicks, safeTicks } = knight;
    const goesOn = !hasLost(this.sight.road);
    // Out of the thorns in a leap, before he is put back.
    const leap = rescueTicks > 0 && goesOn ? Math.round(Math.sin((rescueTicks / 40) * Math.PI + 0.6) * 22) : 0;
    const pose = this.pose();
    // On ivy he looks the way that he will kick.
    const facing = pose === 'people:knight/cling' ? -body.ivySide : body.facing;
    standKnight(this.sprite, pose, { x, y: y - leap })
      .setFlipX(facing < 0)
      .setVisible(!this.hidden);
    this.sprite.anims.timeScale = body.climbing && body.vy === 0 && body.vx === 0 && knight.swingTicks === 0 ? 0 : 1;
    this.sprite.setAlpha(safeTicks > 0 && goesOn && Math.floor(frame.timeMs / 90) % 2 === 0 ? 0.5 : 1);
    flood(this.sprite, tick - this.hurtAtTick < 4 && goesOn ? 0xffffff : null);
    this.charms.draw(frame);
    this.wonderAtCracks();
  }

  /** Standing at a cracked wall, he is told who could break it. */
  private wonderAtCracks(): void {
    const { road, ground, speech } = this.sight;
    const { x, y, facing, vx, grounded } = road.knight.body;
    if (vx !== 0 || !grounded || road.knight.talent === 'smash') return;
    if (terrainAt(ground, cellOf(x + facing * CELL), cellOf(y - 1)) !== Terrain.cracked) return;
    speech.offer(
      this,
      () => ({ words: t('road.cracked') }),
      () => ({ x: this.sprite.x, y: this.sprite.y - 34 }),
    );
  }

  private pose(): Art {
    const { knight, tick } = this.sight.road;
    const { grounded, climbing, vx, vy, facing, sliding, clinging, thrust } = knight.body;
    const posed = (pose: ArtUnder<'people:knight/'>): Art => `people:knight/${pose}`;
    if (hasLost(this.sight.road)) return posed('sad');
    if (knight.stunTicks > 0 || knight.rescueTicks > 0) return posed('hurt');
    const flourish = !grounded && this.flourish && tick < this.flourish.untilTick ? this.flourish.pose : undefined;
    if (thrust !== 'none') return posed(flourish === 'thrustBounce' ? flourish : vy < 0 ? 'thrustRise' : 'thrust');
    const broom = knight.swingTicks > 2 ? undefined : this.broom();
    if (broom) return `marsh-folk:rider/${Math.abs(broom.vx) > SUB ? 'fly' : 'hover'}`;
    if (sliding) return posed(`${knight.swingTicks > 2 ? 'slideAttack' : 'slide'}/${this.tilt()}`);
    if (isWaiting(this.sight.road)) return posed('idle');
    if (knight.swingTicks > 2) return posed(this.swing);
    if (climbing) return posed('climb');
    if (clinging) return posed('cling');
    if (flourish === 'kick') return posed(flourish);
    if (!grounded) return posed(vy < -APEX_SPEED ? 'jump' : vy > APEX_SPEED ? 'fall' : 'apex');
    const gesture = this.gesture && tick < this.gesture.untilTick ? this.gesture : undefined;
    // A running landing squashes for a moment only, so that the run does not seem to stop.
    if (gesture && (vx === 0 || (gesture.pose === 'land' && gesture.untilTick - tick > 5))) return posed(gesture.pose);
    if (vx * facing < 0) return posed('skid');
    if (vx !== 0) return posed('run');
    const tilt = this.tilt();
    return posed(tilt === 'level' ? 'idle' : `stand/${tilt}`);
  }

  private tilt(): Tilt {
    const { grounded, facing, vx, vy } = this.sight.road.knight.body;
    if (grounded) return tiltAt(this.sight.ground, knightsFeet(this.sight), facing);
    return tiltOf((NOSE * vy) / Math.max(SUB, Math.abs(vx)));
  }

  private dust(name: ArtUnder<'effects:fx/'>, aside = 0): void {
    const { body } = this.sight.road.knight;
    const { x, y } = pixels(footingAt(this.sight.ground, body));
    burst(this.sight, x + aside, y, `effects:fx/${name}`)
      .setOrigin(0.5, 1)
      .setFlipX(body.facing < 0)
      .setDepth(DEPTH.companion);
  }
}
