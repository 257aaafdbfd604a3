import { GOODS } from '../../../content/road';
import { t } from '../../../platform/language';
import { at, lookUp } from '../../../rules/common/lists';
import type { ManageAction, Monster } from '../../../rules/monstrinhomon';
import { addIcon } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { box, type Box, inset, middle } from '../../../ui/box';
import { BUTTON_HEIGHT } from '../../../ui/button';
import { addGrid } from '../../../ui/grid';
import { Label } from '../../../ui/label';
import { columns, REST, rows } from '../../../ui/layout';
import type { Page, Screen } from '../binder';
import { objection } from '../owner';
import { giveRemedy, heldItems, heldWords, ITEM_CARD, ITEM_IDS, itemDescription, itemFace } from './items';
import { pickFromTeam } from './pick';

const JUNK_TILE = { width: 26, height: 34 };

function addItem(page: Page, card: Box, item: string): void {
  const { owner } = page;
  const actionFor = ({ id }: Monster): ManageAction => ({ type: 'useItem', item, monster: id });
  const refusals = owner.player.team.map((monster) => objection(owner, actionFor(monster)));
  const { face } = page.button({
    id: `item-${item}`,
    box: card,
    skin: 'card',
    spoken: heldWords(owner.player, item),
    sound: null,
    previewFirst: true,
    hint: itemDescription(item),
    onPress: () => {
      const isUsable = refusals.includes(null);
      page.flair.sound(isUsable ? 'item' : 'refuse');
      if (!isUsable) return page.tell(at(refusals, 0) ?? '');
      pickFromTeam(page, {
        question: t('battle.pickTarget'),
        actionFor,
        onPicked: (monster) => void giveRemedy(page, item, monster),
      });
    },
  });
  face.add(itemFace(page.scene, card, owner.player, item));
}

function addGood(page: Page, tile: Box, good: string, amount: number): void {
  const { scene } = page;
  const name = t(lookUp(GOODS, good).name);
  const { face } = page.button({
    id: `junk-${good}`,
    box: tile,
    skin: 'card',
    spoken: t('battle.held', { name, amount }),
    sound: 'item',
    hint: t('courtyard.junkHint', { name }),
  });
  const { x, y } = middle(tile);
  face.add([
    addIcon(scene, x, y - 6, artFor(`things:good/${good}`)),
    new Label(scene, box(x - 12, y + 4, 24, 10), `×${amount}`, { size: 'small', align: 'centre' }),
  ]);
}

function addJunk(page: Page, panel: Box, junk: Readonly<Record<string, number>>): void {
  const { layer } = page;
  const goods = Object.entries(junk).filter(([good]) => good in GOODS);
  const [heading, shelf, pager] = rows(inset(panel, 8, 7), [27, REST, BUTTON_HEIGHT], 1);
  layer.panel(panel);
  layer.label(heading, t('courtyard.junk'), { colour: 'darkRed', align: 'centre', valign: 'middle' });
  if (goods.length === 0)
    layer.label(inset(shelf, 2), t('courtyard.noJunk'), { colour: 'faded', align: 'centre', valign: 'middle' });
  addGrid(layer, {
    id: 'junk',
    area: shelf,
    pager,
    cell: JUNK_TILE,
    most: { width: 44, height: 44 },
    gap: 1,
    items: goods,
    roomFor: Object.keys(GOODS).length,
    idOf: ([good]) => `junk-${good}`,
    draw: ([good, amount], tile) => addGood(page, tile, good, amount),
  });
}

/** The items, and beside them whatever the vendors have sold him. */
export class BagScreen implements Screen {
  readonly id = 'bag';
  readonly icon = 'icons:menu/bag';

  title(): string {
    return t('courtyard.bag');
  }

  draw(page: Page): void {
    const { player, junk } = page.owner;
    const held = heldItems(player);
    const { body } = page.frame;
    const [beside, junkPanel] = columns(body, [{ share: 3 }, REST], 2);
    addGrid(page.layer, {
      id: 'items',
      area: junk ? beside : body,
      cell: ITEM_CARD,
      items: held,
      roomFor: ITEM_IDS.length,
      idOf: (item) => `item-${item}`,
      draw: (item, card) => addItem(page, card, item),
      drawEmpty: (card) => page.drawEmpty(card),
    });
    if (junk) addJunk(page, junkPanel, junk);
    page.hint(t(held.length > 0 ? 'battle.bagHint' : 'battle.bagEmpty'));
  }
}
