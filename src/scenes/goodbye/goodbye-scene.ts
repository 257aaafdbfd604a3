import { t } from '../../platform/language';
import { fullScreen, view } from '../../platform/screen';
import { ROOM } from '../../platform/view';
import { addSprite } from '../../ui/art';
import { centred } from '../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../ui/button';
import { announce } from '../../ui/html/announce';
import type { Label } from '../../ui/label';
import { Layer } from '../../ui/layer';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { Parade } from '../../views/parade';

const DUSK = 0x2a2060;

/** Quit. Most browsers refuse to close a tab that the player opened, and then this stays. */
export class GoodbyeScene extends GameScene {
  override readonly pausable = false;
  private parade!: Parade;

  needs(): Needs {
    return { atlases: Parade.atlases, music: null };
  }

  protected build(again: boolean): void {
    const back = (): void => void this.app.game.dispatch({ type: 'goTo', place: 'title' });
    this.parade = new Parade(this, false);
    this.add.rectangle(0, 0, ROOM.width, ROOM.height, DUSK, 0.62).setOrigin(0);
    const ground = view.bottom - Parade.verge;
    addSprite(this, ROOM.centreX + 34, ground, 'things:fountain/flowing');
    addSprite(this, ROOM.centreX - 6, ground, 'people:knight/kneel');
    addSprite(this, ROOM.centreX - 2, ground - 24, 'things:bubble/sleep');
    addSprite(this, ROOM.centreX - 34, ground, 'people:frog/croak');

    const layer = new Layer(this, { name: t('menu.goodbye'), onBack: back });
    const style = { outlined: true, align: 'centre' } as const;
    layer.label(centred(ROOM.centreX, 112, 360, 18), t('menu.goodbye'), { ...style, size: 'title', colour: 'gold' });
    const words = layer.label(centred(ROOM.centreX, 136, 340, 39), '', style);
    addButton(layer, {
      id: 'back',
      box: centred(ROOM.centreX, 180, 150, BUTTON_HEIGHT),
      label: t('menu.stay'),
      onPress: back,
    });
    void this.leave(words, again);
  }

  override update(timeMs: number): void {
    this.parade.update(timeMs);
  }

  /** What the store has refused lives only in this tab, which so must stay open. */
  private async leave(words: Label, again: boolean): Promise<void> {
    const isSaved = await this.app.game.saved();
    if (!words.active) return;
    const outcome = this.app.game.isTrial ? 'Trial' : isSaved ? 'More' : 'Unsaved';
    announce(words.setWords(t(`menu.goodbye${outcome}`)).words);
    if (again || !isSaved) return;
    if (fullScreen.isOn()) await fullScreen.toggle();
    window.close();
  }
}
