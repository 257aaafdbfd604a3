import { t } from '../../platform/language';
import { box, type Box, cell } from '../../ui/box';
import type { Page } from './binder';

const ARROW = 22;
const GAP = 2;
const COLUMNS = 6;

/** Shows a long list six across, a few rows at a time, between two arrows. It remembers where it was. */
export class Shelf {
  private leaf = 0;

  constructor(
    private readonly first: Box,
    private readonly rows = 1,
  ) {}

  /** Adds the arrows after the items, so that the focus starts on an item. */
  draw<Item>(page: Page, items: readonly Item[], drawItem: (item: Item, area: Box) => void): void {
    const { first, rows } = this;
    const size = rows * COLUMNS;
    const leaves = Math.max(1, Math.ceil(items.length / size));
    this.leaf = Math.min(this.leaf, leaves - 1);
    const shown = items.slice(this.leaf * size, (this.leaf + 1) * size);
    for (let index = 0; index < size; index++) {
      const [item, area] = [shown[index], cell(first, index, COLUMNS, GAP)];
      if (item === undefined) page.layer.panel(area, 'darkSlot').setAlpha(0.3);
      else drawItem(item, area);
    }
    if (leaves > 1) for (const step of [-1, 1]) this.addArrow(page, step, leaves);
  }

  private addArrow(page: Page, step: number, leaves: number): void {
    const { first, rows } = this;
    const x = step < 0 ? first.x - GAP - ARROW : first.x + COLUMNS * (first.width + GAP);
    page.button({
      id: step < 0 ? 'before' : 'after',
      box: box(x, first.y, ARROW, rows * (first.height + GAP) - GAP),
      icon: step < 0 ? 'ui:arrow/left' : 'ui:arrow/right',
      spoken: t(step < 0 ? 'courtyard.pageBefore' : 'courtyard.pageAfter'),
      sound: 'open',
      repeats: true,
      onPress: () => {
        this.leaf = (this.leaf + step + leaves) % leaves;
        page.redraw(t('courtyard.page', { page: this.leaf + 1, pages: leaves }));
      },
    });
  }
}
