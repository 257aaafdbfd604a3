import { GOODS } from '../../../content/road';
import { local, t } from '../../../platform/language';
import { at, lookUp } from '../../../rules/common/lists';
import type { ManageAction, Monster } from '../../../rules/monstrinhomon';
import { addIcon } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { box, type Box, cell, inset, middle } from '../../../ui/box';
import { Label } from '../../../ui/label';
import { BODY, type Page, type Screen } from '../binder';
import { objection } from '../owner';
import { giveRemedy, heldItems, heldWords, ITEM_IDS, itemDescription, itemFace } from './items';
import { pickFromTeam } from './pick';

const JUNK = box(BODY.x + 294, BODY.y, 98, BODY.height);

function addItem(page: Page, card: Box, item: string): void {
  const { host } = page;
  const actionFor = ({ id }: Monster): ManageAction => ({ type: 'useItem', item, monster: id });
  const refusals = host.player.team.map((monster) => objection(host, actionFor(monster)));
  const { face } = page.button({
    id: `item-${item}`,
    box: card,
    skin: 'card',
    spoken: heldWords(host.player, item),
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
  face.add(itemFace(page.scene, card, host.player, item));
}

function addJunk(page: Page, junk: Readonly<Record<string, number>>): void {
  const { layer, scene } = page;
  const goods = Object.entries(junk).filter(([good]) => good in GOODS);
  layer.panel(JUNK);
  layer.label(box(JUNK.x + 8, JUNK.y + 7, JUNK.width - 16, 27), t('courtyard.junk'), {
    colour: 'darkRed',
    align: 'centre',
    valign: 'middle',
  });
  if (goods.length === 0)
    layer.label(inset(JUNK, 10, 36), t('courtyard.noJunk'), { colour: 'faded', align: 'centre', valign: 'middle' });
  goods.forEach(([good, amount], index) => {
    const tile = cell(box(JUNK.x + 9, JUNK.y + 37, 26, 38), index, 3, 1);
    const name = local(lookUp(GOODS, good).name);
    const { face } = page.button({
      id: `junk-${good}`,
      box: tile,
      skin: 'card',
      spoken: t('battle.held', { name, amount }),
      sound: 'item',
      hint: t('courtyard.junkHint', { name }),
    });
    face.add([
      addIcon(scene, middle(tile).x, tile.y + 13, artFor(`things:good/${good}`)),
      new Label(scene, box(tile.x + 1, tile.y + 23, 24, 10), `×${amount}`, { size: 'small', align: 'centre' }),
    ]);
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
    const { player, junk } = page.host;
    const held = heldItems(player);
    const first = box(BODY.x, BODY.y, junk ? 95 : 129, 56);
    for (let index = 0; index < ITEM_IDS.length; index++) {
      const [item, card] = [held[index], cell(first, index, 3, 2)];
      if (item) addItem(page, card, item);
      else page.layer.panel(card, 'darkSlot').setAlpha(0.85);
    }
    if (junk) addJunk(page, junk);
    page.hint(t(held.length > 0 ? 'battle.bagHint' : 'battle.bagEmpty'));
  }
}
