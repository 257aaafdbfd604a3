import { FLIPPED_CONVEYOR, Terrain, TILE, type Level, type Slope } from '../../rules/road/level';
import { CELL } from '../../rules/road/space';
import type { Box, Point, Size } from '../box';
import type { RawTile } from '../file/schemas';
import { eachPainted, sizeInLayer } from '../map/geometry';
import { FLIP, hasFlag } from '../map/gid';
import { sizeOfTile, type ImageSizes } from '../map/images';
import { makesTerrain } from '../map/layers';
import type { Layer, TiledMap } from '../map/read-map';
import { classOf, detailsOf, findTile } from '../map/tiles';
import { findName } from '../names';
import { error, warning, type Problem } from '../problem';
import { doubtAbout, outlinesOf, slopeIn } from './slope-shapes';

export const TERRAIN_NAMES = Object.keys(Terrain) as (keyof typeof Terrain)[];
/** The property of a conveyor tile that is drawn running to the left. */
export const LEFTWARD = 'leftward';

/** A large tile is terrain in every whole cell that it covers, up to this many a side. */
const WIDEST_STAMP = 8;
/** A cell is a byte. */
const MOST_SLOPES = 256 - Terrain.slope;

interface Stamp extends Size {
  /** Of the cell so far across the tile and up from its foot. Nothing leaves the cell as it is. */
  codeAt: (across: number, up: number) => number | undefined;
}

/** The shapes of a level's slopes, each under its code. */
class Slopes {
  readonly all: Slope[] = [];
  private readonly codes = new Map<string, number>();

  codeOf(slope: Slope): number | undefined {
    if (slope.every((depth) => depth === CELL)) return undefined;
    if (slope.every((depth) => depth === 0)) return Terrain.solid;
    const shape = slope.join();
    if (!this.codes.has(shape)) this.codes.set(shape, Terrain.slope + this.all.push(slope) - 1);
    return this.codes.get(shape);
  }
}

/** The `Terrain` code of each cell of `area`, a box in the map's tiles. Later layers win. */
export function readTerrain(
  map: TiledMap,
  area: Box,
  sizes: ImageSizes,
  problems: Problem[],
): Pick<Level, 'cells' | 'slopes'> {
  const slopes = new Slopes();
  const cells = new Uint8Array(area.width * area.height);
  for (const layer of map.layers.filter(makesTerrain)) {
    const shift = shiftInTiles(layer);
    const stamps = new Map<number, Stamp | undefined>();
    eachPainted(layer, (gid, x, y) => {
      if (!stamps.has(gid)) {
        const warn = (message: string): unknown => problems.push(warning({ ...layer.place, tile: { x, y } }, message));
        stamps.set(gid, stampOf(gid, map, sizes, slopes, warn));
      }
      const stamp = stamps.get(gid);
      if (stamp) press(stamp, x + shift.x - area.x, y + shift.y - area.y, cells, area);
    });

    const isOffGrid = layer.offset.x % TILE !== 0 || layer.offset.y % TILE !== 0;
    if (isOffGrid && [...stamps.values()].some(Boolean)) {
      const message = `its offset is not a multiple of ${TILE}, so its terrain is not quite where it is drawn.`;
      problems.push(warning(layer.place, `${message} If it is only for show, give it the class "scenery".`));
    }
  }
  if (slopes.all.length > MOST_SLOPES)
    problems.push(error({ file: map.file }, `its slopes have more shapes than the limit of ${MOST_SLOPES}.`));
  return { cells, slopes: slopes.all };
}

/** The class of the tile that gives a cell this code. */
export function nameOfTerrain(code: number): keyof typeof Terrain {
  return TERRAIN_NAMES.findLast((name) => Terrain[name] <= code) ?? 'empty';
}

export function shiftInTiles({ offset }: Layer): Point {
  return { x: Math.round(offset.x / TILE), y: Math.round(offset.y / TILE) };
}

/** Tall tiles grow upward from their cell. */
function press({ codeAt, width, height }: Stamp, left: number, bottom: number, cells: Uint8Array, area: Size): void {
  for (let y = Math.max(0, bottom - height + 1); y <= Math.min(bottom, area.height - 1); y++) {
    for (let x = Math.max(0, left); x < Math.min(left + width, area.width); x++) {
      const code = codeAt(x - left, bottom - y);
      if (code !== undefined) cells[y * area.width + x] = code;
    }
  }
}

function conveyorCode(gid: number, { properties }: RawTile, doubt: (message: string) => void): number {
  const leftward = properties.some(({ name, value }) => findName(name, [LEFTWARD]) && value === true);
  const carriesLeft = hasFlag(gid, FLIP.x) !== leftward;
  if (hasFlag(gid, FLIP.diagonal))
    doubt(
      `is turned on its side, but still carries to the ${carriesLeft ? 'left' : 'right'}. Turn it back, and flip it with X.`,
    );
  return carriesLeft ? FLIPPED_CONVEYOR : Terrain.conveyor;
}

function stampOf(
  gid: number,
  map: TiledMap,
  sizes: ImageSizes,
  slopes: Slopes,
  warn: (message: string) => void,
): Stamp | undefined {
  const tile = findTile(map.tilesets, gid);
  const details = detailsOf(tile);
  if (!tile || !details) return undefined;

  const name = findName(classOf(details), TERRAIN_NAMES);
  if (!name) return undefined;
  const which = `tile ${tile.id} of "${tile.tileset.name}"`;
  const size = sizeInLayer(tile, map, sizes);
  const span = (pixels: number): number => Math.max(1, Math.min(WIDEST_STAMP, Math.floor(pixels / TILE)));
  const [width, height] = hasFlag(gid, FLIP.diagonal) ? [size.height, size.width] : [size.width, size.height];
  const spans = { width: span(width), height: span(height) };
  const doubt = (message: string): void => warn(`${which}, a ${name}, ${message}`);
  if (name !== 'slope') {
    const code = name === 'conveyor' ? conveyorCode(gid, details, doubt) : Terrain[name];
    return { ...spans, codeAt: () => code };
  }
  const outlines = outlinesOf(details.objectgroup?.objects ?? [], sizeOfTile(tile, sizes), { width, height }, gid);
  const shapes = Array.from({ length: spans.height }, (_, up) =>
    Array.from({ length: spans.width }, (_, across) =>
      slopeIn(outlines, { x: across * TILE, y: height - (up + 1) * TILE }),
    ),
  );
  const message = doubtAbout(shapes.flat(), outlines, { width, height });
  if (message) doubt(message);
  const codes = shapes.map((row) => row.map((shape) => slopes.codeOf(shape)));
  return { ...spans, codeAt: (across, up) => codes[up]?.[across] };
}
