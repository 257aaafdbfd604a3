import type Phaser from 'phaser';
import { BEW } from '../../content/bew';
import { t } from '../../platform/language';
import { looks } from '../../platform/screen';
import { ROOM } from '../../platform/view';
import { byId, raceOf, typesChart } from '../../rules/bew';
import { addIcon, type Art } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { box, middle, type Box } from '../../ui/box';
import type { Button } from '../../ui/button';
import { Label } from '../../ui/label';
import type { Layer } from '../../ui/layer';
import { addPanel } from '../../ui/panel';
import { Figure } from './figure';
import { typeNames, type Collectable } from './words';

export type Mood = 'idle' | 'glad' | 'glum';

/** A card in its frame, 38 pixels square, centred on a point. */
export function addCard(scene: Phaser.Scene, x: number, y: number, id: string): Phaser.GameObjects.Container {
  const frame: Art = `bew-cards:frame/${byId(BEW.cards, id).kind}`;
  return scene.add.container(x, y, [addIcon(scene, 0, 0, artFor(`bew-cards:card/${id}`)), addIcon(scene, 0, 0, frame)]);
}

/** A bew or a card at full size, standing on a point. */
export function addLarge(
  scene: Phaser.Scene,
  x: number,
  y: number,
  { kind, id }: Collectable,
): Phaser.GameObjects.Container {
  return kind === 'bew' ? new Figure(scene, x, y, id) : addCard(scene, x, y - 23, id);
}

/** Puts an icon on a button, so that it sinks with it. */
export function badge({ face }: Pick<Button, 'face'>, x: number, y: number, art: Art): Phaser.GameObjects.Sprite {
  const icon = addIcon(face.scene, x, y, art);
  face.add(icon);
  return icon;
}

/** A bew's place in the queue, in its tile's corner. */
export function addPlaceNumber({ face }: Pick<Button, 'face'>, tile: Box, slot: number): void {
  face.add(new Label(face.scene, box(tile.x + 4, tile.y + 1, 10, 13), String(slot + 1), { outlined: true }));
}

/** A column of arrows that starts at a point: up for a count over 0, and down for one under. */
export function addArrows(button: Pick<Button, 'face'>, x: number, y: number, arrows: number): void {
  for (let row = 0; row < Math.abs(arrows); row++)
    badge(button, x, y + row * 8, `bew-cards:grid/${arrows > 0 ? 'effective' : 'ineffective'}`);
}

/** Bews in a row across the middle of the cloth, each on its base. */
export function addLineUp(layer: Layer, bewIds: readonly string[], y: number, facing: 1 | -1 = 1): Figure[] {
  return bewIds.map((bewId, place) => {
    const x = ROOM.centreX + (2 * place - bewIds.length + 1) * 32;
    layer.icon(x, y, 'bew-cards:base');
    return layer.add(new Figure(layer.scene, x, y, bewId, facing));
  });
}

export function hop(target: Phaser.GameObjects.Container | Phaser.GameObjects.Sprite, repeat = 0, delay = 0): void {
  if (looks.reducedMotion) return;
  const jump = { y: target.y - 7, duration: 130, ease: 'Quad.easeOut', yoyo: true, repeatDelay: 420 };
  target.scene.tweens.add({ targets: target, ...jump, repeat, delay });
}

/** The types that a bew hits harder and softer: two rows, each of icons over their names. */
export function addTypeGuide(layer: Layer, area: Box, bewId: string): void {
  const chart = typesChart(raceOf(bewId, BEW).types, BEW);
  (['effective', 'ineffective'] as const).forEach((list, row) => {
    const top = area.y + row * Math.floor(area.height / 2);
    const opposite = chart[row === 0 ? 'ineffective' : 'effective'];
    layer.icon(area.x + 6, top + 6, `bew-cards:grid/${list}`);
    const title = t(row === 0 ? 'bew.strongOn' : 'bew.weakOn');
    const types = chart[list].filter((type) => !opposite.includes(type));
    const style = { size: 'small', outlined: true } as const;
    const { x, width } = layer.label(box(area.x + 12, top + 1, area.width - 12, 11), title, style);
    types.forEach((type, place) => layer.icon(x + width + 8 + place * 12, top + 6, `bew-cards:type/${type}`));
    const names = box(area.x + 2, top + 13, area.width - 2, Math.floor(area.height / 2) - 13);
    layer.label(names, typeNames(types, ', '), { ...style, colour: row === 0 ? 'lime' : 'salmon' });
  });
}

/** A tag on a button: a price, locked if it is more than `funds`, or a word in its place. */
export function addPrice(
  button: Pick<Button, 'face'>,
  area: Box,
  price: number | string,
  funds: number,
  money: Art = 'bew-cards:rewb',
): void {
  const { scene } = button.face;
  const isPrice = typeof price === 'number';
  const isDear = isPrice && price > funds;
  const words = box(area.x + 18, area.y + 1, area.width - (isDear ? 32 : 22), area.height - 2);
  const colour = isDear ? 'salmon' : isPrice ? 'gold' : 'lime';
  button.face.add([
    addPanel(scene, area, 'darkSlot'),
    new Label(scene, words, String(price), { outlined: true, colour, align: 'centre', valign: 'middle' }),
  ]);
  badge(button, area.x + 10, middle(area).y, isPrice ? money : 'ui:tick');
  if (isDear) badge(button, area.x + area.width - 9, middle(area).y, 'ui:lock');
}
