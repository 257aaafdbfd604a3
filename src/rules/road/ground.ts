import { Terrain, type Level } from './level';
import { CELL, cellOf, type Area, type Point } from './space';

/** The terrain as it is now: the level's cells, and by index those that play has changed. */
export interface Ground {
  level: Level;
  changed: Readonly<Record<number, number>>;
  /** Places the moving platforms. A step of the knight takes them from where they were a tick before to here. */
  tick: number;
}

/** Codes of the cells that map objects write. A spring's is this plus the tiles that it throws. */
export const Block = { crumble: 16, crate: 17, spring: 32 } as const;

/** The sides of a level are walls, and below it is a pit. A wall that reaches the top goes on upwards. */
export function terrainAt({ level, changed }: Ground, column: number, row: number): number {
  if (column < 0 || column >= level.width) return Terrain.solid;
  if (row < 0) return level.cells[column] === Terrain.solid ? Terrain.solid : Terrain.empty;
  const index = row * level.width + column;
  return changed[index] ?? level.cells[index] ?? Terrain.empty;
}

export function isWall(ground: Ground, column: number, row: number): boolean {
  const terrain = terrainAt(ground, column, row);
  return terrain === Terrain.solid || terrain === Terrain.cracked || terrain === Block.crate;
}

/** Holds feet from above only: a plank, a crumbling piece, a spring, or the top of a ladder. */
export function isLedge(ground: Ground, column: number, row: number): boolean {
  const terrain = terrainAt(ground, column, row);
  return (
    terrain === Terrain.plank ||
    terrain === Block.crumble ||
    terrain > Block.spring ||
    (terrain === Terrain.ladder && terrainAt(ground, column, row - 1) !== Terrain.ladder)
  );
}

export function isFloor(ground: Ground, column: number, row: number): boolean {
  return isWall(ground, column, row) || isLedge(ground, column, row);
}

/** A floor that will still be there later, and that lets him stand. */
export function isLastingFloor(ground: Ground, column: number, row: number): boolean {
  const terrain = terrainAt(ground, column, row);
  return terrain !== Terrain.cracked && terrain < Block.crumble && isFloor(ground, column, row);
}

export function isHazard(ground: Ground, column: number, row: number): boolean {
  const terrain = terrainAt(ground, column, row);
  return terrain === Terrain.spikes || terrain === Terrain.water;
}

export function anyCell(
  ground: Ground,
  area: Area,
  test: (ground: Ground, column: number, row: number) => boolean,
): boolean {
  for (let row = cellOf(area.top); row <= cellOf(area.bottom - 1); row++) {
    for (let column = cellOf(area.left); column <= cellOf(area.right - 1); column++) {
      if (test(ground, column, row)) return true;
    }
  }
  return false;
}

/** Where something placed at a point comes to stand: a designer need not hit the floor exactly. */
export function settled(ground: Ground, { x, y }: Point): Point {
  for (let row = cellOf(y - CELL / 2 + 1); row < ground.level.height; row++) {
    if (isFloor(ground, cellOf(x), row) && !isWall(ground, cellOf(x), row - 1)) return { x, y: row * CELL };
  }
  return { x, y };
}
