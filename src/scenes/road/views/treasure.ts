import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import type { RoadEvent } from '../../../rules/road/events';
import { TILE } from '../../../rules/road/level';
import { approach, centreOf } from '../../../rules/road/space';
import { show } from '../../../ui/art';
import { pixels } from '../glide';
import { DEPTH, type Frame } from '../sight';
import { ActorView } from './view';

const BIG_COIN = 5;
/** A cover's shading reaches this far beyond its passage. */
const COVER_MARGIN = 4 * TILE;
const COVER_FADE_MS = 220;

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
  private readonly chest = this.sprite(
    pixels(this.actor),
    `things:chest/${this.placed.properties.locked ? 'locked' : 'closed'}`,
    DEPTH.things,
  );

  override draw(): void {
    if (this.actor.open && this.chest.name !== 'things:chest/opening')
      show(this.chest, 'things:chest/opening').anims.setProgress(1);
  }

  override react(event: RoadEvent): void {
    mixer.play(event.type === 'chestOpened' ? 'chest' : 'locked');
    if (event.type === 'chestOpened') show(this.chest, 'things:chest/opening');
    else
      this.sight.speech.say(this, { words: t('road.locked') }, () => ({ x: this.chest.x, y: this.chest.y - 44 }), 2600);
  }
}

export class SecretView extends ActorView<'Secret'> {
  private cover = this.actor.found ? 0.01 : 1;

  override draw({ elapsedMs }: Frame): void {
    if (!this.actor.found || this.cover === 0) return;
    this.cover = approach(this.cover, 0, elapsedMs / COVER_FADE_MS);
    const { x, y, width, height } = this.placed;
    const area = {
      x: x - COVER_MARGIN,
      y: y - COVER_MARGIN,
      width: width + 2 * COVER_MARGIN,
      height: height + 2 * COVER_MARGIN,
    };
    this.sight.map.setCoverAlpha(area, this.cover);
  }
}
