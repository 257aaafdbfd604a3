import { t } from '../../platform/language';
import type { PlacedOf } from '../../rules/road/classes';
import type { RoadEvent } from '../../rules/road/events';
import type { Point } from '../../rules/road/space';
import { show, type Art } from '../../ui/art';
import { Glide, pixels } from '../glide';
import { DEPTH } from './depth';
import { burst, playAt, type Frame } from './sight';
import { BuildingView } from './places';
import type { BookPage } from './book-page';
import { HAZARDS, type ViewNeeds } from './view';

const WAVING_PIXELS = 110;

export class TavernView extends BuildingView<'Tavern'> {
  static readonly page: BookPage = {
    texts: 'Tavern',
    still: 'people:keeper/idle',
    acting: 'people:keeper/wave',
    answer: 'idle',
  };

  /** A gulp is with the king's sounds. */
  static readonly needs = ({ properties }: PlacedOf<'Tavern'>): ViewNeeds =>
    properties.pushy ? { ...HAZARDS, sounds: ['hazards', 'court'] } : {};

  private readonly keeper = this.sprite(pixels(this.actor.keeper), 'people:keeper/idle', DEPTH.people);
  private readonly alert = this.sprite(this.keeper, 'things:bubble/alert', DEPTH.effects).setVisible(false);
  private readonly glide = new Glide();

  override beforeTick(): void {
    const { keeper } = this.actor;
    this.glide.remember(keeper);
    if (keeper.mode !== 'push' || keeper.ticks % 8 !== 1) return;
    burst(this.sight, this.keeper.x - keeper.facing * 10, this.keeper.y, 'effects:fx/dustRun')
      .setOrigin(0.5, 1)
      .setFlipX(keeper.facing < 0);
  }

  override draw(frame: Frame): void {
    super.draw(frame);
    const { keeper } = this.actor;
    const { x, y } = this.glide.at(keeper, frame.share);
    show(this.keeper, this.pose(Math.abs(frame.knight.x - x) < WAVING_PIXELS))
      .setPosition(x, y)
      .setFlipX(keeper.mode === 'idle' ? frame.knight.x < x : keeper.facing < 0);
    this.alert.setVisible(keeper.mode === 'hail').setPosition(x, y - 27);
  }

  override react({ type }: RoadEvent): void {
    const { sight, keeper } = this;
    const mouth = (): Point => ({ x: keeper.x, y: keeper.y - 44 });
    if (type === 'skidded') playAt(sight, keeper.x, 'vendorSkid', { rate: 0.8 });
    if (type === 'drinkBought') sight.speech.say(this, { words: t('road.keeperSale') }, mouth, 2000);
    if (type !== 'warned') return;
    playAt(sight, keeper.x, 'keeperCall');
    sight.speech.say(this, { words: t('road.keeperCall') }, mouth, 1400);
  }

  private pose(near: boolean): Art {
    const { beaten, keeper } = this.actor;
    if (keeper.mode === 'hail') return 'people:keeper/wave';
    if (keeper.mode !== 'idle') return `hazards:keeper/${keeper.mode}`;
    return `people:keeper/${beaten ? 'sulk' : near && !keeper.sold ? 'wave' : 'idle'}`;
  }
}
