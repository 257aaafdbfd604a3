import Phaser from 'phaser';
import { PRODUCTS } from '../../content/products';
import { t } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import { looks, view } from '../../platform/screen';
import { shopOf } from '../../rules/campaign/campaign';
import { partsHeard } from '../../rules/campaign/seen';
import { lookUp } from '../../rules/common/lists';
import type { Item } from '../../rules/morning/basket';
import { addBurst, addIcon, addSprite, show } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { box } from '../../ui/box';
import { COLOURS } from '../../ui/colours';
import { announce } from '../../ui/html/announce';
import { Layer } from '../../ui/layer';
import type { Needs } from '../../views/scene/game-scene';
import { playParts, type Part } from '../../views/court/parts';
import { remarkOnBasket, remarkOnJunk, verdictOn } from '../../views/court/remarks';
import { showTally } from './tally';
import { BEFORE_THE_THRONE, ThroneRoom, type KingMood } from '../../views/court/throne-room';

const TASTES = {
  low: { mood: 'furious', sound: 'yuck' },
  medium: { mood: 'content', sound: 'gulp' },
  high: { mood: 'delighted', sound: 'yum' },
} as const;
/** By stars, from one. */
const MOODS: readonly KingMood[] = ['furious', 'meh', 'content', 'content', 'delighted'];
const TABLE = { x: 350, y: 214 };
const STARS = box(140, 84, 190, 44);
const MOST_JUNK_REMARKS = 2;
const CONFETTI = [COLOURS.gold, COLOURS.salmon, COLOURS.blue, COLOURS.lime, COLOURS.rose];

function moodAt(stars: number): KingMood {
  return MOODS[stars - 1] ?? 'content';
}

/** The king tastes each item and gives his stars. */
export class VerdictScene extends ThroneRoom {
  override needs(): Needs {
    const needs = super.needs();
    return { ...needs, atlases: [...needs.atlases, 'icons'], sounds: ['court', 'road'] };
  }

  protected build(): void {
    this.furnish();
    void this.play();
  }

  private async play(): Promise<void> {
    const { game, games } = this.app;
    const { stars } = game.phase('verdict');
    const breakfast = [() => this.carryIn(), ...this.tastings(), ...this.remarks()];
    const judgement = [() => this.judge(stars)];
    if (games.inLesson) judgement.push(() => this.kingSays(t('morning.lessonOver')));
    if (partsHeard(game.campaign) > breakfast.length) this.showJudged(stars);
    await playParts(this, [...breakfast, ...judgement]);
    if (games.inLesson) game.dispatch({ type: 'goTo', place: 'title' });
    else showTally(this);
  }

  private async carryIn(): Promise<void> {
    await this.pace.skippable(() => this.walk(150, BEFORE_THE_THRONE, 'carry', 1100));
    show(this.hero, 'throne:hero/kneel');
  }

  private tastings(): Part[] {
    const { basket } = this.app.game.phase('verdict');
    return basket.map((item, tasted) => async () => {
      const dishes = basket.slice(tasted).map(({ product, quality }, index) => {
        const x = TABLE.x + (tasted + index - (basket.length - 1) / 2) * 16;
        return addSprite(this, x, TABLE.y + 2, artFor(`food:food/${product}/${quality}`));
      });
      await this.taste(item, dishes[0]);
      for (const dish of dishes) dish.destroy();
    });
  }

  /** On what is missing, on the basket as a whole, and on the useless goods. */
  private remarks(): Part[] {
    const { campaign, context } = this.app.game;
    const { basket, change } = this.app.game.phase('verdict');
    const shop = shopOf(context);
    const parts: Part[] = [];
    const missing = shop.order.find((product) => !basket.some((item) => item.product === product));
    if (missing) {
      const product = t(lookUp(PRODUCTS, missing).name).toLowerCase();
      parts.push(() =>
        this.kingSays(basket.length > 0 ? t('morning.missing', { product }) : t('morning.nothing'), 'meh'),
      );
    }
    const onBasket = remarkOnBasket(basket, change, shop, this.app.game);
    if (onBasket) parts.push(() => this.kingSays(t(onBasket)));
    return [...parts, ...campaign.freshJunk.slice(0, MOST_JUNK_REMARKS).map((good) => () => this.pointAt(good))];
  }

  private async pointAt(good: string): Promise<void> {
    const remark = remarkOnJunk(good, this.app.game);
    const shown = addIcon(this, this.hero.x + 4, this.hero.y - 62, artFor(`things:good/${good}`));
    if (remark) await this.kingSays(t(remark), 'point');
    shown.destroy();
  }

  private async judge(stars: number): Promise<void> {
    await this.pace.skippable(() => this.award(stars));
    this.react(stars);
    if (stars === 1) this.pace.shake(3, 400);
    await this.kingSays(verdictOn(stars, this.app.game), moodAt(stars));
    mixer.duck(1);
  }

  /** The room as `judge` leaves it. */
  private showJudged(stars: number): void {
    for (const star of this.addStars().slots.slice(0, stars)) show(star, 'ui:star/big');
    show(this.king, `throne:king/${moodAt(stars)}`);
    this.react(stars);
  }

  private react(stars: number): void {
    show(this.hero, `throne:hero/${stars === 1 ? 'tremble' : stars >= 4 ? 'cheer' : 'kneel'}`);
    if (stars === 5) this.throwConfetti();
  }

  private async taste({ product, quality }: Item, dish: Phaser.GameObjects.Sprite | undefined): Promise<void> {
    await this.pace.skippable(async () => {
      show(this.king, 'throne:king/idle');
      await this.pace.tween({
        targets: dish,
        x: this.king.x - 14,
        y: this.king.y - 26,
        duration: 380,
        ease: 'Back.In',
        delay: 200,
      });
      dish?.destroy();
      show(this.king, 'throne:king/eat');
      mixer.play('munch', { vary: 0.08 });
      await this.pace.wait(750);
    });
    const { mood, sound } = TASTES[quality];
    mixer.play(sound);
    if (quality === 'high') addBurst(this, this.king.x - 24, this.king.y - 58, 'effects:fx/sparkle');
    await this.kingSays(t(lookUp(PRODUCTS, product).remarks[quality]), mood);
  }

  private addStars(): { layer: Layer; slots: Phaser.GameObjects.Sprite[] } {
    const layer = new Layer(this, { passive: true });
    layer.panel(STARS, 'dark');
    const slots = [0, 1, 2, 3, 4].map((index) =>
      layer.icon(STARS.x + 25 + index * 35, STARS.y + 22, 'ui:star/bigEmpty'),
    );
    return { layer, slots };
  }

  private async award(stars: number): Promise<void> {
    const { layer, slots } = this.addStars();
    show(this.king, 'throne:king/idle');
    mixer.duck(0.1);
    mixer.play('drumRoll');
    await this.pace.wait(1620);
    for (const [index, star] of slots.slice(0, stars).entries()) {
      show(star, 'ui:star/big');
      mixer.play('star', { rate: [1, 9 / 8, 5 / 4, 3 / 2, 2][index] });
      layer.add(addBurst(this, star.x + 8, star.y - 8, 'effects:fx/sparkle'));
      await this.pace.tween({ targets: star, y: star.y - 7, duration: 130, yoyo: true, ease: 'Quad.Out' });
    }
    mixer.play(stars === 1 ? 'verdictBad' : stars >= 4 ? 'verdictGreat' : 'verdictFine');
    announce(t('shell.stars', { count: stars }));
  }

  private throwConfetti(): void {
    const { Between } = Phaser.Math;
    for (let piece = 0; piece < (looks.reducedMotion ? 0 : 48); piece++) {
      const x = Between(view.left, view.right);
      const sprite = addIcon(this, x, view.top - 8, 'effects:fx/confetti').setTint(CONFETTI[piece % CONFETTI.length]);
      const fall = {
        x: x + Between(-40, 40),
        y: view.bottom + 8,
        duration: Between(2200, 3800),
        delay: Between(0, 2400),
      };
      this.tweens.add({ targets: sprite, ...fall, repeat: -1 });
    }
  }
}
