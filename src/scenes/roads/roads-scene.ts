import { t } from '../../platform/language';
import { ROOM } from '../../platform/view';
import { causeOf } from '../../save/failure';
import { addBackButton, addBoard, boardArea, boardParts } from '../../ui/board';
import { inset, middle, type Box } from '../../ui/box';
import { addButton } from '../../ui/button';
import { confirm } from '../../ui/dialogue';
import { addGrid } from '../../ui/grid';
import { Form } from '../../ui/html/form';
import { Layer } from '../../ui/layer';
import { atMost, columns, REST, rows } from '../../ui/layout';
import { addFiles } from '../../views/packs/adding';
import { listKept, playKept, shelfChanged } from '../../views/packs/library';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { addCard } from './card';
import { entriesOf, type Entry } from './entries';
import { openOptions } from './options';
import { addEdge, addGlimpse } from './scenery';

const LARGEST_BOARD = { width: 520, height: 300 };
const CARD_HEIGHT = 46;
const OPTIONS_WIDTH = 58;
const ADD_WIDTH = 124;
/** A short list's cards stay the size that a full page's would be. */
const ROOM_FOR = 5;

/** More roads: the packs that this browser keeps. */
export class RoadsScene extends GameScene {
  override readonly pausable = false;
  private entries: Entry[] = [];
  /** Why the kept packs could not be read. */
  private trouble: string | undefined;
  private isOpening = false;

  needs(): Needs {
    return { atlases: ['kingdom', 'people'] };
  }

  override async prepare(): Promise<void> {
    this.trouble = undefined;
    const kept = await listKept().catch((error: unknown) => {
      this.trouble = `${t(`storage.cause.${causeOf(error)}`)} ${t('roads.unreadable')}`;
      return [];
    });
    this.entries = await entriesOf(kept, this.app);
  }

  protected build(): void {
    const layer = new Layer(this, { name: t('menu.roads'), shade: true, onBack: () => this.app.close() });
    const board = boardArea(LARGEST_BOARD);
    const { body, foot } = boardParts(board);
    const [, pager, add] = columns(foot, [100, REST, ADD_WIDTH], 4);
    const note = this.trouble ?? (this.app.games.saves ? undefined : t('roads.trial'));
    const [list, noteLine] = rows(body, [REST, note && this.entries.length > 0 ? 12 : 0]);
    addBoard(layer, board, t('menu.roads'));
    if (this.entries.length === 0) this.showNone(layer, list);
    else {
      if (note) layer.label(noteLine, note, { size: 'small', colour: 'faded', align: 'centre' });
      this.addList(layer, list, atMost(pager, { width: 96 }));
    }
    addBackButton(layer, board);
    addButton(layer, { id: 'add', box: add, label: t('roads.addPack'), skin: 'go', onPress: () => this.askForFile() });
    if (this.entries.length === 0) layer.focus('add');
    this.own(shelfChanged.add((added) => void this.refresh(added)));
  }

  private addList(layer: Layer, area: Box, pager: Box): void {
    addGrid(layer, {
      id: 'packs',
      area,
      pager,
      cell: { width: area.width, height: CARD_HEIGHT },
      gap: 3,
      roomFor: ROOM_FOR,
      items: this.entries,
      idOf: ({ id }) => `pack-${id}`,
      draw: (entry, cell) => {
        const [card, options] = columns(cell, [REST, OPTIONS_WIDTH], 3);
        const showOptions = (): void => openOptions(entry, this.app, () => void this.startOver(entry));
        addCard(layer, entry, card, entry.pack ? () => void this.play(entry) : showOptions);
        const [label, spoken] = [t('roads.options'), `${t('roads.options')}: ${entry.title}`];
        addButton(layer, { id: `options-${entry.id}`, box: options, label, spoken, onPress: showOptions });
      },
    }).focus();
  }

  /** The knight in open country, before a road that is still under cloud. */
  private showNone(layer: Layer, area: Box): void {
    const [country, words] = rows(inset(area, 1, 1), [REST, 36], 4);
    const { x, y } = middle(country);
    layer.add(addEdge(this, country));
    const corner = [(ROOM.width - country.width) >> 1, (ROOM.height - country.height) >> 1] as const;
    layer.add(addGlimpse(this, 'kingdom:plain', corner, country));
    for (let step = -9; step <= 9; step++)
      layer.icon(x + step * 12, y + 10 + Math.round(14 * Math.sin(step / 2.9)), 'kingdom:path/stone');
    layer.icon(x - 124, y + 10, 'kingdom:stop/done');
    layer.sprite(x - 124, y + 9, 'people:knight/idle');
    layer.icon(x, y + 8, 'kingdom:errand/closed');
    layer.icon(x + 126, y + 6, 'kingdom:cover0');
    layer.label(words, this.trouble ?? t('roads.none'), { align: 'centre', valign: 'middle' });
  }

  private async refresh(added: string | undefined): Promise<void> {
    await this.prepare();
    if (this.sys.isActive()) this.scene.restart({ again: true, focusedId: added ? `pack-${added}` : 'add' });
  }

  private askForFile(): void {
    const form = new Form(t('roads.addPack'));
    const take = (...files: File[]): void => {
      form.close();
      void addFiles(new Map(files.map((file) => [file.name, file])), this.app);
    };
    form.paragraph(t('roads.addHow'));
    form.file('pack', t('storage.pickFile'), take, true);
    form.open();
  }

  private async startOver(entry: Entry): Promise<void> {
    if (await confirm(this, t('shell.replaceSave'))) await this.play(entry, true);
  }

  private async play({ id, kind }: Entry, startsOver = false): Promise<void> {
    const { app } = this;
    const { served } = app.levels;
    if (this.isOpening) return;
    this.isOpening = true;
    await (kind === 'served' && served ? app.playPack(served, startsOver) : playKept(id, app, startsOver));
    this.isOpening = false;
  }
}
