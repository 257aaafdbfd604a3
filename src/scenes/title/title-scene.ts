import { t } from '../../platform/language';
import { view } from '../../platform/screen';
import { ROOM } from '../../platform/view';
import { SLOTS } from '../../save/settings';
import { show } from '../../ui/art';
import { box, cell, centred } from '../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../ui/button';
import { Layer } from '../../ui/layer';
import { Stage, type Needs } from '../stage';
import { Parade } from './parade';

const SHINE_EVERY_MS = 4000;
const MENU_WIDTH = 282;

export class TitleScene extends Stage {
  override readonly pausable = false;
  private parade!: Parade;

  needs(): Needs {
    return { atlases: Parade.atlases, music: 'main' };
  }

  protected build(): void {
    this.parade = new Parade(this, true);
    const layer = new Layer(this, { name: 'Beggars and Bakers' });
    const top = Math.max(view.top + 4, 48);
    const logo = layer.sprite(ROOM.centreX, top + 84, 'title:logo/shine');
    this.time.addEvent({ delay: SHINE_EVERY_MS, loop: true, callback: () => show(logo, 'title:logo/shine', true) });
    layer.label(centred(ROOM.centreX, top + 85, 380, 13), t('shell.tagline'), { outlined: true, align: 'centre' });
    this.addWaysIn(layer, top + 102);
    this.addMenu(layer, top + 132);
  }

  override update(timeMs: number): void {
    this.parade.update(timeMs);
  }

  private addWaysIn(layer: Layer, y: number): void {
    const { app } = this;
    const { campaign, otherSlots, settings } = app.game.state;
    const slot = campaign ? settings.slot : SLOTS.find((each) => otherSlots[each]);
    const start = { id: 'start', label: t('shell.start') };
    if (!slot) {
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
      onPress: () => {
        app.game.dispatch({ type: 'pickSlot', slot });
        app.game.dispatch({ type: 'goTo', place: 'campaign' });
      },
    });
    addButton(layer, { ...start, box: box(wide.x + 190, y, 92, 27), onPress: () => void app.open('slots') });
  }

  private addMenu(layer: Layer, y: number): void {
    const { app } = this;
    const entries = [
      ['tutorial', t('menu.tutorial'), () => app.open('book')],
      ['tavern', t('shell.tavern'), () => app.game.dispatch({ type: 'goTo', place: 'tavern' })],
      ['table', t('menu.table'), () => app.game.dispatch({ type: 'goTo', place: 'table' })],
      ['ranking', t('menu.ranking'), () => app.open('ranking')],
      ['settings', t('shell.settings'), () => app.open('settings')],
      ['quit', t('menu.quit'), () => app.game.dispatch({ type: 'goTo', place: 'goodbye' })],
    ] as const;
    const first = box(ROOM.centreX - MENU_WIDTH / 2, y, 92, BUTTON_HEIGHT);
    entries.forEach(([id, label, onPress], index) =>
      addButton(layer, { id, label, box: cell(first, index, 3, 3), onPress }),
    );
  }
}
