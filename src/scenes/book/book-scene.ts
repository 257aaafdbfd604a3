import { TUTORIAL } from '../../content/mornings';
import { t } from '../../platform/language';
import { MEETABLE, type Meetable } from '../../rules/campaign/chronicle';
import { addSprite, flood } from '../../ui/art';
import { addBackButton, addBoard, BOARD } from '../../ui/board';
import { box, cell, middle } from '../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../ui/button';
import { COLOURS } from '../../ui/colours';
import { Layer } from '../../ui/layer';
import { Stage, type Needs } from '../stage';
import { POSES } from './pages';

const FIRST_CARD = box(BOARD.x + 12, BOARD.y + 19, 54, 54);
const PAGE = box(BOARD.x + 186, BOARD.y + 19, 190, 168);

/** Tutorial: the way to the lesson, and a picture book of everyone met so far. */
export class BookScene extends Stage {
  override readonly pausable = false;

  needs(): Needs {
    return { atlases: Object.values(POSES).map(([still]) => still.slice(0, still.indexOf(':'))) };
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
      const figure = addSprite(this, middle(card).x, card.y + 45, POSES[who][0]);
      face.add(met ? figure : flood(figure.stop(), COLOURS.faded).setAlpha(0.5));
    });
    addBackButton(layer, BOARD);
    this.showLesson(page);
  }

  private showLesson(page: Layer): void {
    this.head(page, t('menu.nameKnight'));
    page.sprite(PAGE.x + 40, PAGE.y + 60, 'people:knight/run').setScale(2);
    this.write(page, t('menu.doesKnight'), t('menu.counterKnight'));
  }

  private showPage(page: Layer, who: Meetable, met: boolean): void {
    this.head(page, met ? t(`menu.name${who}`) : '? ? ?');
    const figure = page.sprite(PAGE.x + 40, PAGE.y + 60, POSES[who][met ? 1 : 0]);
    if (figure.height <= 32 && figure.width <= 36) figure.setScale(2);
    if (met) return this.write(page, t(`menu.does${who}`), t(`menu.counter${who}`));
    flood(figure.stop(), COLOURS.faded);
    page.label(box(PAGE.x + 8, PAGE.y + 70, PAGE.width - 16, 40), t('menu.notMet'));
  }

  private head(page: Layer, name: string): void {
    page.clear();
    page.panel(PAGE, 'slot');
    page.label(box(PAGE.x + 80, PAGE.y + 12, 104, 44), name, { size: 'title', colour: 'darkRed', valign: 'middle' });
  }

  private write(page: Layer, does: string, counter: string): void {
    page.label(box(PAGE.x + 8, PAGE.y + 66, PAGE.width - 16, 42), does);
    page.icon(PAGE.x + 13, PAGE.y + 118, 'ui:tick');
    page.label(box(PAGE.x + 22, PAGE.y + 111, PAGE.width - 28, 54), counter, { colour: 'darkGreen' });
  }
}
