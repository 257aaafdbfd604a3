import { t } from '../../platform/language';
import { view } from '../../platform/screen';
import { ROOM } from '../../platform/view';
import { show } from '../../ui/art';
import { centred } from '../../ui/box';
import { addButton, BUTTON_HEIGHT, type ButtonOptions } from '../../ui/button';
import { confirm } from '../../ui/dialogue';
import { Layer } from '../../ui/layer';
import { Stage, type Needs } from '../stage';
import { Parade } from './parade';

const SHINE_EVERY_MS = 4000;

export class TitleScene extends Stage {
  override readonly pausable = false;
  private parade!: Parade;

  needs(): Needs {
    return { atlases: Parade.atlases, music: 'main' };
  }

  protected build(): void {
    const { game } = this.app;
    this.parade = new Parade(this, true);
    const layer = new Layer(this, { name: 'Beggars and Bakers' });
    const top = Math.max(view.top + 4, 48);
    const logo = layer.sprite(ROOM.centreX, top + 84, 'title:logo/shine');
    this.time.addEvent({ delay: SHINE_EVERY_MS, loop: true, callback: () => show(logo, 'title:logo/shine', true) });
    layer.label(centred(ROOM.centreX, top + 85, 380, 13), t('shell.tagline'), { outlined: true, align: 'centre' });

    const entries: Omit<ButtonOptions, 'box'>[] = [
      ...(game.state.campaign
        ? [
            {
              id: 'continue',
              label: t('shell.continue'),
              onPress: () => game.dispatch({ type: 'goTo', place: 'campaign' }),
            },
          ]
        : []),
      {
        id: 'start',
        label: t(game.state.campaign ? 'shell.newGame' : 'shell.start'),
        onPress: () => void this.start(),
      },
      { id: 'tavern', label: t('shell.tavern'), onPress: () => game.dispatch({ type: 'goTo', place: 'tavern' }) },
      { id: 'table', label: t('menu.table'), onPress: () => game.dispatch({ type: 'goTo', place: 'table' }) },
      { id: 'settings', label: t('shell.settings'), onPress: () => void this.app.open('settings') },
    ];
    entries.forEach((entry, row) =>
      addButton(layer, {
        ...entry,
        skin: row === 0 ? 'go' : 'plain',
        box: centred(ROOM.centreX, top + 106 + row * 27, 128, BUTTON_HEIGHT),
      }),
    );
  }

  override update(timeMs: number): void {
    this.parade.update(timeMs);
  }

  private async start(): Promise<void> {
    const { game } = this.app;
    if (game.state.campaign && !(await confirm(this, t('shell.replaceSave')))) return;
    game.dispatch({ type: 'goTo', place: 'classes' });
  }
}
