import { grid } from '../lib/grid';
import { RAMPS } from '../lib/palette';
import type { Sheet } from '../lib/sheet';

export const QUALITIES = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];

/** Each quality paints a 22×22 sheet; the icon is a grid of at most 12×12. */
export type Recipe = Record<Quality, (sheet: Sheet) => Sheet> & { icon: string };

const { amber, gold, earth, night } = RAMPS;
export const GOLDEN = [amber[1], amber[2], amber[3], gold[3], gold[4]];
export const BURNT = [night[0], earth[0], earth[1], earth[2], earth[2]];
export const STRAWBERRY = grid('.LlL. rRrrq rwrGq .rrq. ..q..');

/** The letters a, f, j, t and u are the crust's ramp, darkest first. */
export function baked(text: string): Sheet {
  return grid(text, { a: amber[0], f: amber[1], j: amber[2], t: amber[3], u: amber[4] });
}

/** Paints a grid in the middle, with its last row just above `ground`. */
export function serve(text: string, ground = 21): (sheet: Sheet) => Sheet {
  const picture = baked(text);
  return (sheet: Sheet) => sheet.stamp(picture, (sheet.w - picture.w) >> 1, ground - picture.h);
}
