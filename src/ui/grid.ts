import { t } from '../platform/language';
import { box, type Box } from './box';
import { addButton, BUTTON_HEIGHT } from './button';
import { planGrid, type GridShape } from './grid-plan';
import { announce } from './html/announce';
import { Label } from './label';
import type { Layer } from './layer';
import { columns, REST } from './layout';

export interface GridOptions<Item> extends GridShape {
  /** Its arrows are `ID-before` and `ID-after`, and its layer remembers its place under this name. */
  id: string;
  items: readonly Item[];
  /** The id of the item's control, so that `Layer.focus` can turn to its page. */
  idOf?: (item: Item) => string;
  draw: (item: Item, cell: Box, index: number) => void;
  /** The cells are sized for at least this many items, so that they stay as they are while a short list changes. */
  roomFor?: number;
  /** For each cell that is left over. */
  drawEmpty?: (cell: Box) => void;
  /** After each page's items. What it adds to the layer goes when the page is turned. */
  onPage?: (shown: readonly Item[]) => void;
  /** The index of the item to open on, unless a place is remembered. */
  startAt?: number;
  /** Where the arrows and the page's number go, on parchment. Otherwise they take the area's two sides. */
  pager?: Box;
}

export interface Grid {
  isPaged: boolean;
  /** Gives the focus to the item that last had it, or else to the one that the page was opened on. */
  focus(): void;
}

const ARROW = BUTTON_HEIGHT;
/** A side arrow this tall has room for the page's number. */
const NUMBERED = 40;

/**
 * Shows any number of items, a page at a time. The arrows come only when there is a second page, and go round.
 * The place is kept when the layer is cleared and when its scene is rebuilt. A list is a grid with cells as wide as it.
 */
export function addGrid<Item>(layer: Layer, options: GridOptions<Item>): Grid {
  const { id, items, idOf, area, pager } = options;
  const count = Math.max(items.length, options.roomFor ?? 0);
  const isPaged = planGrid(options, count).length < items.length;
  const [before, between, after] = columns(pager ?? area, [ARROW, REST, ARROW], 2);
  const cells = planGrid({ ...options, area: isPaged && !pager ? between : area }, count);
  const pages = Math.ceil(items.length / cells.length);
  const place = (): number => Math.max(0, Math.min(layer.places.get(id) ?? options.startAt ?? 0, items.length - 1));
  const pageOf = (index: number): number => Math.floor(index / cells.length);
  let page = pageOf(place());
  let number: Label | undefined;

  const redraw = layer.part(() => {
    const first = page * cells.length;
    const shown = items.slice(first, first + cells.length);
    cells.forEach((cell, index) =>
      index < shown.length ? options.draw(shown[index] as Item, cell, first + index) : options.drawEmpty?.(cell),
    );
    options.onPage?.(shown);
  });
  const showNumber = (): unknown => number?.setWords(pager || pages < 10 ? `${page + 1}/${pages}` : `${page + 1}`);
  const turnTo = (index: number): void => {
    layer.places.set(id, index);
    if (pageOf(index) === page) return;
    page = pageOf(index);
    redraw();
    showNumber();
  };
  layer.onFocusWanted((controlId) => {
    const index = items.findIndex((item) => idOf?.(item) === controlId);
    if (index >= 0) turnTo(index);
  });

  const addArrow = (step: -1 | 1, arrow: Box): void => {
    const { face } = addButton(layer, {
      id: `${id}-${step < 0 ? 'before' : 'after'}`,
      box: arrow,
      icon: step < 0 ? 'ui:arrow/left' : 'ui:arrow/right',
      spoken: t(step < 0 ? 'shell.pageBefore' : 'shell.pageAfter'),
      sound: 'open',
      repeats: true,
      onPress: () => {
        const next = (page + step + pages) % pages;
        announce(t('shell.page', { page: next + 1, pages }));
        turnTo(next * cells.length);
      },
    });
    if (step < 0 || pager || arrow.height < NUMBERED) return;
    const foot = box(arrow.x, arrow.y + arrow.height - 16, ARROW, 12);
    face.add((number = new Label(layer.scene, foot, '', { size: 'small', outlined: true, align: 'centre' })));
  };
  if (isPaged) {
    // After the items, so that the focus starts on one of them.
    addArrow(-1, before);
    addArrow(1, after);
    if (pager) number = layer.label(between, '', { align: 'centre', valign: 'middle' });
    showNumber();
  }

  return {
    isPaged,
    focus: () => {
      const item = items[place()];
      if (item !== undefined) layer.focus(idOf?.(item));
    },
  };
}
