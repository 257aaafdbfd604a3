import { CLASSES } from '../../../../src/rules/road/classes';
import { TILE, type Placed } from '../../../../src/rules/road/level';
import { groundOf } from '../../../../src/rules/road/road';
import { isGateOpen, type Gate } from '../../../../src/rules/road/things/gate';
import { levelFrom, Walk, type Sketch } from '../road-from';

const LETTERS = {
  s: 'Switch',
  t: 'Switch',
  G: 'Gate',
  k: 'Key',
  D: 'Door',
  E: 'Door',
  R: 'Room',
  h: 'Hazard',
  L: 'Platform',
  r: 'Rail',
  U: 'Updraft',
  b: 'Bridge',
  a: 'Talker',
  N: 'Trainer',
};
const LINKS = ['target', 'to', 'rail'];

/** By letter: an object's properties, with links as letters. `tiles` stretches it right and up, and `line` is a rail's. */
export type Works = Record<string, Record<string, unknown>>;

/** A level of switches and the like. A gate reaches the sky unless it is given its `tiles`. */
export function worksLevel(picture: string, works: Works = {}, sketch: Sketch = {}) {
  const rows = picture.trim().split(/\s+/);
  const edit = (level) => {
    const headroom = level.height - rows.length - (rows.length === 1 ? 1 : 0);
    const letterOf = ({ x, y }: Placed) => rows[y / TILE - headroom][x / TILE];
    const letters = level.placed.map(letterOf);
    level.placed.forEach((placed: Placed, place: number) => {
      const { tiles, line, ...own } = works[letters[place]] ?? {};
      const [across, up] = tiles ?? [1, placed.kind === 'Gate' ? placed.y / TILE + 1 : 1];
      for (const name of LINKS) if (name in own) own[name] = letters.indexOf(own[name]) + 1;
      Object.assign(
        placed,
        { width: across * TILE, height: up * TILE, y: placed.y - (up - 1) * TILE },
        line && { line },
      );
      placed.properties = CLASSES[placed.kind].parse(own);
    });
  };
  return levelFrom(picture, { ...sketch, letters: { ...LETTERS, ...sketch.letters }, edit });
}

export const worksFrom = (picture: string, works: Works = {}, sketch: Sketch = {}) =>
  new Walk(worksLevel(picture, works, sketch), sketch);

export const placedOf = (road: Walk, kind: string) => road.level.placed.find((placed) => placed.kind === kind)!;
export const groundIn = (road: Walk) => groundOf(road.state, road.level);
export const isOpen = (road: Walk) => isGateOpen(placedOf(road, 'Gate') as Gate, groundIn(road));

/** Runs until his middle is at the middle of a column, and stops there. */
export function walkTo(road: Walk, column: number) {
  const x = (column + 0.5) * TILE;
  const way = Math.sign(x - road.x);
  road.until(way > 0 ? 'right' : 'left', () => (road.x - x) * way >= -4);
  return road.wait(10);
}
