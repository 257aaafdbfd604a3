import { t } from '../../platform/language';
import { ROOM } from '../../platform/view';
import { box } from '../../ui/box';
import { addButton, BUTTON_HEIGHT, type ButtonOptions } from '../../ui/button';
import { confirm } from '../../ui/dialogue';
import { Layer } from '../../ui/layer';
import { Stage, type Needs } from '../stage';

export class TitleScene extends Stage {
  override readonly pausable = false;

  needs(): Needs {
    return { atlases: ['title', 'meadow', 'people', 'things'], music: 'main' };
  }

  protected build(): void {
    const { game } = this.app;
    const layer = new Layer(this, { name: 'Beggars and Bakers' });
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
      { id: 'settings', label: t('shell.settings'), onPress: () => void this.app.open('settings') },
    ];
    entries.forEach((entry, row) =>
      addButton(layer, { ...entry, box: box(ROOM.centreX - 60, 170 + row * 27, 120, BUTTON_HEIGHT) }),
    );
  }

  private async start(): Promise<void> {
    const { game } = this.app;
    if (!game.state.campaign || (await confirm(this, t('shell.replaceSave'))))
      game.dispatch({ type: 'goTo', place: 'classes' });
  }
}
