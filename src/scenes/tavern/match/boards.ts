import { t } from '../../../platform/language';
import { bewAt, Step, type BattleView, type BewView, type Side, type Stat } from '../../../rules/bew';
import { Bar } from '../../../ui/bar';
import { box, inset, type Box } from '../../../ui/box';
import { BUTTON_HEIGHT } from '../../../ui/button';
import type { ColourName } from '../../../ui/colours';
import type { Layer } from '../../../ui/layer';
import { columns, REST } from '../../../ui/layout';
import { bands, LEFT, RIGHT, WIDTH } from '../parts/layout';
import { statArt } from '../../../views/bew/art-names';
import { addCard } from '../../../views/bew/pictures';
import { bewName } from '../../../views/bew/words';
import type { Line } from './narration';

const PLATE = { width: 190, height: 52 };
const PORTRAIT = 42;
/** Each stat, and how far along the plate it stands. */
const SHOWN_STATS: [Stat, number][] = [
  ['atk', -1],
  ['spd', 27],
  ['acc', 55],
  ['def', 85],
  ['crit', 111],
];
const CAPTION_HEIGHT = 42;

export function lifeColour({ life, stats }: BewView): ColourName {
  return life * 4 <= stats.rst ? 'red' : life * 2 <= stats.rst ? 'amber' : 'green';
}

export function plateBox(side: Side): Box {
  return { x: side === 0 ? LEFT : RIGHT - PLATE.width, y: bands().body.y, ...PLATE };
}

export function portraitPoint(side: Side): { x: number; y: number } {
  const { x, y, width, height } = plateBox(side);
  return { x: side === 0 ? x + 25 : x + width - 25, y: y + height - 5 };
}

/** The figures of a side's foremost bew. A stat that has moved is coloured, and has an arrow. */
export function drawPlate(layer: Layer, view: BattleView, side: Side): void {
  const { onField, queue } = view.sides[side];
  const bew = bewAt(view, { side, slot: onField ?? queue[0] ?? 0 });
  const plate = plateBox(side);
  const { x, y, width } = box(plate.x + (side === 0 ? PORTRAIT + 5 : 7), plate.y + 5, plate.width - PORTRAIT - 12, 0);
  layer.label(box(x, y, 70, 13), bewName(bew.bewId), { outlined: true });
  bew.types.forEach((type, place) => layer.icon(x + width - 36 + place * 13, y + 7, `bew-cards:type/${type}`));
  layer.icon(x + width - 7, y + 7, `bews:temper/${bew.personality}`);
  if (bew.counter) layer.icon(x + width - 54, y + 7, `bew-cards:marker/${bew.counter}`);

  layer.add(new Bar(layer.scene, box(x, y + 17, width - 42, 8), lifeColour(bew), bew.life / bew.stats.rst));
  layer.label(box(x + width - 41, y + 15, 41, 11), `${bew.life}/${bew.stats.rst}`, {
    size: 'small',
    outlined: true,
    align: 'right',
  });
  SHOWN_STATS.forEach(([stat, along]) => {
    const left = x + along;
    const moved = Math.sign(bew.stats[stat] - bew.original_status[stat]);
    layer.icon(left + 5, y + 35, statArt(stat));
    const colour = moved > 0 ? 'lime' : moved < 0 ? 'salmon' : 'white';
    const figure = `${bew.stats[stat]}${moved > 0 ? '↑' : moved < 0 ? '↓' : ''}`;
    layer.label(box(left + 10, y + 30, 26, 11), figure, { size: 'small', outlined: true, colour });
  });
}

/** The phase or, during the turns, the turn and its three steps. */
export function drawClock(layer: Layer, area: Box, { phase, step, turn }: BattleView): void {
  const style = { outlined: true, align: 'centre', valign: 'middle' } as const;
  layer.panel(area, 'dark');
  if (!step) return void layer.label(inset(area, 6, 3), t(`bew.phase.${phase}`), { ...style, colour: 'gold' });
  layer.label(box(area.x + 5, area.y + 3, 54, 17), t('bew.turn', { turn }), { ...style, colour: 'gold' });
  const pitch = Math.floor((area.width - 64) / Step.options.length);
  Step.options.forEach((name, place) => {
    const tab = box(area.x + 60 + place * pitch, area.y + 4, pitch, 16);
    if (name === step) layer.panel(tab, 'slot');
    const look = name === step ? { outlined: false } : ({ colour: 'grey' } as const);
    layer.label(inset(tab, 1), t(`bew.step.${name}`), { ...style, size: 'small', ...look });
  });
}

function captionRow(): [caption: Box, button: Box] {
  const { footer } = bands();
  const row = box(LEFT, footer.y + footer.height - CAPTION_HEIGHT, WIDTH, CAPTION_HEIGHT);
  return columns(row, [REST, BUTTON_HEIGHT], 1);
}

export function logButtonBox(): Box {
  return captionRow()[1];
}

export function drawCaption(layer: Layer, { title, why = '', icon = 'bew-cards:tool/duel', card }: Line): void {
  const [area] = captionRow();
  const picture = { x: area.x + 22, y: area.y + CAPTION_HEIGHT / 2 };
  layer.clear();
  layer.panel(area, 'bubble');
  if (card) layer.add(addCard(layer.scene, picture.x, picture.y, card));
  else {
    layer.panel(box(picture.x - 17, picture.y - 17, 34, 34), 'slot');
    layer.icon(picture.x, picture.y, icon);
  }
  layer.label(box(area.x + 46, area.y + 3, area.width - 50, 14), title, { colour: 'darkBlue' });
  layer.label(box(area.x + 46, area.y + 17, area.width - 50, 22), why);
}
