import { t } from '../../../platform/language';
import { view } from '../../../platform/screen';
import { ROOM } from '../../../platform/view';
import type { Child } from '../../../rules/table';
import { addSprite } from '../../../ui/art';
import { box, type Box, inset } from '../../../ui/box';
import { BUTTON_HEIGHT } from '../../../ui/button';
import { COLOURS } from '../../../ui/colours';
import type { Layer } from '../../../ui/layer';
import { cut, lettered } from '../../../ui/lettering';
import { fitName } from '../../../views/battle/words';
import type { GameScene } from '../../../views/scene/game-scene';
import type { TableScreen } from '../screen';
import { childName } from '../names';
import { childArt } from '../words';

/** Where the children's waists, and what stands on the table, meet it. */
export const LEVELS = { waist: 180, cloth: 202, card: 208 } as const;
const TABLE_FOOT = 264;
const ROW_WIDTH = 392;
const WIDEST_SEAT = 88;

export interface Seat {
  child: Child;
  x: number;
  /** In front of the table, under the child. */
  card: Box;
}

function addSpotlight(scene: GameScene, x: number): void {
  const beam = scene.add.graphics().fillStyle(COLOURS.gold, 0.2);
  for (const reach of [30, 20]) beam.fillTriangle(x, -80, x - reach, LEVELS.waist, x + reach, LEVELS.waist);
}

/** The room, with these children behind its table. */
export function layTable(screen: TableScreen, children: readonly Child[], cardHeight: number, glad = false): Seat[] {
  const { scene } = screen;
  const pitch = Math.min(WIDEST_SEAT, Math.floor(ROW_WIDTH / children.length));
  addSprite(scene, ROOM.centreX, ROOM.height, 'table:room');
  // The room goes dark round those who are being cheered, so that their medals stand out.
  if (glad) scene.add.rectangle(0, 0, ROOM.width, ROOM.height, COLOURS.night, 0.72).setOrigin(0);
  const seats = children.map((child, index) => {
    const x = ROOM.centreX + Math.round((index - (children.length - 1) / 2) * pitch);
    if (glad) addSpotlight(scene, x);
    const figure = addSprite(scene, x, LEVELS.waist, childArt(child, glad ? 'glad' : 'child'));
    const [delay, dip] = [(glad ? 260 : 700) + index * 37, glad ? 2 : 1];
    const bob = (): unknown => figure.setY(figure.y === LEVELS.waist ? LEVELS.waist + dip : LEVELS.waist);
    if (!screen.flair.gentle) scene.time.addEvent({ delay, loop: true, callback: bob });
    return { child, x, card: box(x - Math.floor(pitch / 2) + 1, LEVELS.card, pitch - 2, cardHeight) };
  });
  addSprite(scene, ROOM.centreX, TABLE_FOOT, 'table:table');
  return seats;
}

export function addNameCard(screen: TableScreen, layer: Layer, { child, card }: Seat): void {
  const style = { outlined: true, colour: child.colour, align: 'centre', valign: 'middle' } as const;
  layer.panel(card, 'dark');
  fitName(layer.label(box(card.x + 3, card.y + 3, card.width - 6, 15), '', style), childName(screen.group, child));
}

/** The group's name and its sitting, in the top left corner. */
export function addGroupSign({ group }: TableScreen, layer: Layer): void {
  const sign = box(view.left + 4, view.top + 4, 150, BUTTON_HEIGHT + 6);
  const words = inset(sign, 7, 3);
  const number = group.currentSession?.number;
  layer.panel(sign, 'dark');
  fitName(
    layer.label({ ...words, height: 15 }, '', { outlined: true, colour: 'gold' }),
    cut(lettered(group.name), 24) || t('table.column.group'),
  );
  layer.label(
    { ...words, y: words.y + 13, height: 10 },
    number ? t('table.sitting', { number }) : t('table.sittings', { count: group.sessions }),
    { size: 'small', colour: 'cream' },
  );
}
