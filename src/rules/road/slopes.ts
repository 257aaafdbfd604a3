import { at } from '../common/lists';
import { TILE, type Slope } from './level';
import { CELL, SUB } from './space';

/** 45° up to the right. */
export const RISING: Slope = Array.from({ length: TILE + 1 }, (_, edge) => CELL - edge * SUB);

function depthAt(slope: Slope, across: number): number {
  const pixel = Math.min(TILE - 1, Math.floor(across / SUB));
  const [from, to] = [at(slope, pixel), at(slope, pixel + 1)];
  return from + Math.round(((to - from) * (across - pixel * SUB)) / SUB);
}

/** The highest that the slope in a cell is between two x. Infinity where the cell has nothing of it. */
export function slopeTop(slope: Slope, column: number, row: number, left: number, right: number): number {
  const [from, to] = [Math.max(0, left - column * CELL), Math.min(CELL, right - column * CELL)];
  let depth = Math.min(depthAt(slope, from), depthAt(slope, to));
  for (let edge = Math.ceil(from / SUB); edge * SUB < to; edge++) depth = Math.min(depth, at(slope, edge));
  return depth < CELL ? row * CELL + depth : Infinity;
}
