import { t } from '../platform/language';
import { ROOM } from '../platform/view';
import { box, centred, inset, type Box, type Size } from './box';
import { addButton, BUTTON_HEIGHT } from './button';
import type { Layer } from './layer';
import { across, atMost, REST, rows, usable } from './layout';

/** A board as large as the view shows whole with its heading, and no larger than `most`. */
export function boardArea(most: Partial<Size> = {}): Box {
  const [, area] = rows(usable(6, 1), [10, REST]);
  return atMost(area, most);
}

/** What a board holds: its contents, under the heading or under its tabs, and the row of its back button. */
export function boardParts(board: Box, hasTabs = false): { body: Box; foot: Box } {
  const [, body, foot] = rows(inset(board, 12, 10), [hasTabs ? 29 : 5, REST, BUTTON_HEIGHT], 4);
  return { body, foot };
}

export function addHeading(layer: Layer, words: string, y: number, width = 150): void {
  const ribbon = centred(ROOM.centreX, y, width, 22);
  layer.panel(ribbon, 'ribbon');
  layer.label(inset(ribbon, 4, 2), words, { size: 'title', outlined: true, align: 'centre' });
}

/** A sheet of parchment under a ribbon. */
export function addBoard(layer: Layer, area: Box, heading: string, headingWidth?: number): void {
  layer.panel(area);
  addHeading(layer, heading, area.y - 9, headingWidth);
}

/** In the board's bottom left corner. */
export function addBackButton(layer: Layer, area: Box, label = t('shell.back')): void {
  const corner = box(area.x + 12, area.y + area.height - 34, 100, BUTTON_HEIGHT);
  addButton(layer, { id: 'back', box: corner, label, sound: 'back', onPress: layer.options.onBack });
}

/** A row of tabs across the top of a board. */
export function addTabs<Tab extends string>(
  layer: Layer,
  area: Box,
  tabs: readonly (readonly [Tab, string])[],
  open: Tab,
  onOpen: (tab: Tab) => void,
): void {
  const row = box(area.x + 12, area.y + 15, area.width - 24, BUTTON_HEIGHT);
  across(row, tabs, 2).forEach(([[tab, label], place]) => {
    const { control } = addButton(layer, {
      id: `tab-${tab}`,
      box: place,
      label,
      skin: tab === open ? 'go' : 'plain',
      sound: 'tick',
      onPress: () => onOpen(tab),
    });
    control.element.setAttribute('aria-pressed', String(tab === open));
  });
}
