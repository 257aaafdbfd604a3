import { CELL, SUB } from '../../../../src/rules/road/space';
import { roadFrom, type Sketch, type Walk } from '../road-from';

export const LETTERS = {
  G: 'Goose',
  M: 'Magpie',
  N: 'Nest',
  $: 'TaxCollector',
  p: 'Pickpocket',
  w: 'BroomWitch',
  g: 'Ghost',
  Y: 'PiggyBank',
  A: 'Apprentice',
  b: 'Baker',
  I: 'Gate',
  x: 'Crate',
};

export const folkRoad = (picture: string, sketch: Sketch = {}) => roadFrom(picture, { letters: LETTERS, ...sketch });

/** From the knight to someone, across, in pixels. */
export const gap = (road: Walk, kind: string) => Math.abs(road.actor(kind).x - road.body.x) / SUB;

export const isIn = (road: Walk, kind: string, mode: string) => () => road.actor(kind).mode === mode;

export const eventsOf = (road: Walk, type: string) => road.events.filter((event) => event.type === type);

/** Lets the knight fall on someone from two tiles above the head. */
export function dropOn(road: Walk, kind: string) {
  const { x, y } = road.actor(kind);
  Object.assign(road.body, { x, y: y - 3 * CELL, vx: 0, vy: 0, grounded: false, coyoteTicks: 0 });
  return road;
}
