import { MONSTRINHOMON } from '../../../content/monstrinhomon';
import { t } from '../../../platform/language';
import { lookUp } from '../../../rules/common/lists';
import { countOf, type ManageAction, sellPrice } from '../../../rules/monstrinhomon';
import { addIcon, type Art } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { box, type Box, cell, middle } from '../../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../../ui/button';
import { addGrid } from '../../../ui/grid';
import { Label } from '../../../ui/label';
import { columns, REST } from '../../../ui/layout';
import { addStepper } from '../../../ui/stepper';
import { itemName, sentences } from '../../battle/words';
import type { Page, Screen } from '../binder';
import { type BinderOwner, objection } from '../owner';
import { heldWords, ITEM_CARD, ITEM_IDS, itemDescription, itemFace } from './items';
import { Merchant } from './merchant';

type Counter = 'buy' | 'sell' | 'afterlife';

const ICONS: Record<Counter, Art> = { buy: 'icons:menu/shop', sell: 'icons:savings', afterlife: 'icons:item/pena' };

/** One counter of the shop. A scene that shows it needs the `courtyard` atlas. */
class ShopScreen implements Screen {
  readonly icon: Art;
  private readonly coin: Art;
  private readonly keeper: Merchant;

  constructor(readonly id: Counter) {
    this.icon = ICONS[id];
    this.coin = id === 'afterlife' ? 'icons:rarity/mistico' : 'ui:coin';
    this.keeper = new Merchant(
      'courtyard:shopkeeper/idle',
      id === 'sell' ? ['courtyard.shopSell'] : ['courtyard.shopHello1', 'courtyard.shopHello2', 'courtyard.shopHello3'],
    );
  }

  title(): string {
    return t(`courtyard.${this.id}`);
  }

  draw(page: Page): void {
    const [corner, shelves] = columns(page.frame.body, [REST, { share: 3 }], 4);
    this.keeper.draw(page, corner);
    addGrid(page.layer, {
      id: 'wares',
      area: shelves,
      cell: ITEM_CARD,
      items: ITEM_IDS.filter((item) => this.priceOf(item) > 0),
      roomFor: ITEM_IDS.length,
      idOf: (item) => `item-${item}`,
      draw: (item, card) => this.addWare(page, card, item),
    });
    page.hint(this.purseWords(page.owner));
    if (this.id !== 'afterlife') return;
    page.layer.icon(corner.x + 36, corner.y + 18, this.coin);
    page.layer.label(box(corner.x + 45, corner.y + 10, 50, 18), String(page.owner.player.afterlifeCurrency), {
      size: 'title',
      outlined: true,
    });
  }

  private purseWords({ player }: BinderOwner): string {
    return this.id === 'afterlife'
      ? t('courtyard.figure', { name: t('courtyard.afterlifeCoins'), amount: player.afterlifeCurrency })
      : t('courtyard.figure', { name: t('courtyard.savings'), amount: player.coins });
  }

  /** 0 for what this counter does not deal in. */
  private priceOf(item: string): number {
    const { price, afterlifePrice } = lookUp(MONSTRINHOMON.items, item);
    return { buy: price, sell: sellPrice(price), afterlife: afterlifePrice ?? 0 }[this.id];
  }

  private deal(item: string, count: number): ManageAction {
    return this.id === 'sell'
      ? { type: 'sell', item, count }
      : { type: 'buy', item, count, afterlife: this.id === 'afterlife' };
  }

  private addWare(page: Page, card: Box, item: string): void {
    const { scene, owner } = page;
    const price = this.priceOf(item);
    const refusal = objection(owner, this.deal(item, 1));
    const { face } = page.button({
      id: `item-${item}`,
      box: card,
      skin: 'card',
      spoken: `${t('shell.coins', { count: price })}: ${heldWords(owner.player, item)}`,
      hint: itemDescription(item),
      refusal: refusal && `${itemDescription(item)}\n${refusal}`,
      onPress: () => this.askAmount(page, item),
    });
    const [right, bottom] = [card.x + card.width, card.y + card.height];
    face.add([
      ...itemFace(scene, card, owner.player, item),
      new Label(scene, box(right - 57, bottom - 21, 37, 16), String(price), {
        size: 'title',
        colour: 'darkRed',
        align: 'right',
      }),
      addIcon(scene, right - 12, bottom - 13, this.coin),
    ]);
  }

  private askAmount(page: Page, item: string): void {
    const { owner } = page;
    const { layer, area } = page.popUp(itemName(item), 250, 126);
    const slot = box(area.x + 14, area.y + 22, 32, 32);
    layer.panel(slot, 'slot');
    layer.icon(middle(slot).x, middle(slot).y, artFor(`icons:item/${item}`));
    layer.label(box(area.x + 53, area.y + 18, 184, 40), itemDescription(item), { valign: 'middle' });
    const amounts: number[] = [];
    while (!objection(owner, this.deal(item, amounts.length + 1))) amounts.push(amounts.length + 1);

    let amount = 1;
    const row = box(area.x + 14, area.y + 60, area.width - 28, BUTTON_HEIGHT);
    const go = addButton(layer, {
      id: 'deal',
      box: cell(row, 1, 1, 4),
      icon: this.coin,
      label: this.title(),
      skin: 'go',
      sound: null,
      onPress: () => {
        layer.destroy();
        this.close(page, item, amount);
      },
    });
    const setAmount = (next: number): void => {
      amount = next;
      const total = t('shell.coins', { count: amount * this.priceOf(item) });
      go.label.setWords(t(this.id === 'sell' ? 'courtyard.sellFor' : 'courtyard.buyFor', { amount, total }));
      go.control.setSpoken(go.label.words);
    };
    addStepper(layer, {
      id: 'amount',
      box: row,
      label: t('courtyard.amount'),
      values: amounts,
      value: amount,
      describe: String,
      onChange: setAmount,
    });
    setAmount(amount);
    layer.focus('deal');
  }

  private close(page: Page, item: string, amount: number): void {
    const { owner, flair } = page;
    if (page.keep(this.deal(item, amount)).length === 0) return;
    const sold = this.id === 'sell';
    flair.sound(sold ? 'unbuy' : 'buy');
    if (sold) this.keeper.say('courtyard.shopTaken');
    else this.keeper.say('courtyard.shopThanks1', 'courtyard.shopThanks2', 'courtyard.shopThanks3');
    const inBag = t('courtyard.inBag', { amount: countOf(owner.player, item) });
    page.redraw(
      sentences(
        t(sold ? 'courtyard.sold' : 'courtyard.bought', { amount, name: itemName(item) }),
        inBag,
        this.purseWords(owner),
      ),
    );
    flair.float(
      { x: middle(page.frame.purse).x + 6, y: page.frame.body.y + 15 },
      `${sold ? '+' : '−'}${amount * this.priceOf(item)}`,
      sold ? 'lime' : 'gold',
      this.coin,
    );
  }
}

export function shopScreens(owner: BinderOwner): Screen[] {
  const counters: Counter[] = owner.afterlife ? ['buy', 'sell', 'afterlife'] : ['buy', 'sell'];
  return counters.map((counter) => new ShopScreen(counter));
}
