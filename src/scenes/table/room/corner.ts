import { MONSTRINHOMON } from '../../../content/monstrinhomon';
import { TABLE } from '../../../content/table';
import { input } from '../../../platform/input/input';
import { t } from '../../../platform/language';
import { countOf, type ManageAction } from '../../../rules/monstrinhomon';
import { childOf, keepsakeRefusal, type TableAction } from '../../../rules/table';
import { addIcon, type Art } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { box, type Box, inset, middle } from '../../../ui/box';
import { addGrid } from '../../../ui/grid';
import { Label } from '../../../ui/label';
import { atMost, columns, REST } from '../../../ui/layout';
import { itemName, sentences } from '../../../views/battle/words';
import type { Page, Screen } from '../../../views/binder/binder';
import { objection } from '../../../views/binder/owner';
import { itemDescription } from '../../../views/binder/tabs/items';
import type { TableScreen } from '../screen';
import { refusalWords } from '../words';

interface Ware {
  id: string;
  art: Art;
  name: string;
  about: string;
  price: number;
  /** A tick for a keepsake, a number for an item. */
  held: boolean | number;
  refusal: string | null;
  action: TableAction;
}

/** The corner of the shop that takes afterlife coins, which only medals pay. */
export class CornerScreen implements Screen {
  readonly id = 'corner';
  readonly icon = 'table:coin';
  /** A finger's first tap on a ware only says what it is. */
  private tapped: string | undefined;

  constructor(
    private readonly screen: TableScreen,
    private readonly child: string,
  ) {}

  title(): string {
    return t('courtyard.afterlife');
  }

  draw(page: Page): void {
    const { layer } = page;
    const coins = String(page.owner.player.afterlifeCurrency);
    const [corner, shelves] = columns(page.frame.body, [84, REST], 4);
    const purse = box(corner.x + 8, corner.y + 8, 68, 26);
    layer.sprite(middle(corner).x, corner.y + corner.height, 'table:corner');
    layer.panel(purse, 'dark');
    layer.icon(purse.x + 15, purse.y + 13, 'table:coin');
    layer.label(inset(purse, 9, 4), coins, { size: 'title', outlined: true, align: 'right', valign: 'middle' });
    addGrid(layer, {
      id: 'wares',
      area: shelves,
      cell: { width: 58, height: 56 },
      items: this.wares(page),
      idOf: ({ id }) => `ware-${id}`,
      draw: (ware, card) => this.addWare(page, card, ware),
    });
    page.hint(t('table.cornerHint'));
  }

  private wares(page: Page): Ware[] {
    const child = childOf(this.screen.group, this.child);
    const items = Object.entries(MONSTRINHOMON.items).flatMap(([item, { afterlifePrice: price }]): Ware[] => {
      if (!price) return [];
      const buy: ManageAction = { type: 'buy', item, count: 1, afterlife: true };
      return [
        {
          id: item,
          art: artFor(`icons:item/${item}`),
          name: itemName(item),
          about: itemDescription(item),
          price,
          held: countOf(child, item),
          refusal: child.afterlifeCurrency < price ? refusalWords('tooDear') : objection(page.owner, buy),
          action: { type: 'manage', child: child.id, action: buy },
        },
      ];
    });
    const keepsakes = Object.entries(TABLE.keepsakes).map(([id, { name, price }]): Ware => {
      const refusal = keepsakeRefusal(child, id, TABLE);
      return {
        id,
        art: artFor(`table:keepsake/${id}`),
        name: t(name),
        about: t('table.keepsakeHint'),
        price,
        held: child.keepsakes.includes(id),
        refusal: refusal && refusalWords(refusal),
        action: { type: 'keepsake', child: child.id, keepsake: id },
      };
    });
    return [...items, ...keepsakes];
  }

  private addWare(page: Page, card: Box, { id, art, name, about, price, held, refusal, action }: Ware): void {
    const { scene, flair } = page;
    const { x } = middle(card);
    const { y } = atMost(card, { height: 56 });
    const { face } = page.button({
      id: `ware-${id}`,
      box: card,
      skin: 'card',
      spoken: sentences(`${name}, ${t('table.afterlifeCoins', { count: price })}.`, refusal ?? about),
      refusal,
      sound: null,
      onFocus: () => {
        if (this.tapped !== id) this.tapped = undefined;
        page.hint(`${name}. ${about}`);
      },
      onPress: () => {
        const isLooking = input.device === 'touch' && this.tapped !== id;
        this.tapped = isLooking ? id : undefined;
        if (isLooking) {
          flair.sound('move');
          return page.tell(`${name}. ${about} ${t('table.tapAgain')}`);
        }
        if (!this.screen.step(action)) return;
        flair.sound('keepsake');
        page.redraw(t('table.yours', { name }));
        flair.float({ x, y: y + 14 }, `−${price}`, 'plum', 'table:coin');
      },
    });
    face.add(addIcon(scene, x, y + 18, art));
    if (held === true) return void face.add(addIcon(scene, x, y + 42, 'ui:tick'));
    face.add([
      addIcon(scene, x + 11, y + 42, 'table:coin'),
      new Label(scene, box(x - 24, y + 34, 26, 16), String(price), {
        size: 'title',
        colour: 'darkBlue',
        align: 'right',
      }),
      new Label(scene, box(x + 9, y + 5, 19, 10), held ? `×${held}` : '', { size: 'small' }),
    ]);
  }
}
