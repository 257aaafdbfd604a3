import type Phaser from 'phaser';
import { TUTORIAL } from '../../content/campaign';
import { t } from '../../platform/language';
import { addIcon, addSprite, flood } from '../../ui/art';
import { addBackButton, addBoard, boardArea, boardParts } from '../../ui/board';
import { box, inset, middle, type Box } from '../../ui/box';
import { addButton } from '../../ui/button';
import { COLOURS } from '../../ui/colours';
import { addGrid } from '../../ui/grid';
import { Label } from '../../ui/label';
import { Layer } from '../../ui/layer';
import { atMost, columns, REST, rows } from '../../ui/layout';
import { MOVES } from '../../ui/prompt';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { Parade } from '../../views/parade';
import type { BookPage } from '../../views/road/book-page';
import { bookPages } from '../../views/road/kinds';
import { drawKnight, drawMeeting, drawMove, drawStranger } from './picture';

const CARD = { width: 54, height: 54 };
const NAME_HEIGHT = 22;
const LARGEST_BOARD = { width: 580, height: 320 };
const PICTURE_HEIGHT = 66;
const MOVE_PAGES = [
  { who: 'thrust', texts: 'Thrust' },
  { who: 'kick', texts: 'Kick' },
  { who: 'slide', texts: 'Slide' },
] as const;

/** Tutorial: the way to the lesson, and a picture book of his moves and of everyone met so far. */
export class BookScene extends GameScene {
  override readonly pausable = false;
  private page!: Layer;
  private sheet!: Box;

  needs(): Needs {
    const arts = bookPages().flatMap(({ page }) => [page.still, page.acting]);
    return { atlases: [...Parade.atlases, ...arts.map((art) => art.slice(0, art.indexOf(':')))] };
  }

  protected build(): void {
    const { app } = this;
    const layer = new Layer(this, { name: t('menu.tutorial'), shade: true, onBack: () => app.close() });
    const board = boardArea(LARGEST_BOARD);
    const { body, foot } = boardParts(board);
    const [cards, sheet] = columns(body, [{ share: 168 }, { share: 190 }], 6);
    const [, between, lesson] = columns(foot, [100, REST, sheet.width], 2);
    addBoard(layer, board, t('menu.tutorial'));
    this.sheet = sheet;
    this.page = new Layer(this, { passive: true });
    addButton(layer, {
      id: 'lesson',
      box: lesson,
      label: t('menu.lesson'),
      skin: 'go',
      onFocus: () => this.showLesson(),
      onPress: () => app.games.tryLevel(TUTORIAL),
    });
    addGrid(layer, {
      id: 'people',
      area: cards,
      pager: atMost(between, { width: 96 }),
      cell: CARD,
      gap: 3,
      items: [...MOVE_PAGES, ...bookPages()],
      idOf: ({ who }) => who,
      draw: (item, card) =>
        'page' in item ? this.addCard(layer, card, item.who, item.page) : this.addMoveCard(layer, card, item),
    });
    addBackButton(layer, board);
    this.showLesson();
  }

  private addCard(layer: Layer, card: Box, who: string, page: BookPage): void {
    const met = this.app.game.state.chronicle.met.includes(who);
    const { texts, still } = page;
    const { face } = addButton(layer, {
      id: who,
      box: card,
      skin: 'card',
      sound: 'tick',
      spoken: met
        ? `${t(`menu.name${texts}`)}. ${t(`menu.does${texts}`)} ${t(`menu.counter${texts}`)}`
        : t('menu.notMet'),
      onFocus: () => this.showPage(page, met),
    });
    const stand = this.nameCard(face, card, met ? t(`menu.name${texts}`) : '?');
    const figure = addSprite(this, middle(stand).x, middle(stand).y + 18, still);
    face.add(met ? figure : flood(figure.stop(), COLOURS.faded).setAlpha(0.5));
  }

  private addMoveCard(layer: Layer, card: Box, { who, texts }: (typeof MOVE_PAGES)[number]): void {
    const [name, how, does] = [t(`menu.move${texts}`), t(`menu.how${texts}`), t(`menu.gain${texts}`)];
    const { face } = addButton(layer, {
      id: who,
      box: card,
      skin: 'card',
      sound: 'tick',
      spoken: `${name}. ${how} ${does}`,
      onFocus: () => drawMove(this.page, this.write(name, how, does), who),
    });
    const { x, y } = middle(this.nameCard(face, card, name));
    face.add(addIcon(this, x, y - MOVES[who].up, MOVES[who].art));
  }

  /** Writes the name on a card that has room for it, and gives the place of its figure. */
  private nameCard(face: Phaser.GameObjects.Container, card: Box, name: string): Box {
    const isNamed = card.height >= CARD.height + NAME_HEIGHT && card.width > CARD.width + 16;
    const [stand, plate] = rows(inset(card, 3), [REST, isNamed ? NAME_HEIGHT : 0]);
    if (isNamed) face.add(new Label(this, plate, name, { align: 'centre', valign: 'middle' }));
    return stand;
  }

  private showLesson(): void {
    drawKnight(this.page, this.write(t('menu.nameKnight'), t('menu.doesKnight'), t('menu.counterKnight')));
  }

  private showPage(page: BookPage, met: boolean): void {
    const { texts } = page;
    if (!met) return drawStranger(this.page, this.write('? ? ?', t('menu.notMet')), page);
    drawMeeting(this.page, this.write(t(`menu.name${texts}`), t(`menu.does${texts}`), t(`menu.counter${texts}`)), page);
  }

  /** Begins a new page, and gives the place of its picture. */
  private write(name: string, does: string, counter?: string): Box {
    const { page, sheet } = this;
    const pictureHeight = PICTURE_HEIGHT + Math.floor(Math.max(0, sheet.height - 171) * 0.6);
    const [title, picture, words] = rows(inset(sheet, 5, 2), [15, pictureHeight, REST], 3);
    page.clear();
    page.panel(sheet, 'slot');
    page.label({ ...title, height: 16 }, name, { size: 'title', colour: 'darkRed', align: 'centre' });
    const { y, height } = page.label(box(words.x + 1, words.y, words.width - 2, 39), does);
    if (!counter) return picture;
    page.icon(words.x + 6, y + height + 10, 'ui:tick');
    page.label(box(words.x + 14, y + height + 3, words.width - 13, 39), counter, { colour: 'darkGreen' });
    return picture;
  }
}
