import { t } from '../../platform/language';
import { gameOf, type RankedGame } from '../../rules/campaign/chronicle';
import { addBackButton, addBoard, addTabs, boardArea, boardParts } from '../../ui/board';
import { centred, inset, middle, type Box } from '../../ui/box';
import { addButton } from '../../ui/button';
import { COLOURS } from '../../ui/colours';
import { addGrid } from '../../ui/grid';
import { announce } from '../../ui/html/announce';
import type { LabelStyle } from '../../ui/label';
import { Layer } from '../../ui/layer';
import { atMost, columns, REST, rows } from '../../ui/layout';
import { lettered } from '../../ui/lettering';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { askName } from './name-form';
import { LISTS, rowsOf, type List, type Row } from './rows';

const ROW_HEIGHT = 20;
const WIDEST_BOARD = 520;
/** From this width a row has room for its date in the larger letters. */
const WIDE_ROW = 420;

/** Coins left at the end of each game, and the best of each morning. After an ending it asks the knight's name. */
export class RankingScene extends GameScene {
  override readonly pausable = false;
  private list: List = 'perfect';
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
    this.draw(again ? this.list : this.firstList());
    this.layer.focus(this.fresh ? (this.fresh.name ? 'back' : 'sign') : `tab-${this.list}`);
  }

  private rowsIn(list: List): Row[] {
    return rowsOf(this.app.game.state.chronicle, list, this.app.game.content.pack);
  }

  /** The row to open on: the game just ended, or else any with a result. */
  private isWanted(row: Row): boolean {
    return this.fresh ? row.game === this.fresh : row.result !== undefined;
  }

  private firstList(): List {
    return LISTS.find((list) => this.rowsIn(list).some((row) => this.isWanted(row))) ?? 'perfect';
  }

  private draw(list: List): void {
    const { layer, fresh } = this;
    this.list = list;
    const board = boardArea({ width: WIDEST_BOARD });
    const { body, foot } = boardParts(board, true);
    const [table, note] = rows({ ...body, height: body.height + 4 }, [REST, 11]);
    const [, sign, pager] = columns(foot, [100, REST, 96], 4);
    layer.clear();
    addBoard(layer, board, t('menu.ranking'));
    const tabs = LISTS.map((each) => [each, t(`menu.${each}List`)] as const);
    addTabs(layer, board, tabs, list, (next) => this.draw(next));
    layer.panel(table, 'slot');
    addBackButton(layer, board, fresh ? t('shell.next') : undefined);
    if (fresh) {
      const area = atMost(sign, { width: 140 });
      addButton(layer, {
        id: 'sign',
        box: area,
        label: t('menu.signName'),
        skin: 'go',
        onPress: () => this.sign(fresh),
      });
    }

    const items = this.rowsIn(list);
    if (items.length === 0) return this.drawEmpty(table);
    addGrid(layer, {
      id: list,
      items,
      area: inset(table, 2),
      cell: { width: table.width - 4, height: ROW_HEIGHT },
      most: { height: ROW_HEIGHT + 2 },
      gap: 0,
      pager,
      startAt: items.findIndex((row) => this.isWanted(row)),
      draw: (row, cell, index) => this.drawRow(row, cell, index % 2 === 1),
      onPage: (shown) => this.describePage(shown, note),
    });
  }

  private drawEmpty(table: Box): void {
    const { x, y } = middle(table);
    this.layer.sprite(x - 14, y - 4, 'people:knight/idle');
    this.layer.sprite(x + 18, y - 4, 'people:frog/idle').setFlipX(true);
    const words = t(this.list === 'perfect' ? 'menu.noPerfect' : 'menu.noGames');
    this.layer.label(centred(x, y + 8, 320, 40), words, { align: 'centre' });
  }

  private describePage(shown: readonly Row[], note: Box): void {
    if (shown.some(({ result }) => result?.assisted))
      this.layer.label(note, `* ${t('menu.assisted')}`, { size: 'small', colour: 'faded', align: 'right' });
    const spoken = shown.flatMap(({ place, name, result }) => {
      const assisted = result?.assisted ? t('menu.assisted') : '';
      return result ? t('menu.rankSpoken', { place: place || t('morning.errand'), name, ...result, assisted }) : [];
    });
    announce(spoken.join(' '));
  }

  private drawRow({ place, name, result, game }: Row, cell: Box, striped: boolean): void {
    const { layer } = this;
    const isFresh = game !== undefined && game === this.fresh;
    if (isFresh || striped) {
      const [colour, alpha] = isFresh ? [COLOURS.gold, 0.8] : [COLOURS.white, 0.22];
      layer.add(this.add.rectangle(cell.x, cell.y, cell.width, cell.height, colour, alpha).setOrigin(0));
    }
    const isWide = cell.width >= WIDE_ROW;
    const tracks = [20, REST, 46, 38, 44, isWide ? 76 : 56] as const;
    const [placeCell, nameCell, coins, stars, time, date] = columns(inset(cell, 2, 0), tracks, isWide ? 8 : 3);
    const write = (area: Box, words: string, style: LabelStyle = {}): unknown =>
      layer.label(area, words, { valign: 'middle', ...style });
    const figure = (area: Box, icon: 'ui:coin' | 'ui:star/full', value: number, style?: LabelStyle): void => {
      const [picture, number] = columns(area, [14, REST], 2);
      layer.icon(middle(picture).x, middle(picture).y, icon);
      write(number, String(value), style);
    };
    write(placeCell, place ? String(place) : '·', { align: 'right', colour: 'darkRed' });
    write(nameCell, (lettered(name) || '?') + (result?.assisted ? ' *' : ''), { colour: 'ink' });
    if (!result) return;
    figure(coins, 'ui:coin', result.coins, { colour: 'ink' });
    figure(stars, 'ui:star/full', result.stars);
    write(time, result.time, { align: 'right' });
    write(date, result.date, { size: isWide ? 'body' : 'small', align: 'right', colour: 'faded' });
  }

  private sign({ name }: RankedGame): void {
    askName(name, (signed) => {
      this.app.game.dispatch({ type: 'signRanking', name: signed });
      this.layer.places.clear();
      this.draw(this.firstList());
      this.layer.focus('back');
    });
  }
}
