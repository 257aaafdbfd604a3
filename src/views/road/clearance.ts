// Words keep off the knight: they move aside where he stands, and thin out where he jumps through them.
import type Phaser from 'phaser';
import { overlap, type Box, type Point } from '../../tiled/box';

const FIGURE = { width: 24, height: 30 };
const GAP = 4;
const SEE_THROUGH = 0.3;

/** The room that he is drawn in, with his plume and his sword. */
export function figureAt({ x, y }: Point): Box {
  return { x: x - FIGURE.width / 2, y: y - FIGURE.height, ...FIGURE };
}

/** From the view's top left. */
export function knightOnScreen({ cameras: { main } }: Phaser.Scene, { x, y }: Point): Box {
  return figureAt({ x: x - main.scrollX, y: y - main.scrollY });
}

/** The top for a box that would cover him: over his head if that is not above `highest`, else under his feet. */
export function topClearOf(wanted: Box, figure: Box, highest: number): number {
  if (!overlap(wanted, figure)) return wanted.y;
  const over = figure.y - GAP - wanted.height;
  return over >= highest ? over : figure.y + figure.height + GAP;
}

export function alphaOver(area: Box, figure: Box): number {
  return overlap(area, figure) ? SEE_THROUGH : 1;
}
