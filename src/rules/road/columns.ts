import { clamp } from '../common/lists';
import { kindOf } from './classes';
import { TILE, type Level } from './level';
import { CELL } from './space';

const STRIP_TILES = 4;
const stripsOf = new WeakMap<Level, number[][]>();

function index(level: Level): number[][] {
  const strips = Array.from({ length: Math.ceil(level.width / STRIP_TILES) }, (): number[] => []);
  const stripAt = (pixels: number): number => clamp(Math.floor(pixels / TILE / STRIP_TILES), 0, strips.length - 1);
  level.placed.forEach((placed, place) => {
    const kind = kindOf(placed);
    if (!kind.step) return;
    const reach = kind.wakeTiles(placed.properties) * TILE;
    const last = stripAt(placed.x + placed.width + reach);
    for (let strip = stripAt(placed.x - reach); strip <= last; strip++) strips[strip]?.push(place);
  });
  stripsOf.set(level, strips);
  return strips;
}

/** The places in `level.placed` of all that is awake while the knight is at `x`, so a tick costs the same on any level. */
export function awakeAt(level: Level, x: number): readonly number[] {
  return (stripsOf.get(level) ?? index(level))[Math.floor(x / CELL / STRIP_TILES)] ?? [];
}
