import { t } from '../../../platform/language';
import { view } from '../../../platform/screen';
import { ROOM, SAFE } from '../../../platform/view';
import type { Art } from '../../../ui/art';
import { box, centred, inset, type Box } from '../../../ui/box';
import { addButton, BUTTON_HEIGHT, type ButtonOptions } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import type { Layer } from '../../../ui/layer';
import type { TavernScreen } from '../screen';

export const LEFT = SAFE.x + 4;
export const WIDTH = SAFE.width - 8;
export const RIGHT = LEFT + WIDTH;
const BODY_HEIGHT = 156;
const MOST_SPARE = 33;
const MOST_DETAIL = 72;
const PAUSE_BUTTON = 32;
const WALLET_WIDTH = 92;

/** The bands that the screens share. They spread out when the view is taller than the least. */
export function bands(): { header: Box; body: Box; detail: Box; footer: Box } {
  const spare = Math.min(MOST_SPARE, (view.height - SAFE.height) / 2);
  const bottom = SAFE.y + SAFE.height - 2 + spare;
  const body = box(LEFT, SAFE.y + 30 - Math.ceil(spare / 2), WIDTH, BODY_HEIGHT);
  const detailTop = body.y + BODY_HEIGHT + 2 + Math.floor(spare / 4);
  return {
    header: box(LEFT, SAFE.y + 4 - spare, Math.min(RIGHT, view.right - PAUSE_BUTTON) - LEFT, BUTTON_HEIGHT),
    body,
    detail: box(LEFT, detailTop, WIDTH, Math.min(MOST_DETAIL, bottom - detailTop)),
    footer: box(LEFT, bottom - BUTTON_HEIGHT - Math.floor(spare / 3), WIDTH, BUTTON_HEIGHT),
  };
}

/** The box at the right end of the header. */
export function headerEnd(width: number, fromEnd = 0): Box {
  const { header } = bands();
  return box(header.x + header.width - width - fromEnd, header.y, width, header.height);
}

export function addRibbon(layer: Layer, area: Box, title: string): void {
  layer.panel(area, 'ribbon');
  layer.label(inset(area, 6, 2), title, { size: 'title', outlined: true, align: 'centre', valign: 'middle' });
}

/** A way back and a title, leaving `kept` pixels free on the right. */
export function addHeader(layer: Layer, title: string, kept = WALLET_WIDTH, backId = 'back'): void {
  const { header } = bands();
  addButton(layer, {
    id: backId,
    box: { ...header, width: 28 },
    icon: 'ui:arrow/left',
    spoken: t('shell.back'),
    sound: 'back',
    onPress: layer.options.onBack,
  });
  addRibbon(layer, box(header.x + 32, header.y, header.width - kept - 36, header.height), title);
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
  const { footer } = bands();
  const pitch = Math.min(128, Math.floor((WIDTH + 4) / buttons.length));
  const { x } = centred(ROOM.centreX, 0, pitch * buttons.length - 4, 0);
  buttons.forEach((button, place) =>
    addButton(layer, { ...button, box: { ...footer, x: x + place * pitch, width: pitch - 4 } }),
  );
}
