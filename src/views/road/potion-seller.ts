import { GOODS, ROAD } from '../../content/road';
import { t } from '../../platform/language';
import { lookUp } from '../../rules/common/lists';
import type { RoadEvent } from '../../rules/road/events';
import { potionAtHand, potionPrice, standsOf } from '../../rules/road/people/potion-seller';
import { mixer } from '../../platform/mixer';
import { TICKS_A_SECOND } from '../../rules/road/space';
import type { Art } from '../../ui/art';
import { centred } from '../../ui/box';
import { Label } from '../../ui/label';
import { pixels } from '../glide';
import { DEPTH } from './depth';
import { burst, playAt, type Frame } from './sight';
import { PersonView, HAZARDS, type ViewNeeds } from './view';
import type { BookPage } from './book-page';

/** A flask that he stands at floats over his head, where he does not hide it. */
const RAISED_PIXELS = 22;

export class PotionSellerView extends PersonView<'PotionSeller'> {
  static readonly page: BookPage = {
    texts: 'PotionSeller',
    still: 'hazards:seller/idle',
    acting: 'hazards:seller/pitch',
    answer: 'give',
  };

  static readonly needs = (): ViewNeeds => HAZARDS;

  private readonly price = potionPrice(this.placed, this.sight.level);
  private readonly stands = standsOf(this.actor, this.placed).map((stand) => {
    const { x, y } = pixels(stand);
    this.sprite({ x, y }, 'hazards:stand', DEPTH.things);
    const flask = this.sprite({ x, y }, `things:good/${stand.potion}`, DEPTH.things);
    const style = { size: 'small', outlined: true, colour: 'gold', align: 'centre' } as const;
    const tag = this.keep(new Label(this.sight.scene, centred(x, y - 37, 24, 12), String(this.price), style));
    return { potion: stand.potion, y, flask, tag: tag.setDepth(DEPTH.things), raised: 0 };
  });

  protected art(): Art {
    return `hazards:seller/${this.actor.mode}`;
  }

  protected mood(): undefined {
    return undefined;
  }

  override draw(frame: Frame): void {
    super.draw(frame);
    const { road, speech } = this.sight;
    const atHand = potionAtHand(this.actor, this.placed, road.knight);
    this.stands.forEach((stand, index) => {
      const { potion, flask, tag, y } = stand;
      const stocked = road.knight.potionTicks[potion] === 0;
      stand.raised += ((potion === atHand ? RAISED_PIXELS : 0) - stand.raised) * Math.min(1, frame.elapsedMs / 70);
      flask.setVisible(stocked).setY(y - 9 - Math.round(stand.raised + Math.sin(frame.timeMs / 260 + index * 2) + 1));
      tag.setVisible(stocked && potion !== atHand && this.actor.mode !== 'idle');
      if (potion !== atHand) return;
      speech.offer(
        stand,
        () => ({
          words: t('road.forSale', { name: t(lookUp(GOODS, potion).name), count: this.price }),
          subtitle: t(`road.${potion}`, { seconds: ROAD.potionTicks[potion] / TICKS_A_SECOND }),
        }),
        () => ({ x: flask.x, y: y - 52 }),
      );
    });
    if (!atHand && this.actor.mode === 'pitch') speech.offer(this, () => ({ words: t('road.sellerCall') }), this.mouth);
  }

  override react(event: RoadEvent): void {
    const { sight } = this;
    if (event.type === 'warned') playAt(sight, this.at.x, 'potionOffer');
    if (event.type === 'tooDear') {
      mixer.play('refuse');
      const words = t(sight.road.knight.purse === this.price ? 'road.sellerRefusal' : 'road.sellerTooDear');
      sight.speech.say(this, { words }, this.mouth, 1800);
    }
    if (event.type !== 'goodBought') return;
    burst(sight, this.knight.x, this.knight.y - 40, 'effects:fx/poof');
    sight.speech.say(this, { words: t('road.sellerSale') }, this.mouth, 1000);
  }
}
