import { PRODUCTS } from '../../content/products';
import { local, t } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import { view } from '../../platform/screen';
import { ROOM } from '../../platform/view';
import { shopOf } from '../../rules/campaign/campaign';
import { findStop } from '../../rules/campaign/pack';
import { lookUp } from '../../rules/common/lists';
import { addIcon, show } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { box, centred, inset } from '../../ui/box';
import { announce } from '../../ui/html/announce';
import { Layer } from '../../ui/layer';
import { cut } from '../../ui/lettering';
import { playParts } from '../../views/court/parts';
import { isFirstMorning, lineOf } from '../../views/court/remarks';
import { BEFORE_THE_THRONE, FLOOR, ThroneRoom } from '../../views/court/throne-room';

const WISH = box(150, 106, 222, 58);
const WISH_WIDTH = 70;
const SEND_OFF = box(196, 132, 196, 24);
const LONGEST_TITLE = 40;
const READING_MS = 1100;
/** A longer opener would not fit in one box with the order. */
const ONE_BREATH_LETTERS = 44;

/** The king names three items and hands over the allowance. */
export class OrderScene extends ThroneRoom {
  protected build(again: boolean): void {
    this.furnish();
    this.showTitle();
    void this.play(again);
  }

  private showTitle(): void {
    const { level, content } = this.app.game.context;
    const { title } = level.morning;
    const { number, errand } = findStop(content.pack, level.name) ?? { ...level.morning, errand: false };
    const kind = errand ? t('morning.errand') : number > 0 && t('morning.numbered', { number });
    const words = [kind, cut(local(title), LONGEST_TITLE)].filter(Boolean).join(' · ');
    if (!words) return;
    const layer = new Layer(this, { passive: true });
    const heading = centred(ROOM.centreX, Math.max(view.top + 5, 56), 300, 22);
    layer.panel(heading, 'ribbon');
    layer.label(inset(heading, 6, 2), words, { size: 'title', outlined: true, align: 'centre', valign: 'middle' });
  }

  private async play(again: boolean): Promise<void> {
    const { game } = this.app;
    const { order } = shopOf(game.context);
    const names = order.map((product) => t(lookUp(PRODUCTS, product).name));
    if (!again) {
      mixer.play('fanfare');
      void this.walk(200, BEFORE_THE_THRONE, 'walk', 800).then(() => show(this.hero, 'throne:hero/kneel'));
    }
    const { campaign } = game;
    const opener = lineOf('opener', game);
    // A new player has one speech to get through, not two.
    const inOneBreath = isFirstMorning(game) && opener.length <= ONE_BREATH_LETTERS;
    const [first = '', second = '', third = ''] = names.map((name, index) => (index > 0 ? name.toLowerCase() : name));
    const coins = game.context.level.morning.allowance;
    const wanted = t(campaign.losses > 0 ? 'morning.orderAgain' : 'morning.order', { first, second, third, coins });
    const wish = async (): Promise<void> => {
      const wishes = new Layer(this, { passive: true });
      void this.showWishes(wishes, order, names);
      await this.kingSays(campaign.losses === 0 && inOneBreath ? `${opener} ${wanted}` : wanted);
      wishes.container.setVisible(false);
    };
    const open = (): Promise<void> => this.kingSays(opener);
    await playParts(this, game.errand ? [open] : campaign.losses === 0 && !inOneBreath ? [open, wish] : [wish]);
    await this.pace.skippable(() => this.sendOff());
    game.dispatch({ type: 'setOut' });
  }

  /** The order in pictures, for a player who does not read. */
  private async showWishes(layer: Layer, order: readonly string[], names: readonly string[]): Promise<void> {
    layer.panel(WISH, 'bubble');
    layer.sprite(WISH.x + WISH.width - 12, WISH.y + WISH.height + 3, 'ui:bubble/tail');
    for (const [index, product] of order.entries()) {
      await this.pace.wait(260);
      const x = WISH.x + 6 + index * WISH_WIDTH;
      const food = layer.icon(x + WISH_WIDTH / 2, WISH.y + 12, artFor(`food:food/${product}/high`));
      this.tweens.add({ targets: food, y: WISH.y + 19, duration: 300, ease: 'Bounce.Out' });
      layer.label(box(x, WISH.y + 32, WISH_WIDTH, 22), names[index] ?? '', {
        colour: 'ink',
        align: 'centre',
        valign: 'middle',
      });
      mixer.play('star', { rate: 1 + index / 8, volume: 0.5 });
    }
  }

  private async sendOff(): Promise<void> {
    show(this.king, 'throne:king/point');
    const words = lineOf('sendOff', this.app.game);
    const layer = new Layer(this, { passive: true });
    layer.panel(SEND_OFF, 'bubble');
    layer.sprite(SEND_OFF.x + SEND_OFF.width - 12, SEND_OFF.y + SEND_OFF.height + 3, 'ui:bubble/tail');
    layer.label(inset(SEND_OFF, 4, 2), words, { colour: 'ink', align: 'centre', valign: 'middle' });
    announce(`${t('morning.king')}: ${words}`);
    mixer.play('kingTalk');
    const purse = addIcon(this, 390, 196, 'throne:purse');
    await this.pace.run(420, (share) => {
      const x = 390 + (this.hero.x - 390) * share;
      purse.setPosition(Math.round(x), Math.round(196 + (FLOOR - 226) * share - 130 * share * (1 - share)));
    });
    purse.destroy();
    mixer.play('bigCoin');
    await this.pace.wait(READING_MS);
    await this.walk(this.hero.x, this.hero.x - 110, 'walk', 450);
  }
}
