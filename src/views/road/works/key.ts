import type Phaser from 'phaser';
import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import { looks } from '../../../platform/screen';
import type { RoadEvent } from '../../../rules/road/events';
import { placeOfId } from '../../../rules/road/links';
import { actorWithId } from '../../../rules/road/returns';
import { centreOf, type Point } from '../../../rules/road/space';
import { addIcon, reveal } from '../../../ui/art';
import { announce } from '../../../ui/html/announce';
import { pixels } from '../../glide';
import type { BookPage } from '../book-page';
import { DEPTH } from '../depth';
import { burst, type Frame, type Sight } from '../sight';
import { ActorView, type ViewNeeds } from '../view';
import { WORKS } from './needs';

export const KEY_FLIGHT_MS = 200;
const TWINKLE_EVERY_MS = 700;
/** Over his shoulder, and each further one behind the last. */
const CARRIED = { behind: 15, up: 30, apart: 11, easeMs: 110, lostPixels: 160 };
const KEYHOLE_HEIGHT = 31;

function bob(timeMs: number): number {
  return looks.reducedMotion ? 0 : Math.round(Math.sin(timeMs / 280) * 2);
}

export class KeyView extends ActorView<'Key'> {
  static readonly page: BookPage = { texts: 'Key', still: 'works:key', acting: 'works:switch/key', answer: 'give' };

  static readonly needs = (): ViewNeeds => WORKS;

  private readonly at = pixels(centreOf(this.placed));
  private readonly key = this.sprite(this.at, 'works:key', DEPTH.things).setOrigin(0.5);
  private twinkleMs = 0;

  override draw({ timeMs, elapsedMs }: Frame): void {
    const { x, y } = this.at;
    if (!reveal(this.key, !this.actor.taken)) return;
    this.key.setY(y + bob(timeMs));
    if ((this.twinkleMs -= elapsedMs) > 0) return;
    this.twinkleMs = TWINKLE_EVERY_MS;
    burst(this.sight, x + Math.cos(timeMs) * 10, y + Math.sin(timeMs) * 10, 'effects:fx/twinkle');
  }
}

/** The keys that float behind the knight, until each flies into a lock. */
export class CarriedKeys {
  private readonly keys: { sprite: Phaser.GameObjects.Sprite; at: Point }[] = [];

  constructor(private readonly sight: Sight) {
    const { keys, body } = sight.road.knight;
    for (let index = 0; index < keys; index++) this.add(this.placeOf(index, pixels(body)));
  }

  react(event: RoadEvent): void {
    const { road, level } = this.sight;
    if (event.type === 'doorLeft')
      this.keys.forEach((key, index) => (key.at = this.placeOf(index, pixels(road.knight.body))));
    if (event.type === 'keyTaken') {
      const placed = level.placed[placeOfId(level.placed, event.id)];
      const { x, y } = pixels(placed ? centreOf(placed) : road.knight.body);
      this.add({ x, y });
      mixer.play('keyTaken');
      burst(this.sight, x, y, 'effects:fx/ring');
      burst(this.sight, x, y, 'effects:fx/sparkle');
      announce(t('road.keyTaken'));
    }
    if (event.type !== 'switchWorked' || this.keys.length <= road.knight.keys) return;
    const lock = actorWithId(road, level, event.id);
    if (lock?.kind === 'Switch' && lock.used) this.flyTo(pixels(lock));
  }

  draw({ knight, elapsedMs, timeMs }: Frame): void {
    this.keys.forEach(({ sprite, at }, index) => {
      const { x, y } = this.placeOf(index, knight);
      const isLost = Math.hypot(x - at.x, y - at.y) > CARRIED.lostPixels;
      const ease = isLost ? 1 : 1 - Math.exp(-elapsedMs / (CARRIED.easeMs * (1 + index / 3)));
      at.x += (x - at.x) * ease;
      at.y += (y - at.y) * ease;
      // Rounded from where he is, so that it does not tremble beside him.
      sprite.setPosition(knight.x + Math.round(at.x - knight.x), Math.round(at.y) + bob(timeMs + index * 400));
    });
  }

  private placeOf(index: number, { x, y }: Point): Point {
    const { facing } = this.sight.road.knight.body;
    return { x: x - facing * (CARRIED.behind + index * CARRIED.apart), y: y - CARRIED.up };
  }

  private add(at: Point): void {
    this.keys.push({ at, sprite: addIcon(this.sight.scene, at.x, at.y, 'works:key').setDepth(DEPTH.companion) });
  }

  private flyTo(lock: Point): void {
    const key = this.keys.shift();
    if (!key) return;
    const { sprite, at } = key;
    const fly = (share: number): void => {
      const y = at.y + (lock.y - KEYHOLE_HEIGHT - at.y) * share - Math.sin(share * Math.PI) * 14;
      sprite.setPosition(Math.round(at.x + (lock.x - at.x) * share), Math.round(y));
    };
    sprite.setDepth(DEPTH.effects);
    void this.sight.scene.pace.run(KEY_FLIGHT_MS, fly).then(() => sprite.destroy());
  }
}
