import Phaser from 'phaser';
import { VENDOR_PHRASES, type Phrase } from '../../content/road';
import { t } from '../../platform/language';
import type { PlacedOf } from '../../rules/road/classes';
import type { RoadEvent } from '../../rules/road/events';
import { isWandering } from '../../rules/road/people/vendor';
import type { Art } from '../../ui/art';
import { burst, playAt, type Frame } from './sight';
import { PersonView, type ShownMode, HAZARDS, type ViewNeeds } from './view';
import type { BookPage } from './book-page';

const DUST_EVERY_MS = 110;

export class VendorView extends PersonView<'Vendor'> {
  static readonly page: BookPage = {
    texts: 'Vendor',
    still: 'people:vendor/idle',
    acting: 'people:vendor/run',
    answer: 'jump',
  };

  static readonly needs = ({ properties }: PlacedOf<'Vendor'>): ViewNeeds => (properties.fierce ? HAZARDS : {});

  private dustMs = 0;
  private lastMode = this.actor.mode;

  protected art(mode: ShownMode<'Vendor'>): Art {
    const action = isWandering(this.actor) ? 'walk' : mode === 'wait' || mode === 'rest' ? 'idle' : mode;
    return `${this.placed.properties.fierce ? 'hazards' : 'people'}:vendor/${action}`;
  }

  /** The polka's picture, for a player who cannot hear it. */
  protected mood(): Art | undefined {
    const { mode } = this.actor;
    if (mode === 'call') return 'things:bubble/alert';
    return mode === 'wait' || mode === 'dance' ? 'things:bubble/notes' : undefined;
  }

  override draw(frame: Frame): void {
    super.draw(frame);
    const { mode, facing } = this.actor;
    if (mode === 'rest' && this.lastMode === 'skid') this.speak(VENDOR_PHRASES.tired);
    this.lastMode = mode;
    if ((mode !== 'run' && mode !== 'skid') || (this.dustMs -= frame.elapsedMs) > 0) return;
    this.dustMs = DUST_EVERY_MS;
    burst(this.sight, this.at.x - facing * 14, this.at.y, 'effects:fx/dustRun')
      .setOrigin(0.5, 1)
      .setFlipX(facing < 0);
  }

  override react(event: RoadEvent): void {
    if (event.type === 'warned') {
      playAt(this.sight, this.at.x, 'vendorCall', { rate: this.placed.properties.fierce ? 1.2 : 1 });
      this.speak(this.actor.mode === 'dance' ? VENDOR_PHRASES.dance : VENDOR_PHRASES.call);
    }
    if (event.type === 'skidded') playAt(this.sight, this.at.x, 'vendorSkid');
    if (event.type === 'goodBought') this.speak(VENDOR_PHRASES.sale);
    if (event.type === 'beaten')
      burst(this.sight, this.at.x + this.actor.facing * 8, this.at.y - 10, 'effects:fx/poof');
    if (event.type === 'ranOff') this.speak(VENDOR_PHRASES.leaving);
  }

  private speak(phrases: readonly Phrase[]): void {
    const { words, subtitle } = Phaser.Utils.Array.GetRandom([...phrases]);
    this.sight.speech.say(this, { words, subtitle: t(subtitle) }, this.mouth, 1900);
  }
}
