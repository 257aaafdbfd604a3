import { t } from '../../platform/language';
import { ROOM } from '../../platform/view';
import { gameOf, type RankedGame } from '../../rules/campaign/chronicle';
import { addBackButton, addBoard, addTabs, BOARD } from '../../ui/board';
import { box, centred } from '../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../ui/button';
import { COLOURS } from '../../ui/colours';
import { announce } from '../../ui/html/announce';
import { Layer } from '../../ui/layer';
import { lettered } from '../../ui/lettering';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { askName } from './name-form';
import { LISTS, rowsOf, type List, type Row } from './rows';

const ROWS = 6;
const ROW_HEIGHT = 22;
const TABLE = box(BOARD.x + 12, BOARD.y + 43, BOARD.width - 24, ROWS * ROW_HEIGHT + 4);
const FOOT = BOARD.y + BOARD.height - 34;

/** Coins left at the end of each game, and the best of each morning. After an ending it asks the knight's name. */
export class RankingScene extends GameScene {
  override readonly pausable = false;
  private list: List = 'perfect';
  private page = 0;
  private layer!: Layer;

  /** The game that has just ended, if one has. */
  private get fresh(): RankedGame | undefined {
    const { place, campaign, chronicle } = this.app.game.state;
    return place === 'campaign' && campaign?.phase.name === 'ending' ? gameOf(chronicle, campaign) : undefined;
  }

  needs(): Needs {
    return { atlases: ['people'] };
  }

  protected build(again: boolean): void {
    this.layer = new Layer(this, { name: t('menu.ranking'), shade: true, onBack: () => this.app.close() });
    if (!again) this.findFirstPage();
    this.draw();
    this.layer.focus(this.fresh ? (this.fresh.name ? 'back' : 'sign') : `tab-${this.list}`);
  }

  private findFirstPage(): void {
    const { fresh } = this;
    const { chronicle } = this.app.game.state;
    const wanted = (row: Row): boolean => (fresh ? row.game === fresh : row.result !== undefined);
    this.list = LISTS.find((list) => rowsOf(chronicle, list).some(wanted)) ?? 'perfect';
    this.page = Math.floor(Math.max(0, rowsOf(chronicle, this.list).findIndex(wanted)) / ROWS);
  }

  private turnTo(list: List, page: number): void {
    this.list = list;
    this.page = page;
    this.draw();
  }

  private draw(): void {
    const { layer, list, page, fresh } = this;
    const rows = rowsOf(this.app.game.state.chronicle, list);
    const shown = rows.slice(page * ROWS, (page + 1) * ROWS);
    layer.clear();
    addBoard(layer, BOARD, t('menu.ranking'));
    const tabs = LISTS.map((each) => [each, t(`menu.${each}List`)] as const);
    addTabs(layer, BOARD, tabs, list, (next) => this.turnTo(next, 0));
    layer.panel(TABLE, 'slot');
    shown.forEach((row, index) => this.drawRow(row, TABLE.y + 2 + index * ROW_HEIGHT, index % 2 === 1));
    if (rows.length === 0) {
      layer.sprite(ROOM.centreX - 14, TABLE.y + 64, 'people:knight/idle');
      layer.sprite(ROOM.centreX + 18, TABLE.y + 64, 'people:frog/idle').setFlipX(true);
      layer.label(
        centred(ROOM.centreX, TABLE.y + 76, 300, 40),
        t(list === 'perfect' ? 'menu.noPerfect' : 'menu.noGames'),
        { align: 'centre' },
      );
    }
    if (shown.some(({ result }) => result?.assisted)) {
      layer.label(box(TABLE.x, TABLE.y + TABLE.height + 2, TABLE.width, 10), `* ${t('menu.assisted')}`, {
        size: 'small',
        colour: 'faded',
        align: 'right',
      });
    }
    announce(
      shown
        .flatMap(({ place, name, result }) =>
          result
            ? t('menu.rankSpoken', { place, name, ...result, assisted: result.assisted ? t('menu.assisted') : '' })
            : [],
        )
        .join(' '),
    );

    addBackButton(layer, BOARD, fresh ? t('shell.next') : undefined);
    if (fresh) {
      const area = centred(ROOM.centreX - 6, FOOT, 140, BUTTON_HEIGHT);
      addButton(layer, {
        id: 'sign',
        box: area,
        label: t('menu.signName'),
        skin: 'go',
        onPress: () => this.sign(fresh),
      });
    }
    if (rows.length > ROWS) this.addPager(Math.ceil(rows.length / ROWS));
  }

  private addPager(pages: number): void {
    this.layer.label(box(TABLE.x + TABLE.width - 104, FOOT, 30, BUTTON_HEIGHT), `${this.page + 1}/${pages}`, {
      align: 'right',
      valign: 'middle',
    });
    for (const [id, step, x] of [
      ['left', -1, 72],
      ['right', 1, 36],
    ] as const) {
      addButton(this.layer, {
        id: `page-${id}`,
        box: box(TABLE.x + TABLE.width - x + 2, FOOT, 34, BUTTON_HEIGHT),
        icon: `ui:arrow/${id}`,
        spoken: t(step < 0 ? 'menu.pageBack' : 'menu.pageOn'),
        sound: 'tick',
        onPress: () => this.turnTo(this.list, (this.page + step + pages) % pages),
      });
    }
  }

  private drawRow({ place, name, result, game }: Row, y: number, striped: boolean): void {
    const { layer } = this;
    const { x, width } = TABLE;
    const isFresh = game !== undefined && game === this.fresh;
    if (isFresh || striped) {
      layer.add(
        this.add
          .rectangle(x + 2, y, width - 4, ROW_HEIGHT, isFresh ? COLOURS.gold : COLOURS.white, isFresh ? 0.8 : 0.22)
          .setOrigin(0),
      );
    }
    const write = (left: number, room: number, words: string, style = {}): unknown =>
      layer.label(box(x + left, y, room, ROW_HEIGHT - 1), words, { valign: 'middle', ...style });
    write(4, 16, String(place), { align: 'right', colour: 'darkRed' });
    write(26, 138, (lettered(name) || '?') + (result?.assisted ? ' *' : ''), { colour: 'ink' });
    if (!result) return;
    layer.icon(x + 172, y + 11, 'ui:coin');
    write(180, 34, String(result.coins), { colour: 'ink' });
    layer.icon(x + 222, y + 11, 'ui:star/full');
    write(231, 18, String(result.stars));
    write(252, 42, result.time, { align: 'right' });
    write(298, 60, result.date, { size: 'small', align: 'right', colour: 'faded' });
  }

  private sign({ name }: RankedGame): void {
    askName(name, (signed) => {
      this.app.game.dispatch({ type: 'signRanking', name: signed });
      this.findFirstPage();
      this.draw();
      this.layer.focus('back');
    });
  }
}
