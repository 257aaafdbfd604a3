import { TILE } from '../../rules/road/level';
import type { Box } from '../box';
import type { MapPicture } from './picture';

/**
 * The cover tiles that hide each secret, as boxes in the level's pixels: those that are joined to its rectangle, and
 * nearer to it that way than to another's. A room with a test before its Secret lifts as a whole.
 */
export function coverZones({ layers }: Pick<MapPicture, 'layers'>, secrets: readonly Box[]): Box[][] {
  const zones = secrets.map((): Box[] => []);
  for (const layer of layers) {
    if (layer.plane !== 'cover' || layer.kind !== 'tiles') continue;
    const { columns, rows } = layer;
    const left = layer.gids.slice();
    const reached: [column: number, row: number, zone: Box[]][] = [];
    const reach = (column: number, row: number, zone: Box[]): void => {
      if (column < 0 || column >= columns || !left[row * columns + column]) return;
      left[row * columns + column] = 0;
      reached.push([column, row, zone]);
      zone.push({ x: layer.x + column * TILE, y: layer.y + row * TILE, width: TILE, height: TILE });
    };
    secrets.forEach(({ x, y, width, height }, index) => {
      const [first, top] = [
        Math.max(0, Math.floor((x - layer.x) / TILE)),
        Math.max(0, Math.floor((y - layer.y) / TILE)),
      ];
      for (let row = top; row < rows && layer.y + row * TILE < y + height; row++)
        for (let column = first; column < columns && layer.x + column * TILE < x + width; column++)
          reach(column, row, zones[index] ?? []);
    });
    for (const [column, row, zone] of reached) {
      for (const step of [-1, 1]) {
        reach(column + step, row, zone);
        reach(column, row + step, zone);
      }
    }
  }
  return zones;
}
