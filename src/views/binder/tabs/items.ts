import type Phaser from 'phaser';
import { MONSTRINHOMON } from '../../../content/monstrinhomon';
import { t } from '../../../platform/language';
import { ROOM } from '../../../platform/view';
import { lookUp } from '../../../rules/common/lists';
import { countOf, type Monster, type Player } from '../../../rules/monstrinhomon';
import { addBurst, addIcon } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { box, type Box, centred, inset, middle } from '../../../ui/box';
import { Label } from '../../../ui/label';
import { Layer } from '../../../ui/layer';
import { itemName, monsterName } from '../../battle/words';
import type { GameScene } from '../../scene/game-scene';
import type { Page } from '../binder';
import { addPortrait, cheer, sheetArt } from '../../monstrinho';

export const ITEM_IDS = Object.keys(MONSTRINHOMON.items);
export const ITEM_CARD = { width: 90, height: 48 };
/** A card this large has room to say what the item does. */
const DESCRIBED = { width: 140, height: 80 };
const REMEDY_MS = 900;

export function heldItems(player: Player): string[] {
  return ITEM_IDS.filter((item) => countOf(player, item) > 0);
}

export function itemDescription(item: string): string {
  return t(lookUp(MONSTRINHOMON.items, item).description);
}

export function heldWords(player: Player, item: string): string {
  return `${t('battle.held', { name: itemName(item), amount: countOf(player, item) })}. ${itemDescription(item)}`;
}

/** What an item's card shows: its picture, its name, and at the bottom left how many are in the bag. */
export function itemFace(scene: GameScene, card: Box, player: Player, item: string): Phaser.GameObjects.GameObject[] {
  const { x, y, width, height } = card;
  const held = countOf(player, item);
  const about = width >= DESCRIBED.width && height >= DESCRIBED.height ? itemDescription(item) : '';
  return [
    new Label(scene, box(x + 7, y + 29, width - 14, height - 50), about, { size: 'small', colour: 'faded' }),
    addIcon(scene, x + 14, y + 17, artFor(`icons:item/${item}`)),
    new Label(scene, box(x + 26, y + 4, width - 30, 27), itemName(item), { colour: 'ink', valign: 'middle' }),
    new Label(scene, box(x + 6, y + height - 19, 30, 13), held > 0 ? `×${held}` : '', { colour: 'darkBlue' }),
  ];
}

/** Gives a remedy, and shows the monstrinho enjoying it. */
export async function giveRemedy(page: Page, item: string, monster: Monster): Promise<void> {
  const { scene, flair } = page;
  const [event] = page.keep({ type: 'useItem', item, monster: monster.id });
  if (event?.type !== 'itemUsed') return;
  const isEnergy = lookUp(MONSTRINHOMON.items, item).kind === 'energy';
  const layer = new Layer(scene, { passive: true, shade: true });
  const slot = centred(ROOM.centreX, 130, 100, 88);
  layer.panel(inset(slot, -9));
  addPortrait(scene, layer, slot, sheetArt(monster, 'idle'), (sprite) => cheer(sprite, monster));
  layer.icon(slot.x + 14, slot.y + 14, artFor(`icons:item/${item}`));
  layer.add(addBurst(scene, middle(slot).x, middle(slot).y + 8, isEnergy ? 'battle:fx/energy' : 'battle:fx/heal'));
  flair.sound(isEnergy ? 'energy' : 'heal');
  flair.float(
    { x: middle(slot).x + 6, y: slot.y - 2 },
    `+${event.amount}`,
    isEnergy ? 'blue' : 'lime',
    `icons:stat/${isEnergy ? 'ene' : 'hp'}`,
  );
  await scene.pace.skippable(() => scene.pace.wait(REMEDY_MS));
  layer.destroy();
  page.redraw(
    t(isEnergy ? 'courtyard.energised' : 'battle.healed', { name: monsterName(monster), amount: event.amount }),
  );
}
