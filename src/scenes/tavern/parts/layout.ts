import { t } from '../../../platform/language';
import { view } from '../../../platform/screen';
import { ROOM, SAFE } from '../../../platform/view';
import { clamp } from '../../../rules/common/lists';
import type { Art } from '../../../ui/art';
import { box, inset, type Box } from '../../../ui/box';
import { addButton, BUTTON_HEIGHT, type ButtonOptions } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import type { Layer } from '../../../ui/layer';
import { across, columns, REST, rows, usable } from '../../../ui/layout';
import type { TavernScreen } from '../screen';

export const LEFT = SAFE.x + 4;
export const WIDTH = SAFE.width - 8;
export const RIGHT = LEFT + WIDTH;
const BODY_HEIGHT = 156;
const MOST_SPARE = 33;
const DETAIL = { least: 50, most: 66 };
const WIDEST_TITLE = 300;
const PAUSE_BUTTON = 32;
const WALLET_WIDTH = 92;

/** For a screen that is played on the painted table. The bands spread out a little when the view is taller. */
export function bands(): { header: Box; body: Box; footer: Box } {
  const spare = Math.min(MOST_SPARE, (view.height - SAFE.height) / 2);
  const bottom = SAFE.y + SAFE.height - 2 + spare;
  return {
    header: box(LEFT, SAFE.y + 4 - spare, Math.min(RIGHT, view.right - PAUSE_BUTTON) - LEFT, BUTTON_HEIGHT),
    body: box(LEFT, SAFE.y + 30 - Math.ceil(spare / 2), WIDTH, BODY_HEIGHT),
    footer: box(LEFT, bottom - BUTTON_HEIGHT - Math.floor(spare / 3), WIDTH, BUTTON_HEIGHT),
  };
}

/** For a screen that lies over the room. It takes the whole view. */
export function wholeBands(): { header: Box; body: Box; detail: Box } {
  const detailHeight = Math.min(DETAIL.most, DETAIL.least + (view.height - SAFE.height) / 2);
  const [, top, body, detail] = rows(usable(4, 2), [0, BUTTON_HEIGHT, REST, detailHeight], 2);
  const [header] = columns(top, [REST, BUTTON_HEIGHT], 4);
  return { header, body, detail };
}

/** The box at the right end of the header. */
export function headerEnd(width: number, fromEnd = 0): Box {
  const { header } = wholeBands();
  return box(header.x + header.width - width - fromEnd, header.y, width, header.height);
}

export function addRibbon(layer: Layer, area: Box, title: string): void {
  layer.panel(area, 'ribbon');
  layer.label(inset(area, 6, 2), title, { size: 'title', outlined: true, align: 'centre', valign: 'middle' });
}

export function addBack(layer: Layer, id = 'back'): void {
  addButton(layer, {
    id,
    box: { ...wholeBands().header, width: 28 },
    icon: 'ui:arrow/left',
    spoken: t('shell.back'),
    sound: 'back',
    onPress: layer.options.onBack,
  });
}

/** Between the way back and the `kept` pixels at the header's right. */
export function titleBox(kept: number): Box {
  const [, room] = columns(wholeBands().header, [28, REST, kept], 4);
  const width = Math.min(room.width, WIDEST_TITLE);
  return { ...room, x: clamp(ROOM.centreX - width / 2, room.x, room.x + room.width - width), width };
}

/** A way back and a title, leaving `kept` pixels free on the right. */
export function addHeader(layer: Layer, title: string, kept = WALLET_WIDTH, backId = 'back'): void {
  addBack(layer, backId);
  addRibbon(layer, titleBox(kept), title);
}

export function addWallet(layer: Layer, { tavern }: TavernScreen): void {
  const area = headerEnd(WALLET_WIDTH);
  layer.panel(area, 'dark');
  [['rewb', tavern.rewbs] as const, ['exp', tavern.exp] as const].forEach(([icon, amount], place) => {
    const left = area.x + 6 + place * 42;
    layer.icon(left + 6, area.y + 12, `bew-cards:${icon}`);
    layer.label(box(left + 14, area.y + 4, 27, 15), String(amount), { outlined: true, valign: 'middle' });
  });
}

/** One line of news, just above the footer. */
export function addNews(layer: Layer, icon: Art, words: string): void {
  const area = box(LEFT, bands().footer.y - 27, WIDTH, 24);
  const style = { outlined: true, colour: 'gold', align: 'centre', valign: 'middle' } as const;
  layer.panel(area, 'dark');
  const label = layer.label(box(area.x + 26, area.y + 4, WIDTH - 32, 15), words, style);
  layer.icon(label.x - 11, area.y + 12, icon);
  announce(words);
}

/** A row of equal buttons at the foot of the screen. */
export function addFooter(layer: Layer, buttons: Omit<ButtonOptions, 'box'>[]): void {
  for (const [button, area] of across(bands().footer, buttons, 4, 124)) addButton(layer, { ...button, box: area });
}
