import type Phaser from 'phaser';
import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import { cheapestBaskets, type Shop } from '../../../rules/morning/basket';
import { show } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { Bar } from '../../../ui/bar';
import { box, type Box } from '../../../ui/box';
import { announce } from '../../../ui/html/announce';
import type { Layer } from '../../../ui/layer';

/** The king's order, and the stars that a purse would buy of it. */
export class OrderGauge {
  private readonly stars: Phaser.GameObjects.Sprite[];
  private readonly nextStar: Bar;
  private readonly rungs: { stars: number; cost: number }[];
  private shownStars = 0;

  constructor(
    private readonly layer: Layer,
    area: Box,
    shop: Shop,
  ) {
    const { x, y } = area;
    layer.panel(area, 'glass');
    shop.order.forEach((product, index) =>
      layer.icon(x + 12 + index * 16, y + 12, artFor(`food:food/${product}/icon`)),
    );
    this.stars = [0, 1, 2, 3, 4].map((index) => layer.icon(x + 62 + index * 13, y + 9, 'ui:star/empty'));
    this.nextStar = layer.add(new Bar(layer.scene, box(x + 56, y + 16, 64, 5), 'gold'));
    this.rungs = cheapestBaskets(shop);
  }

  show(coins: number): void {
    const reached = this.rungs.findLast(({ cost }) => cost <= coins) ?? { stars: 1, cost: 0 };
    const next = this.rungs.find(({ stars }) => stars > reached.stars);
    this.nextStar.share = next ? (coins - reached.cost) / (next.cost - reached.cost) : 1;
    this.stars.forEach((star, index) => show(star, index < reached.stars ? 'ui:star/full' : 'ui:star/empty'));
    const newest = this.stars[reached.stars - 1];
    if (newest && this.shownStars > 0 && reached.stars > this.shownStars) {
      mixer.play('secret', { rate: 1.5, volume: 0.6 });
      const sparkle = this.layer.icon(newest.x, newest.y, 'effects:fx/sparkle');
      this.layer.scene.time.delayedCall(400, () => sparkle.destroy());
      announce(t('road.canBuy', { count: reached.stars }));
    }
    this.shownStars = reached.stars;
  }
}
