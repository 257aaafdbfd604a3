import { MONSTRINHOMON } from '../../content/monstrinhomon';
import { MORNINGS } from '../../content/mornings';
import { local, t } from '../../platform/language';
import { scoreOf, type Campaign } from '../../rules/campaign/campaign';
import { sum } from '../../rules/common/lists';
import { SLOTS, type Slot } from '../../save/settings';
import { addIcon, addSprite } from '../../ui/art';
import { addBackButton, addBoard, BOARD } from '../../ui/board';
import { box, type Box } from '../../ui/box';
import { addButton } from '../../ui/button';
import { confirm } from '../../ui/dialogue';
import { Label } from '../../ui/label';
import { Layer } from '../../ui/layer';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { morningAhead } from '../../views/kingdom/morning-ahead';

const CARD_HEIGHT = 52;
const AGAIN_WIDTH = 70;

/** The three saved games. */
export class SlotsScene extends GameScene {
  override readonly pausable = false;

  needs(): Needs {
    return { atlases: ['people', 'smalls'] };
  }

  protected build(): void {
    const layer = new Layer(this, { name: t('menu.slots'), shade: true, onBack: () => this.app.close() });
    addBoard(layer, BOARD, t('menu.slots'));
    SLOTS.forEach((slot, row) => {
      const area = box(BOARD.x + 12, BOARD.y + 20 + row * (CARD_HEIGHT + 5), BOARD.width - 24, CARD_HEIGHT);
      const campaign = this.campaignIn(slot);
      if (campaign) this.addGame(layer, slot, area, campaign);
      else this.addEmpty(layer, slot, area);
    });
    addBackButton(layer, BOARD);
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
    face.add(addSprite(this, area.x + 30, area.y + 38, 'people:knight/idle').setAlpha(0.35));
  }

  private addGame(layer: Layer, slot: Slot, area: Box, campaign: Campaign): void {
    const { name, starter } = MONSTRINHOMON.classes[campaign.player.class];
    const heading = morningAhead(campaign);
    const stars = sum(Object.values(campaign.records).map((record) => record.stars));
    const { x, y } = area;
    const { face } = addButton(layer, {
      id: `slot-${slot}`,
      box: { ...area, width: area.width - AGAIN_WIDTH - 4 },
      skin: 'card',
      spoken: `${slot}: ${local(name)}, ${heading}, ${t('shell.stars', { count: stars })}`,
      onPress: () => this.goOnIn(slot),
    });
    face.add([
      addSprite(this, x + 20, y + 38, `smalls:${starter}/small/idle`),
      addSprite(this, x + 44, y + 38, 'people:knight/idle'),
      new Label(this, box(x + 64, y + 8, 220, 13), heading, { colour: 'ink' }),
      new Label(this, box(x + 64, y + 27, 84, 13), local(name), { colour: 'darkBlue' }),
      addIcon(this, x + 160, y + 34, 'ui:star/full'),
      new Label(this, box(x + 170, y + 27, 44, 13), `${stars}/${MORNINGS.length * 5}`),
      addIcon(this, x + 228, y + 34, 'ui:coin'),
      new Label(this, box(x + 237, y + 27, 44, 13), String(scoreOf(campaign))),
    ]);
    addButton(layer, {
      id: `again-${slot}`,
      box: box(x + area.width - AGAIN_WIDTH, y, AGAIN_WIDTH, area.height),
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
