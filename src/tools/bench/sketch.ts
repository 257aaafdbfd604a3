// Maps drawn as text, for measuring and testing the level checker.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TILE } from '../../rules/road/level';
import type { ReadFile } from '../../tiled/load-level';
import { PROJECT_ROOT, readFromDisk } from '../maps/disk';

export const SKETCH_FILE = 'maps/sketch.tmj';
const TILESET = 'tilesets/meadow.tsj';
const HEADROOM = 6;

type Values = Record<string, string | number | boolean>;
/** To the object that has this letter, in the nearest stretch that has one. */
interface Link {
  letter: string;
}
/** A polyline's corners, in tiles from its letter. */
type Corners = readonly (readonly [number, number])[];
type Entry = { class: string; wide?: number; tall?: number; corners?: Corners };
export type Legend = Record<string, Entry & Record<string, Values[string] | Link | Corners>>;

/** A piece of road. Those of one map are joined from left to right, with their bottom rows level. */
export interface Stretch {
  picture: string;
  /** More letters, each the top left tile of an object, with its size in tiles and its properties. */
  legend?: Legend;
}

const TERRAIN: Record<string, string> = {
  '#': 'solid',
  '=': 'plank',
  H: 'ladder',
  '^': 'spikes',
  '~': 'water',
  X: 'cracked',
  '%': 'ivy',
  _: 'ice',
  '>': 'conveyor',
  '<': 'conveyor',
  '/': 'slope',
  '\\': 'slope',
};
const MIRRORED = ['<', '\\'];
const FLIPPED_ACROSS = 0x80000000;
const CLASSES = {
  K: 'Start',
  P: 'Bakery',
  F: 'Fountain',
  o: 'Coin',
  C: 'Chest',
  B: 'Beggar',
  V: 'Vendor',
  W: 'Witch',
  m: 'Wild',
  k: 'Key',
};
const LETTERS: Legend = Object.fromEntries(Object.entries(CLASSES).map(([letter, name]) => [letter, { class: name }]));

export function rowsOf({ picture }: Stretch): string[] {
  return picture.trim().split(/\s+/);
}

/** Reads the project's files, and the map of these stretches as `SKETCH_FILE`. */
export function withSketch(stretches: readonly Stretch[], morning: Values = {}, leastHeight = 0): ReadFile {
  const map = Buffer.from(JSON.stringify(mapOf(stretches, morning, leastHeight)));
  const read = readFromDisk(PROJECT_ROOT);
  return async (path) => (path === SKETCH_FILE ? map : read(path));
}

function mapOf(stretches: readonly Stretch[], morning: Values, leastHeight: number): object {
  const { tiles } = JSON.parse(readFileSync(join(PROJECT_ROOT, 'maps', TILESET), 'utf8')) as {
    tiles: { id: number; type?: string }[];
  };
  const gids = new Map(tiles.toReversed().map(({ id, type }) => [type ?? 'none', id + 1]));
  const height = Math.max(leastHeight, ...stretches.map((stretch) => rowsOf(stretch).length + HEADROOM));
  const grid = Array.from({ length: height }, (): number[] => []);
  const marks: { letter: string; stretch: number; entry: Legend[string]; column: number; row: number }[] = [];
  stretches.forEach((one, stretch) => {
    const drawn = rowsOf(one);
    const sky = Array<string>(height - drawn.length).fill('.'.repeat(drawn[0]?.length ?? 0));
    [...sky, ...drawn].forEach((letters, row) => {
      for (const letter of letters) {
        const gid = (gids.get(TERRAIN[letter] ?? '') ?? 0) + (MIRRORED.includes(letter) ? FLIPPED_ACROSS : 0);
        const column = (grid[row]?.push(gid) ?? 0) - 1;
        const entry = one.legend?.[letter] ?? LETTERS[letter];
        if (entry) marks.push({ letter, stretch, entry, column, row });
      }
    });
  });
  const objects = marks.map(({ stretch, entry, column, row }, index) => {
    const { class: type, wide = 1, tall = 1, corners, ...values } = entry;
    const idOf = ({ letter }: Link): number => {
      const away = marks.map((mark) => (mark.letter === letter ? Math.abs(mark.stretch - stretch) : Infinity));
      return away.indexOf(Math.min(...away)) + 1;
    };
    const properties = Object.entries(values).map(([name, value]) =>
      typeof value === 'object' ? { name, type: 'object', value: idOf(value as Link) } : { name, value },
    );
    const shape = corners
      ? { polyline: corners.map(([x, y]) => ({ x: x * TILE, y: y * TILE })) }
      : { width: wide * TILE, height: tall * TILE };
    return { id: index + 1, type, x: column * TILE, y: row * TILE, ...shape, properties };
  });
  const size = { width: grid[0]?.length, height };
  return {
    orientation: 'orthogonal',
    ...size,
    tilewidth: TILE,
    tileheight: TILE,
    properties: propertiesOf(morning),
    tilesets: [{ firstgid: 1, source: TILESET }],
    layers: [
      { type: 'tilelayer', name: 'terrain', ...size, data: grid.flat() },
      { type: 'objectgroup', name: 'people', objects },
    ],
  };
}

function propertiesOf(values: Record<string, unknown>): object[] {
  return Object.entries(values).map(([name, value]) => ({ name, value }));
}
