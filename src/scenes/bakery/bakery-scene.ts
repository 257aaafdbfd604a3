import type Phaser from 'phaser';
import { REGIONS } from '../../content/regions';
import { t } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import { shopOf } from '../../rules/campaign/campaign';
import { lookUp } from '../../rules/common/lists';
import { bestBasket, cheapestBaskets, costOf, starsFor, type Item } from '../../rules/morning/basket';
import { meansGuillotine } from '../../rules/morning/record';
import { addSprite, show } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { box, centred, inset } from '../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../ui/button';
import { confirm } from '../../ui/dialogue';
import { announce } from '../../ui/html/announce';
import type { Label } from '../../ui/label';
import { Layer } from '../../ui/layer';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { isLastMorning, lineOf } from '../../views/court/remarks';
import { addShelves } from './shelves';

const BOARD = box(124, 72, 278, 224);
const BALLOON = box(406, 96, 110, 54);
const COUNTER = { x: 462, y: 262, top: 224 };
const TALK_MS = 900;

export class BakeryScene extends GameScene {
  private board!: Layer;
  private baker!: Phaser.GameObjects.Sprite;
  private remark!: Label;
  private resting: Phaser.Time.TimerEvent | undefined;
  /** The board takes the focus again after each drawing, and that must not talk over the baker. */
  private listensFrom = 0;

  private get purse(): number {
    return this.app.game.campaign.road?.knight.purse ?? 0;
  }

  private get roomAtlas(): string {
    const { region } = this.app.game.context.level.morning;
    return lookUp(REGIONS, region).bakery;
  }

  needs(): Needs {
    return { atlases: ['bakery', this.roomAtlas, 'food'], sounds: ['court'], music: 'bakery' };
  }

  protected build(): void {
    this.addRoom(artFor(`${this.roomAtlas}:room`));
    addSprite(this, 510, 208, 'bakery:oven/fire');
    this.baker = addSprite(this, COUNTER.x, 244, 'bakery:baker/idle');
    addSprite(this, COUNTER.x, COUNTER.y, 'bakery:counter');
    const balloon = new Layer(this, { passive: true });
    balloon.panel(BALLOON, 'bubble');
    balloon.sprite(COUNTER.x - 4, BALLOON.y + BALLOON.height + 3, 'ui:bubble/tail');
    this.remark = balloon.label(inset(BALLOON, 5, 1), '', { colour: 'ink', align: 'centre', valign: 'middle' });
    this.board = new Layer(this, { name: t('morning.bakery'), guardMs: 400, onBack: () => this.leave() });
    this.draw();
    this.board.focus('best');
    const { game } = this.app;
    const hasChosen = game.phase('bakery').basket.length > 0;
    if (!hasChosen || !this.remarkOnBasket()) this.bakerSays(lineOf('greeting', game), 'talk');
  }

  private draw(): void {
    const { board, purse } = this;
    const { game } = this.app;
    const shop = shopOf(game.context);
    const { basket } = game.phase('bakery');
    board.clear();
    board.panel(BOARD);
    const heading = centred(BOARD.x + BOARD.width / 2, BOARD.y - 10, 230, 22);
    board.panel(heading, 'ribbon');
    board.label(inset(heading, 5, 2), t('morning.bakery'), {
      size: 'title',
      outlined: true,
      align: 'centre',
      valign: 'middle',
    });
    addShelves(board, {
      shop,
      basket,
      purse,
      onLook: (item) => this.describe(item),
      onChoose: (item) => this.choose({ type: 'chooseItem', item }),
      onTooDear: (count) => this.bakerSays(t('morning.lacking', { count }), 'sorry'),
    });
    basket.forEach(({ product, quality }, index) =>
      board.sprite(COUNTER.x + (index - 1) * 26, COUNTER.top, artFor(`food:food/${product}/${quality}`)),
    );

    const [stars, change] = [starsFor(basket, shop.order), purse - costOf(basket, shop)];
    board.panel(box(136, 224, 172, 34), 'darkSlot');
    for (let index = 0; index < 5; index++)
      board.icon(156 + index * 33, 241, index < stars ? 'ui:star/big' : 'ui:star/bigEmpty');
    board.panel(box(312, 224, 78, 34), 'slot');
    board.label(box(314, 226, 74, 10), t(basket.length > 0 ? 'morning.change' : 'morning.purse'), {
      size: 'small',
      colour: 'faded',
      align: 'centre',
    });
    board.icon(334, 246, 'ui:purse');
    board.label(box(345, 237, 42, 16), String(change), { size: 'title' });
    announce(t('morning.basketNow', { stars: t('shell.stars', { count: stars }), change }));

    const row = (x: number, width: number): ReturnType<typeof box> => box(x, 262, width, BUTTON_HEIGHT);
    addButton(board, {
      id: 'leave',
      box: row(136, 66),
      icon: 'ui:arrow/left',
      label: t('morning.walkBack'),
      sound: 'back',
      onPress: () => this.leave(),
    });
    // The green button is the way on, and never the way to the guillotine.
    const isEnough = !meansGuillotine(stars);
    const chooseBest = (): void => {
      this.choose({ type: 'chooseBest' });
      board.focus('deliver');
    };
    addButton(board, {
      id: 'best',
      box: row(206, 96),
      icon: 'ui:star/full',
      label: t('morning.best'),
      skin: isEnough ? 'plain' : 'go',
      sound: 'buy',
      onPress: chooseBest,
    });
    addButton(board, {
      id: 'deliver',
      box: row(306, 84),
      label: t('morning.deliver'),
      skin: isEnough ? 'go' : 'plain',
      onPress: () => void this.deliver(stars),
    });
  }

  private choose(action: { type: 'chooseBest' } | { type: 'chooseItem'; item: Item }): void {
    this.app.game.dispatch(action);
    this.draw();
    this.remarkOnBasket();
  }

  /** She speaks only of a basket that earns all that the purse can. Returns true if she has. */
  private remarkOnBasket(): boolean {
    const { game } = this.app;
    const shop = shopOf(game.context);
    const stars = starsFor(game.phase('bakery').basket, shop.order);
    const next = cheapestBaskets(shop).find((rung) => rung.stars > stars);
    if (stars < starsFor(bestBasket(this.purse, shop), shop.order)) return false;
    if (next) this.bakerSays(t('morning.nextStar', { count: next.cost - this.purse }), 'talk');
    else this.bakerSays(t('morning.perfect'), 'happy');
    return true;
  }

  private describe({ product, quality }: Item): void {
    if (this.time.now < this.listensFrom) return;
    const { name, labels } = lookUp(this.app.game.context.content.products, product);
    this.remark.setWords(`${t(name)}:\n${t(labels[quality]).toLowerCase()}`);
  }

  private bakerSays(words: string, mood: 'talk' | 'happy' | 'sorry'): void {
    this.remark.setWords(words);
    this.listensFrom = this.time.now + 50;
    show(this.baker, `bakery:baker/${mood}`);
    mixer.play('bakerTalk', { vary: 0.1 });
    announce(`${t('morning.baker')}: ${words}`);
    this.resting?.remove();
    this.resting = this.time.delayedCall(TALK_MS * (mood === 'talk' ? 1 : 2), () =>
      show(this.baker, 'bakery:baker/idle'),
    );
  }

  private leave(): void {
    this.app.game.dispatch({ type: 'leaveBakery' });
  }

  private async deliver(stars: number): Promise<void> {
    const warning = t(isLastMorning(this.app.game) ? 'morning.oneStarLast' : 'morning.oneStar');
    if (meansGuillotine(stars) && !(await confirm(this, warning))) return;
    this.app.game.dispatch({ type: 'deliver' });
  }
}
