import { at, clamp } from '../../rules/common/lists';
import { TILE, type Slope } from '../../rules/road/level';
import { CELL, SUB } from '../../rules/road/space';
import { cornersOf, type Point, type Size } from '../box';
import type { RawObject } from '../file/schemas';
import { turnAbout } from '../map/geometry';
import { FLIP, hasFlag } from '../map/gid';

/** A shape drawn by hand may miss the edge of its tile by this much, and is taken to meet it. */
const SNAP_PIXELS = 0.75;

/** A tile's collision shapes as they lie in a layer. With none, it rises 45° to the right. */
export function outlinesOf(shapes: readonly RawObject[], natural: Size, drawn: Size, gid: number): Point[][] {
  const { width, height } = natural;
  const outlines = shapes.map((shape) => {
    const points =
      shape.polygon ?? shape.polyline ?? cornersOf({ x: 0, y: 0, width: shape.width ?? 0, height: shape.height ?? 0 });
    return points.map((point) => turnAbout({ x: shape.x, y: shape.y, rotation: shape.rotation ?? 0 }, point));
  });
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

function topAt(outlines: readonly Point[][], x: number): number {
  let top = Infinity;
  for (const outline of outlines) {
    outline.forEach((from, index) => {
      const to = at(outline, (index + 1) % outline.length);
      if (x === from.x) top = Math.min(top, from.y);
      else if ((x - from.x) * (x - to.x) < 0)
        top = Math.min(top, from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x));
    });
  }
  return top;
}

/** The floor that the outlines make in the cell whose top left is at a pixel of the tile. */
export function slopeIn(outlines: readonly Point[][], corner: Point): Slope {
  return Array.from({ length: TILE + 1 }, (_, edge) =>
    clamp(Math.round((topAt(outlines, corner.x + edge) - corner.y) * SUB) + 0, 0, CELL),
  );
}
