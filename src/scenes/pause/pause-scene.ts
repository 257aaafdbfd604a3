import { t } from '../../platform/language';
import { ROOM } from '../../platform/view';
import { addBoard } from '../../ui/board';
import { box, centred } from '../../ui/box';
import { addButton, BUTTON_HEIGHT, type ButtonOptions } from '../../ui/button';
import { confirm } from '../../ui/dialogue';
import { Layer } from '../../ui/layer';
import { addPrompt } from '../../ui/prompt';
import { openInPlaceOf } from '../../views/scene/in-place-of';
import { GameScene, type Needs } from '../../views/scene/game-scene';

const ROW = BUTTON_HEIGHT + 3;
const CONTROLS = ['move', 'jump', 'attack', 'use'] as const;

export class PauseScene extends GameScene {
  override readonly pausable = false;

  needs(): Needs {
    return { atlases: [] };
  }

  protected build(): void {
    const { app } = this;
    const { place, campaign } = app.game.state;
    const onTheRoad = place === 'campaign' && campaign?.phase.name === 'road';
    const layer = new Layer(this, { name: t('shell.pause'), shade: true, onBack: () => app.close() });
    const entries: Omit<ButtonOptions, 'box'>[] = [
      { id: 'resume', label: t('shell.resume'), skin: 'go', onPress: () => app.close() },
      ...(onTheRoad
        ? [{ id: 'team', label: t('shell.team'), onPress: () => void openInPlaceOf(layer, this, 'team') }]
        : []),
      { id: 'settings', label: t('shell.settings'), onPress: () => void openInPlaceOf(layer, this, 'settings') },
      ...(onTheRoad
        ? [
            {
              id: 'restart',
              label: t(app.game.errand ? 'shell.retry' : 'shell.restartMorning'),
              onPress: () => void this.restartMorning(),
            },
          ]
        : []),
      ...(app.game.mayLeaveMorning
        ? [{ id: 'courtyard', label: t('shell.toCourtyard'), onPress: () => void this.leaveMorning() }]
        : []),
      {
        id: 'title',
        label: t(app.game.isTrial ? 'shell.toStart' : 'shell.toTitle'),
        onPress: () => app.game.dispatch({ type: 'goTo', place: 'title' }),
      },
    ];

    const height = entries.length * ROW + 30;
    const area = centred(ROOM.centreX, ROOM.centreY - Math.floor(height / 2) - (onTheRoad ? 14 : 0), 190, height);
    addBoard(layer, area, t('shell.pause'), 100);
    entries.forEach((entry, row) =>
      addButton(layer, { ...entry, box: centred(ROOM.centreX, area.y + 20 + row * ROW, 160, BUTTON_HEIGHT) }),
    );
    if (onTheRoad) this.showControls(layer, area.y + area.height + 8);
  }

  private showControls(layer: Layer, top: number): void {
    const strip = centred(ROOM.centreX, top, 376, 26);
    layer.panel(strip, 'glass');
    CONTROLS.forEach((action, index) => {
      const left = strip.x + 10 + index * 94;
      const prompt = layer.add(addPrompt(this, 0, top + 13, action));
      prompt.setX(left + prompt.width / 2);
      layer.label(box(left + prompt.width + 4, top + 5, 88 - prompt.width, 14), t(`shell.${action}`), {
        outlined: true,
      });
    });
  }

  private async restartMorning(): Promise<void> {
    if (!this.app.game.errand && !(await confirm(this, t('shell.restartAsk')))) return;
    this.app.game.dispatch({ type: 'retry', from: 'start' });
    this.app.reopen();
  }

  private async leaveMorning(): Promise<void> {
    const { game } = this.app;
    const hasNothingToLose = game.errand || ['order', 'lost'].includes(game.campaign.phase.name);
    if (hasNothingToLose || (await confirm(this, t('shell.toCourtyardAsk')))) game.dispatch({ type: 'leaveMorning' });
  }
}
