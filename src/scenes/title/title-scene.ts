import type { Mode } from '../../game/state';
import { t } from '../../platform/language';
import { view } from '../../platform/screen';
import { ROOM } from '../../platform/view';
import { SLOTS } from '../../save/settings';
import { show } from '../../ui/art';
import { box, centred, inset } from '../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../ui/button';
import type { Label } from '../../ui/label';
import { Layer } from '../../ui/layer';
import { across } from '../../ui/layout';
import { openInPlaceOf } from '../../views/scene/in-place-of';
import { morningAhead } from '../../views/kingdom/morning-ahead';
import { GameScene, type Needs, type OverlayName } from '../../views/scene/game-scene';
import { Parade } from '../../views/parade';

const SHINE_EVERY_MS = 4000;
const MENU_WIDTH = 282;

export class TitleScene extends GameScene {
  override readonly pausable = false;
  private parade!: Parade;
  /** Says where the focused button leads. */
  private hint!: Label;

  needs(): Needs {
    return { atlases: Parade.atlases, music: 'main' };
  }

  protected build(): void {
    this.parade = new Parade(this, true);
    const layer = new Layer(this, { name: 'Beggars and Bakers' });
    const top = Math.max(view.top + 4, 48);
    const logo = layer.sprite(ROOM.centreX, top + 84, 'title:logo/shine');
    this.time.addEvent({ delay: SHINE_EVERY_MS, loop: true, callback: () => show(logo, 'title:logo/shine', true) });
    const style = { outlined: true, align: 'centre', valign: 'middle' } as const;
    const banner = centred(ROOM.centreX, top + 83, 254, 18);
    layer.panel(banner, 'ribbon');
    layer.label(inset(banner, 4, 1), t('shell.tagline'), style);
    const foot = centred(ROOM.centreX, view.bottom - 21, 330, 20);
    layer.panel(foot, 'dark');
    this.hint = layer.label(inset(foot, 4, 1), '', { ...style, colour: 'cream' });
    this.addWaysIn(layer, top + 105);
    this.addMenu(layer, top + 135);
  }

  override update(timeMs: number): void {
    this.parade.update(timeMs);
  }

  private addWaysIn(layer: Layer, y: number): void {
    const { app } = this;
    const { campaign, otherSlots, settings } = app.game.state;
    const slot = campaign ? settings.slot : SLOTS.find((each) => otherSlots[each]);
    const saved = campaign ?? (slot && otherSlots[slot]);
    const start = {
      id: 'start',
      label: t('shell.start'),
      onFocus: () => this.hint.setWords(t(saved ? 'menu.slotsHint' : 'menu.startHint')),
    };
    if (!slot || !saved) {
      const onPress = (): void => void app.game.dispatch({ type: 'goTo', place: 'classes' });
      return void addButton(layer, {
        ...start,
        box: centred(ROOM.centreX, y, 140, 27),
        size: 'title',
        skin: 'go',
        onPress,
      });
    }
    const wide = box(ROOM.centreX - MENU_WIDTH / 2, y, 187, 27);
    addButton(layer, {
      id: 'continue',
      box: wide,
      label: t('shell.continue'),
      size: 'title',
      skin: 'go',
      onFocus: () => this.hint.setWords(morningAhead(saved, app.game.content.pack)),
      onPress: () => {
        app.game.dispatch({ type: 'pickSlot', slot });
        app.game.dispatch({ type: 'goTo', place: 'campaign' });
      },
    });
    addButton(layer, {
      ...start,
      box: box(wide.x + 190, y, 92, 27),
      onPress: () => void openInPlaceOf(layer, this, 'slots'),
    });
  }

  private addMenu(layer: Layer, y: number): void {
    const { app } = this;
    const overlay = (name: OverlayName) => (): void => void openInPlaceOf(layer, this, name);
    const place = (to: Mode) => (): void => void app.game.dispatch({ type: 'goTo', place: to });
    const menu = [
      [
        ['tutorial', t('menu.tutorial'), overlay('book')],
        ['roads', t('menu.roads'), overlay('roads')],
        ['tavern', t('shell.tavern'), place('tavern')],
        ['table', t('menu.table'), place('table')],
      ],
      [
        ['ranking', t('menu.ranking'), overlay('ranking')],
        ['settings', t('shell.settings'), overlay('settings')],
        ['quit', t('menu.quit'), place('goodbye')],
      ],
    ] as const;
    menu.forEach((entries, row) => {
      const line = centred(ROOM.centreX, y + row * (BUTTON_HEIGHT + 3), 4 * 95, BUTTON_HEIGHT);
      for (const [[id, label, onPress], area] of across<(typeof entries)[number]>(line, entries, 3, 92))
        addButton(layer, { id, label, box: area, onFocus: () => this.hint.setWords(t(`menu.${id}Hint`)), onPress });
    });
  }
}
