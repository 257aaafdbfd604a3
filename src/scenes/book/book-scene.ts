import { TUTORIAL } from '../../content/campaign';
import { t } from '../../platform/language';
import { MEETABLE, type Meetable } from '../../rules/campaign/chronicle';
import { addSprite, flood } from '../../ui/art';
import { addBackButton, addBoard, BOARD } from '../../ui/board';
import { box, cell, middle } from '../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../ui/button';
import { COLOURS } from '../../ui/colours';
import { Layer } from '../../ui/layer';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { Parade } from '../../views/parade';
import { PAGES } from './pages';
import { drawKnight, drawMeeting, drawStranger } from './picture';

const FIRST_CARD = box(BOARD.x + 12, BOARD.y + 19, 54, 54);
const PAGE = box(BOARD.x + 186, BOARD.y + 19, 190, 171);
const PICTURE = box(PAGE.x + 5, PAGE.y + 20, PAGE.width - 10, 66);

/** Tutorial: the way to the lesson, and a picture book of everyone met so far. */
export class BookScene extends GameScene {
  override readonly pausable = false;

  needs(): Needs {
    return { atlases: [...Parade.atlases, 'hazards', 'smalls'] };
  }

  protected build(): void {
    const { app } = this;
    const layer = new Layer(this, { name: t('menu.tutorial'), shade: true, onBack: () => app.close() });
    addBoard(layer, BOARD, t('menu.tutorial'));
    const page = new Layer(this, { passive: true });
    addButton(layer, {
      id: 'lesson',
      box: box(PAGE.x, BOARD.y + BOARD.height - 34, PAGE.width, BUTTON_HEIGHT),
      label: t('menu.lesson'),
      skin: 'go',
      onFocus: () => this.showLesson(page),
      onPress: () => app.game.dispatch({ type: 'tryLevel', morning: TUTORIAL }),
    });
    MEETABLE.forEach((who, index) => {
      const met = app.game.state.chronicle.met.includes(who);
      const card = cell(FIRST_CARD, index, 3, 3);
      const { face } = addButton(layer, {
        id: who,
        box: card,
        skin: 'card',
        sound: 'tick',
        spoken: met ? `${t(`menu.name${who}`)}. ${t(`menu.does${who}`)} ${t(`menu.counter${who}`)}` : t('menu.notMet'),
        onFocus: () => this.showPage(page, who, met),
      });
      const figure = addSprite(this, middle(card).x, card.y + 45, PAGES[who].still);
      face.add(met ? figure : flood(figure.stop(), COLOURS.faded).setAlpha(0.5));
    });
    addBackButton(layer, BOARD);
    this.showLesson(page);
  }

  private showLesson(page: Layer): void {
    this.head(page, t('menu.nameKnight'));
    drawKnight(page, PICTURE);
    this.write(page, t('menu.doesKnight'), t('menu.counterKnight'));
  }

  private showPage(page: Layer, who: Meetable, met: boolean): void {
    this.head(page, met ? t(`menu.name${who}`) : '? ? ?');
    (met ? drawMeeting : drawStranger)(page, PICTURE, PAGES[who]);
    if (met) this.write(page, t(`menu.does${who}`), t(`menu.counter${who}`));
    else this.write(page, t('menu.notMet'));
  }

  private head(page: Layer, name: string): void {
    page.clear();
    page.panel(PAGE, 'slot');
    page.label(box(PICTURE.x, PAGE.y + 2, PICTURE.width, 16), name, {
      size: 'title',
      colour: 'darkRed',
      align: 'centre',
    });
  }

  private write(page: Layer, does: string, counter?: string): void {
    const { y, height } = page.label(box(PAGE.x + 6, PICTURE.y + PICTURE.height + 3, PAGE.width - 12, 39), does);
    if (!counter) return;
    page.icon(PAGE.x + 11, y + height + 10, 'ui:tick');
    page.label(box(PAGE.x + 19, y + height + 3, PAGE.width - 23, 39), counter, { colour: 'darkGreen' });
  }
}
