import { isFloor, isWall, type Ground } from '../../rules/road/ground';
import { TILE } from '../../rules/road/level';
import { SUB, type Area } from '../../rules/road/space';

const WIDEST_TILES = 4;

/** Cuts a width into as few pictures as will cover it, each of one to four tiles. `x` is a picture's middle. */
export function spansOf(left: number, width: number): { x: number; tiles: number }[] {
  const tiles = Math.max(1, Math.round(width / TILE));
  const count = Math.ceil(tiles / WIDEST_TILES);
  const first = left + Math.round((width - tiles * TILE) / 2);
  return Array.from({ length: count }, (_, index) => {
    const [from, to] = [Math.round((index * tiles) / count), Math.round(((index + 1) * tiles) / count)];
    return { x: first + ((from + to) * TILE) / 2, tiles: to - from };
  });
}

export function inPixels({ left, top, right, bottom }: Area): Area {
  return { left: left / SUB, top: top / SUB, right: right / SUB, bottom: bottom / SUB };
}

/** The first floor at or below a point, in pixels, if there is one within so many tiles. */
export function floorBelow(ground: Ground, x: number, y: number, tiles: number, test = isFloor): number | undefined {
  const [column, first] = [Math.floor(x / TILE), Math.ceil(y / TILE)];
  for (let row = first; row <= first + tiles; row++) if (test(ground, column, row)) return row * TILE;
  return undefined;
}

/** Where a building at `x` stands: on the first solid ground, or else out of sight. */
export function groundBelow(ground: Ground, x: number, y: number): number {
  return floorBelow(ground, x, y, ground.level.height, isWall) ?? (ground.level.height + 2) * TILE;
}

/** The underside of the first wall above a point, in pixels, if there is one within so many tiles. */
export function ceilingAbove(ground: Ground, x: number, y: number, tiles: number): number | undefined {
  const [column, first] = [Math.floor(x / TILE), Math.floor(y / TILE)];
  for (let row = first; row >= first - tiles; row--) if (isWall(ground, column, row)) return (row + 1) * TILE;
  return undefined;
}
