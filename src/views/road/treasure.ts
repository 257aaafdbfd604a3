import { t } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import type { PlacedOf } from '../../rules/road/classes';
import type { RoadEvent } from '../../rules/road/events';
import { centreOf } from '../../rules/road/space';
import { show } from '../../ui/art';
import { pixels } from '../glide';
import { DEPTH } from './depth';
import { burst, type Frame } from './sight';
import { addPrize, PRIZE_ATLAS } from './prize';
import { ActorView, type ViewNeeds } from './view';

const BIG_COIN = 5;
const TWINKLE_EVERY_MS = 320;

export class CoinView extends ActorView<'Coin'> {
  private readonly coin = this.sprite(
    pixels(centreOf(this.placed)),
    this.placed.properties.value >= BIG_COIN ? 'things:coin/big' : 'things:coin/spin',
    DEPTH.things,
  ).setOrigin(0.5);

  override draw(): void {
    this.coin.setVisible(!this.actor.taken);
  }
}

export class ChestView extends ActorView<'Chest'> {
  static readonly needs = ({ properties }: PlacedOf<'Chest'>): ViewNeeds =>
    properties.prize === 'coins' ? {} : { sounds: ['hazards'] };

  private readonly chest = this.sprite(
    pixels(this.actor),
    `things:chest/${this.placed.properties.locked ? 'locked' : 'closed'}`,
    DEPTH.things,
  );

  private twinkleMs = 0;

  override draw({ elapsedMs }: Frame): void {
    const { chest } = this;
    if (this.actor.open && chest.name !== 'things:chest/opening')
      show(chest, 'things:chest/opening').anims.setProgress(1);
    if (this.actor.open || this.placed.properties.prize === 'coins' || (this.twinkleMs -= elapsedMs) > 0) return;
    this.twinkleMs = TWINKLE_EVERY_MS;
    burst(this.sight, chest.x + Math.random() * 20 - 10, chest.y - 8 - Math.random() * 12, 'effects:fx/twinkle');
  }

  override react(event: RoadEvent): void {
    const { sight, chest } = this;
    if (event.type === 'chestOpened') {
      mixer.play('chest');
      show(chest, 'things:chest/opening');
    }
    if (event.type === 'chestLocked') {
      mixer.play('locked');
      sight.speech.say(this, { words: t('road.locked') }, () => ({ x: chest.x, y: chest.y - 44 }), 2600);
    }
    if (event.type === 'prizeFound' && event.item) void this.present(event.prize, event.item);
  }

  /** The prize rises out of the chest, shines for a moment, and is off to the Tavern. */
  private async present(prize: 'bew' | 'card', item: string): Promise<void> {
    const { sight } = this;
    const { scene } = sight;
    const { x, y } = this.chest;
    mixer.play('prize');
    await scene.fetchArt([PRIZE_ATLAS[prize]]);
    const found = addPrize(scene, prize, item)
      .setPosition(x, y - 8)
      .setDepth(DEPTH.loose);
    await scene.pace.run(420, (share) => found.setY(Math.round(y - 8 - share * 26)), 'Back.Out');
    for (let index = 0; index < 10; index++) {
      burst(sight, x + Math.cos(index * 2.4) * 26, y - 52 + Math.sin(index * 2.4) * 22, 'effects:fx/sparkle');
      await scene.pace.wait(150);
    }
    burst(sight, x, y - 50, 'effects:fx/poof');
    found.destroy();
  }
}
