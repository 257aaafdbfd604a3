import { z } from 'zod';
import { TILE, type Placed } from './level';

export const TICKS_A_SECOND = 60;
/** Sub-pixels in a pixel. Every place and speed on the road is a whole number of them. */
export const SUB = 240;
export const CELL = TILE * SUB;
/** Tiles a second to sub-pixels a tick. */
export const SPEED_UNIT = CELL / TICKS_A_SECOND;

export const Point = z.strictObject({ x: z.int(), y: z.int() });
export type Point = z.infer<typeof Point>;

export const Facing = z.literal([-1, 1]);
export type Facing = z.infer<typeof Facing>;

/** `right` and `bottom` lie just outside it. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** In pixels. */
export interface Size {
  width: number;
  height: number;
}

export function cellOf(subPixels: number): number {
  return Math.floor(subPixels / CELL);
}

/** The room taken by something whose feet are at a point. */
export function standing({ x, y }: Point, { width, height }: Size): Area {
  return { left: x - (width * SUB) / 2, right: x + (width * SUB) / 2, top: y - height * SUB, bottom: y };
}

/** A square about a point. */
export function around({ x, y }: Point, pixels: number): Area {
  return { left: x - pixels * SUB, right: x + pixels * SUB, top: y - pixels * SUB, bottom: y + pixels * SUB };
}

/** Feet on its bottom edge are in it, and feet on its top edge are not. */
export function holdsFeet({ left, right, top, bottom }: Area, { x, y }: Point): boolean {
  return x >= left && x < right && y > top && y <= bottom;
}

export function overlaps(a: Area, b: Area): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function areaOf({ x, y, width, height }: Placed<unknown>): Area {
  return { left: x * SUB, top: y * SUB, right: (x + width) * SUB, bottom: (y + height) * SUB };
}

export function feetOf({ x, y, width, height }: Placed<unknown>): Point {
  return { x: x * SUB + (width * SUB) / 2, y: (y + height) * SUB };
}

export function centreOf({ x, y, width, height }: Placed<unknown>): Point {
  return { x: x * SUB + (width * SUB) / 2, y: y * SUB + (height * SUB) / 2 };
}

export function isWithin(a: Point, b: Point, acrossPixels: number, downPixels: number): boolean {
  return Math.abs(a.x - b.x) <= acrossPixels * SUB && Math.abs(a.y - b.y) <= downPixels * SUB;
}

export function towards(from: Point, to: Point): Facing {
  return to.x < from.x ? -1 : 1;
}

export function opposite(facing: Facing): Facing {
  return facing === 1 ? -1 : 1;
}

export function approach(value: number, goal: number, step: number): number {
  return value < goal ? Math.min(goal, value + step) : Math.max(goal, value - step);
}

export function pointOf({ x, y }: Point): Point {
  return { x, y };
}
