import { t } from '../../../platform/language';
import type { RoadEvent } from '../../../rules/road/events';
import { settled } from '../../../rules/road/ground';
import { feetOf } from '../../../rules/road/space';
import type { Art } from '../../../ui/art';
import { pixels } from '../../glide';
import type { BookPage } from '../book-page';
import { DEPTH } from '../depth';
import { burst, floatWords, type Frame } from '../sight';
import type { ShownMode } from '../view';
import { Countdown } from './countdown';
import { ALERT, folkOf, FolkView, type ModeOf } from './folk-view';

const TAUNTS = ['folk.thiefTaunt', 'folk.thiefTaunt2'] as const;

export class PickpocketView extends FolkView<'Pickpocket'> {
  static readonly needs = folkOf('town');
  static readonly page: BookPage = {
    texts: 'Pickpocket',
    still: 'town-folk:pickpocket/taunt',
    acting: 'town-folk:pickpocket/run',
    answer: 'chase',
  };

  protected readonly sounds = {
    rattle: 'barrelRattle',
    spring: 'thiefSpring',
    hop: 'thiefSpring',
    taunt: 'thiefTaunt',
    cower: 'thiefWhimper',
    sprawl: 'barrelKnock',
    dizzy: 'thiefWhimper',
    gotAway: 'thiefAway',
  } as const;

  private readonly barrel = this.sprite(
    pixels(settled(this.sight.ground, feetOf(this.placed))),
    'town-folk:pickpocket/barrel',
    DEPTH.things,
  );

  private readonly countdown = new Countdown(this.sight.scene, (part) => this.keep(part));

  protected art(mode: ShownMode<'Pickpocket'>): Art {
    return `town-folk:pickpocket/${mode}`;
  }

  protected mood(): Art | undefined {
    return this.actor.mode === 'rattle' ? ALERT : undefined;
  }

  override draw(frame: Frame): void {
    super.draw(frame);
    const { mode, held, heldTicks } = this.actor;
    const isInside = mode === 'hide' || mode === 'rattle';
    this.barrel.setVisible(!isInside);
    if (isInside) this.barrel.setPosition(this.at.x, this.at.y).setFlipX(this.figure.flipX);
    const left = held > 0 ? 1 - heldTicks / this.placed.properties.escapeTicks : 0;
    this.countdown.draw({ x: this.at.x, y: this.at.y - 28 }, left);
    if (mode === 'run' && this.isDue(frame, 130)) this.kickDust();
  }

  protected override entered(mode: ModeOf<'Pickpocket'>): void {
    if (mode === 'spring' || mode === 'hide') burst(this.sight, this.barrel.x, this.barrel.y - 16, 'effects:fx/poof');
    if (mode === 'taunt') this.say(this.ownOf(TAUNTS), 1000);
    if (mode === 'cower' || mode === 'dizzy') this.sayOnce('folk.thiefCornered');
  }

  override react(event: RoadEvent): void {
    super.react(event);
    if (event.type === 'gotAway') floatWords(this.sight, this.knight, t('folk.thiefAway'), 'salmon');
  }
}
