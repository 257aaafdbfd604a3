import { t } from '../../../platform/language';
import { mixer, type Sound } from '../../../platform/mixer';
import { looks } from '../../../platform/screen';
import type { RoadEvent } from '../../../rules/road/events';
import { isWall } from '../../../rules/road/ground';
import { TILE } from '../../../rules/road/level';
import { approach } from '../../../rules/road/space';
import type { PlacedSwitch } from '../../../rules/road/things/switch';
import { show, type Art } from '../../../ui/art';
import { frameAt } from '../../../ui/art-name';
import { pixels } from '../../glide';
import type { BookPage } from '../book-page';
import { DEPTH } from '../depth';
import { burst, playAt, type Frame } from '../sight';
import { ceilingAbove, floorBelow } from '../spans';
import type { Line } from '../speech';
import { ActorView, type ViewNeeds } from '../view';
import { KEY_FLIGHT_MS } from './key';
import { WORKS } from './needs';
import { addTag, placeTag } from './tag';

interface Make {
  art: Art;
  /** The frame that shows it on. */
  last: number;
  sound: Sound;
  /** Where its price or its clock floats, clear of the knight's head. */
  overhead: number;
}

const MAKES = {
  lever: { art: 'works:switch/lever', last: 5, sound: 'lever', overhead: 42 },
  bell: { art: 'works:switch/bell', last: 1, sound: 'bell', overhead: 36 },
  stand: { art: 'works:switch/stand', last: 2, sound: 'plate', overhead: 42 },
  pay: { art: 'works:switch/pay', last: 4, sound: 'toll', overhead: 42 },
  weigh: { art: 'works:switch/weigh', last: 6, sound: 'scales', overhead: 64 },
  key: { art: 'works:switch/key', last: 4, sound: 'unlock', overhead: 60 },
} as const satisfies Record<string, Make>;
const FRAME_MS = 45;
/** A lock that has run out keeps its key, and the scales have this many frames of a purse that is too light. */
const KEY_KEPT_FRAME = 2;
const LIGHT_FRAMES = 4;
const REFUSAL_MS = { shaking: 320, saying: 2200 };
const BELL = { height: 20, cordTiles: 8, bracketLeft: 18 };

export function makeOf({ properties: { by, look } }: PlacedSwitch): Make {
  return MAKES[by === 'strike' ? look : by];
}

export class SwitchView extends ActorView<'Switch'> {
  static readonly page: BookPage = {
    texts: 'Switch',
    still: frameAt('works:switch/lever', 0),
    acting: 'works:switch/lever',
    answer: 'attack',
  };

  static readonly needs = (): ViewNeeds => WORKS;

  private readonly make = makeOf(this.placed);
  private readonly by = this.placed.properties.by;
  private readonly at = pixels(this.actor);
  private frame = this.goal;
  private readonly body = this.sprite(this.at, frameAt(this.make.art, this.frame), DEPTH.things + 1);
  private readonly price = this.addPrice();
  private hadKey = this.actor.used;
  private waitMs = 0;
  private shakeMs = 0;

  private get isOn(): boolean {
    return this.sight.road.tick < this.actor.until;
  }

  /** How many more coins he needs. A toll leaves him one. */
  private get lack(): number {
    return this.placed.properties.coins + (this.by === 'pay' ? 1 : 0) - this.sight.road.knight.purse;
  }

  private get goal(): number {
    const { touched, used } = this.actor;
    if (this.isOn) return this.make.last;
    if (this.by === 'key' && used) return KEY_KEPT_FRAME;
    if (this.by !== 'weigh' || !touched) return 0;
    return 1 + Math.floor(LIGHT_FRAMES * Math.min(0.99, this.sight.road.knight.purse / this.placed.properties.coins));
  }

  override build(): void {
    if (this.make === MAKES.bell) this.hangBell();
  }

  override draw({ elapsedMs }: Frame): void {
    const { x, y } = this.at;
    if (this.waitMs > 0 && (this.waitMs -= elapsedMs) <= 0) this.cheer();
    if (this.waitMs <= 0) this.frame = approach(this.frame, this.goal, elapsedMs / FRAME_MS);
    this.shakeMs -= elapsedMs;
    const shake = this.shakeMs > 0 && !looks.reducedMotion ? Math.round(Math.sin(this.shakeMs / 16) * 2) : 0;
    if (!this.body.anims.isPlaying) show(this.body, frameAt(this.make.art, Math.round(this.frame)));
    this.body.setX(x + shake);
    if (this.price) placeTag(this.price.tag, { x: x - shake, y: y - this.make.overhead }, !this.isOn);
    this.price?.label.setColour(this.lack > 0 ? 'salmon' : 'gold');
  }

  override react(event: RoadEvent): void {
    if (event.type === 'switchRefused') {
      mixer.play('switchRefused');
      this.shakeMs = REFUSAL_MS.shaking;
      const { x, y } = this.at;
      const mouth = { x, y: y - this.make.overhead + (this.price ? -10 : 6) };
      this.sight.speech.say(this, this.refusal(), () => mouth, REFUSAL_MS.saying);
    }
    if (event.type !== 'switchWorked') return;
    this.sight.speech.hush(this);
    if (this.by === 'key' && !this.hadKey) this.waitMs = KEY_FLIGHT_MS;
    else this.cheer();
    this.hadKey = true;
  }

  private cheer(): void {
    const { x, y } = this.at;
    playAt(this.sight, x, this.make.sound, { vary: 0 });
    if (this.make === MAKES.bell) show(this.body, 'works:switch/ringing', true);
    if (this.by === 'strike') burst(this.sight, x, y - 14, 'effects:fx/hit');
    else burst(this.sight, x, y - this.body.height + 6, 'effects:fx/sparkle');
  }

  /** The picture and the number say it all, and the words under them are for those who read. */
  private refusal(): Line {
    if (this.by === 'key') return { icon: 'works:key', words: '?', subtitle: t('road.needsKey') };
    const why = this.by === 'weigh' ? 'road.tooLight' : this.lack === 1 ? 'road.lastCoin' : 'road.tooFew';
    return { icon: frameAt('things:coin/spin', 0), words: `+${this.lack}`, subtitle: t(why) };
  }

  private addPrice(): ReturnType<typeof addTag> | undefined {
    if (this.by !== 'pay' && this.by !== 'weigh') return undefined;
    const icon = this.by === 'pay' ? frameAt('things:coin/flying', 0) : 'works:purse';
    const price = addTag(this.sight.scene, String(this.placed.properties.coins), icon);
    this.keep(price.tag);
    return price;
  }

  /** From the ceiling if there is one, or else from a post. */
  private hangBell(): void {
    const { ground } = this.sight;
    const { x, y } = this.at;
    const top = y - BELL.height;
    const ceiling = ceilingAbove(ground, x, top + 4, BELL.cordTiles);
    if (ceiling !== undefined) {
      if (ceiling < top)
        this.tiled({ x: x - 2, y: ceiling }, { width: 4, height: top + 2 - ceiling }, 'works:cord', DEPTH.things);
      return;
    }
    const left = x - BELL.bracketLeft;
    const foot = floorBelow(ground, left + 4, y, ground.level.height, isWall) ?? (ground.level.height + 2) * TILE;
    this.tiled({ x: left + 1, y: top }, { width: 6, height: foot - top }, 'works:post', DEPTH.behindMap);
    this.sprite({ x: left, y: top - 3 }, 'works:bracket', DEPTH.things).setOrigin(0);
  }
}
