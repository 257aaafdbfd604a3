import { MONSTRINHOMON } from '../../content/monstrinhomon';
import { t } from '../../platform/language';
import { scoreOf, starsOf, type Campaign } from '../../rules/campaign/campaign';
import { at } from '../../rules/common/lists';
import { SLOTS, type Slot } from '../../save/settings';
import { addIcon, addSprite } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { addBackButton, addBoard, boardArea, boardParts } from '../../ui/board';
import { box, inset, middle, type Box } from '../../ui/box';
import { addButton } from '../../ui/button';
import { confirm } from '../../ui/dialogue';
import { Label } from '../../ui/label';
import { Layer } from '../../ui/layer';
import { atMost, cells, columns, REST } from '../../ui/layout';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { morningAhead } from '../../views/kingdom/morning-ahead';

const CARD_HEIGHT = 52;
const LARGEST_BOARD = { width: 520, height: 300 };
const AGAIN_WIDTH = 70;

/** The three saved games. */
export class SlotsScene extends GameScene {
  override readonly pausable = false;

  needs(): Needs {
    return { atlases: ['people', 'smalls'] };
  }

  protected build(): void {
    const layer = new Layer(this, { name: t('menu.slots'), shade: true, onBack: () => this.app.close() });
    const board = boardArea(LARGEST_BOARD);
    const cards = cells(inset(boardParts(board).body, 0, 2), 1, SLOTS.length, 5);
    addBoard(layer, board, t('menu.slots'));
    SLOTS.forEach((slot, row) => {
      const area = at(cards, row);
      const campaign = this.campaignIn(slot);
      if (campaign) this.addGame(layer, slot, area, campaign);
      else this.addEmpty(layer, slot, area);
    });
    addBackButton(layer, board);
    layer.focus(`slot-${SLOTS.find((slot) => !this.campaignIn(slot)) ?? this.app.game.state.settings.slot}`);
  }

  private campaignIn(slot: Slot): Campaign | undefined {
    const { campaign, otherSlots, settings } = this.app.game.state;
    return slot === settings.slot ? (campaign ?? undefined) : otherSlots[slot];
  }

  private addEmpty(layer: Layer, slot: Slot, area: Box): void {
    const { face } = addButton(layer, {
      id: `slot-${slot}`,
      box: area,
      skin: 'card',
      label: t('shell.newGame'),
      size: 'title',
      spoken: `${slot}: ${t('shell.newGame')}`,
      onPress: () => this.beginIn(slot),
    });
    face.add(addSprite(this, area.x + 30, middle(area).y + 12, 'people:knight/idle').setAlpha(0.35));
  }

  private addGame(layer: Layer, slot: Slot, area: Box, campaign: Campaign): void {
    const { name, starter } = MONSTRINHOMON.classes[campaign.player.class];
    const { pack, mornings } = this.app.game.content;
    const heading = morningAhead(campaign, pack);
    const stars = starsOf(campaign, pack);
    const { x, y } = atMost(area, { height: CARD_HEIGHT });
    const [card, again] = columns(area, [REST, AGAIN_WIDTH], 4);
    const right = card.x + card.width;
    const { face } = addButton(layer, {
      id: `slot-${slot}`,
      box: card,
      skin: 'card',
      spoken: `${slot}: ${t(name)}, ${heading}, ${t('shell.stars', { count: stars })}`,
      onPress: () => this.goOnIn(slot),
    });
    face.add([
      addSprite(this, x + 20, y + 38, artFor(`smalls:${starter}/small/idle`)),
      addSprite(this, x + 44, y + 38, 'people:knight/idle'),
      new Label(this, box(x + 64, y + 8, card.width - 70, 13), heading, { colour: 'ink' }),
      new Label(this, box(x + 64, y + 27, 84, 13), t(name), { colour: 'darkBlue' }),
      addIcon(this, right - 130, y + 34, 'ui:star/full'),
      new Label(this, box(right - 120, y + 27, 44, 13), `${stars}/${mornings.length * 5}`),
      addIcon(this, right - 62, y + 34, 'ui:coin'),
      new Label(this, box(right - 53, y + 27, 44, 13), String(scoreOf(campaign, pack))),
    ]);
    addButton(layer, {
      id: `again-${slot}`,
      box: again,
      label: t('menu.startOver'),
      onPress: () => void confirm(this, t('shell.replaceSave')).then((yes) => yes && this.beginIn(slot)),
    });
  }

  private beginIn(slot: Slot): void {
    this.app.game.dispatch({ type: 'goTo', place: 'classes', slot });
  }

  private goOnIn(slot: Slot): void {
    this.app.game.dispatch({ type: 'pickSlot', slot });
    this.app.game.dispatch({ type: 'goTo', place: 'campaign' });
  }
}
