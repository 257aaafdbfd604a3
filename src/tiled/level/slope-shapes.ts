import { at, clamp } from '../../rules/common/lists';
import { TILE, type Slope } from '../../rules/road/level';
import { CELL, SUB } from '../../rules/road/space';
import type { Point, Size } from '../box';
import type { RawObject } from '../file/schemas';
import { turnAbout } from '../map/geometry';
import { FLIP, hasFlag } from '../map/gid';

/** A shape drawn by hand may miss the edge of its tile by this much, and is taken to meet it. */
const SNAP_PIXELS = 0.75;

/** The straight pieces of each quarter of a round shape. */
const ARC_STEPS = 8;
/** Rounding to sub-pixels, and a hand that is a little off, do not make a slope too steep. */
const STEEPEST = 1.25 * SUB;

/** A rectangle with its corners rounded by two radii. It needs no sine, whose last digits differ between engines. */
function rounded({ width, height }: Size, across: number, down: number): Point[] {
  const quarter = Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
    const t = step / ARC_STEPS;
    return { x: across * (1 - (1 - t * t) / (1 + t * t)), y: down * (1 - (2 * t) / (1 + t * t)) };
  });
  const top = [...quarter, ...quarter.map(({ x, y }) => ({ x: width - x, y })).reverse()];
  return [...top, ...top.map(({ x, y }) => ({ x, y: height - y })).reverse()];
}

/** A polyline is a face with ground under it, not a polygon that closes over it. */
function pointsOf({ polygon, polyline, ellipse, capsule, width = 0, height = 0 }: RawObject): Point[] {
  if (polygon) return polygon;
  if (polyline) return [...polyline, ...polyline.toReversed()];
  if (ellipse) return rounded({ width, height }, width / 2, height / 2);
  const radius = capsule ? Math.min(width, height) / 2 : 0;
  return rounded({ width, height }, radius, radius);
}

/** A tile's collision shapes as they lie in a layer. With none, it rises 45° to the right. */
export function outlinesOf(shapes: readonly RawObject[], natural: Size, drawn: Size, gid: number): Point[][] {
  const { width, height } = natural;
  const outlines = shapes
    .map((shape) => pointsOf(shape).map((point) => turnAbout({ ...shape, rotation: shape.rotation ?? 0 }, point)))
    // A point only marks a place.
    .filter((outline) => outline.some(({ x }) => x !== at(outline, 0).x));
  const rising = [
    { x: 0, y: height },
    { x: width, y: 0 },
    { x: width, y: height },
  ];
  const snapped = (pixels: number): number => {
    const edge = Math.round(pixels / TILE) * TILE;
    return Math.abs(pixels - edge) <= SNAP_PIXELS ? edge : pixels;
  };
  return (outlines.length > 0 ? outlines : [rising]).map((outline) =>
    outline.map((point) => {
      const [across, down] = [point.x / (width || 1), point.y / (height || 1)];
      const [x, y] = hasFlag(gid, FLIP.diagonal) ? [down, across] : [across, down];
      return {
        x: snapped((hasFlag(gid, FLIP.x) ? 1 - x : x) * drawn.width),
        y: snapped((hasFlag(gid, FLIP.y) ? 1 - y : y) * drawn.height),
      };
    }),
  );
}

/** The highest of the outlines' sides at `x`, of those that reach into the cell whose left is at `left`. */
function topAt(outlines: readonly Point[][], x: number, left: number): number {
  let top = Infinity;
  for (const outline of outlines) {
    outline.forEach((from, index) => {
      const to = at(outline, (index + 1) % outline.length);
      const [least, most] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
      if (least === most || x < least || x > most || most <= left || least >= left + TILE) return;
      top = Math.min(top, from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x));
    });
  }
  return top;
}

/** The floor that the outlines make in the cell whose top left is at a pixel of the tile. */
export function slopeIn(outlines: readonly Point[][], corner: Point): Slope {
  return Array.from({ length: TILE + 1 }, (_, edge) =>
    clamp(Math.round((topAt(outlines, corner.x + edge, corner.x) - corner.y) * SUB) + 0, 0, CELL),
  );
}

/** Why a tile's slopes may not be what was meant, and what to do. */
export function doubtAbout(slopes: readonly Slope[], outlines: readonly Point[][], drawn: Size): string | undefined {
  const depths = slopes.flat();
  if (depths.every((depth) => depth === CELL))
    return 'has its collision shapes outside the tile, so it holds nobody. Move them in, or delete them for 45°.';
  const upended = outlines.map((outline) => outline.map(({ x, y }) => ({ x, y: drawn.height - y })));
  const isHollow = slopeIn(upended, { x: 0, y: 0 }).some((depth) => depth > 0);
  if (depths.every((depth) => depth === 0) && isHollow)
    return 'is upside down, and a ceiling cannot slope, so all of the tile is solid. Flip it back, or use a solid tile.';
  // One steep pixel is the upright side of a step.
  const isSteepAt = (slope: Slope, edge: number): boolean =>
    edge < TILE && Math.abs(at(slope, edge + 1) - at(slope, edge)) > STEEPEST;
  if (slopes.some((slope) => slope.some((_, edge) => isSteepAt(slope, edge) && isSteepAt(slope, edge + 1))))
    return 'is steeper than 45° in places, where people stop and the knight may. Draw its collision shape flatter.';
  return undefined;
}
