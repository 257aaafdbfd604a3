// Things that are part of the terrain: they write their cells into the road's changed ones.
import { TILE, type Level, type Placed } from '../level';
import { CELL, type Area } from '../space';

/** The whole cells nearest to an object's box, and at least one. */
export function cellArea({ x, y, width, height }: Placed<unknown>): Area {
  const left = Math.round(x / TILE);
  const top = Math.round(y / TILE);
  const right = Math.max(left + 1, Math.round((x + width) / TILE));
  const bottom = Math.max(top + 1, Math.round((y + height) / TILE));
  return { left: left * CELL, top: top * CELL, right: right * CELL, bottom: bottom * CELL };
}

export function topRow(placed: Placed<unknown>): Area {
  const area = cellArea(placed);
  return { ...area, bottom: area.top + CELL };
}

/** Visits the index of each cell of an area that is in the level. */
export function eachCell(level: Level, area: Area, visit: (index: number) => void): void {
  for (let row = Math.max(0, area.top / CELL); row < Math.min(level.height, area.bottom / CELL); row++) {
    for (let column = Math.max(0, area.left / CELL); column < Math.min(level.width, area.right / CELL); column++)
      visit(row * level.width + column);
  }
}

/** Without a code, the cells go back to what the map has there. */
export function writeCells(changed: Record<number, number>, level: Level, area: Area, code?: number): void {
  eachCell(level, area, (index) => (changed[index] = code ?? level.cells[index] ?? 0));
}
