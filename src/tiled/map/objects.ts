import type { Point } from '../box';
import type { Property, RawObject } from '../file/schemas';
import type { Whereabouts } from '../problem';
import type { Template } from './linked-files';
import { classOf, detailsOf, findTile, type ListedTileset, type Tile } from './tiles';

const SHAPES = ['polygon', 'polyline', 'ellipse', 'capsule', 'text', 'point'] as const;

/** An object with its template and its tile taken into account. Its position is as stored. */
export interface MapObject extends Point {
  id: number;
  class: string;
  place: Whereabouts;
  /** 0 when the file gives none. A tile object then has its tile's size. */
  width: number;
  height: number;
  /** Clockwise, in degrees. */
  rotation: number;
  opacity: number;
  visible: boolean;
  /** For its flags; 0 when it shows no tile. */
  gid: number;
  tile: Tile | undefined;
  /** Of a polygon or a line, from its position. */
  points: Point[] | undefined;
  /** A tile object is a rectangle. */
  shape: (typeof SHAPES)[number] | 'rectangle';
  /** Weakest first: the tile's, the template's, its own. */
  properties: Property[];
}

export function resolveObject(
  own: RawObject,
  template: Template | undefined,
  tilesets: readonly ListedTileset[],
  place: Whereabouts,
): MapObject {
  const base = template?.object;
  const gid = own.gid || base?.gid || 0;
  const tile = findTile(own.gid || !template ? tilesets : template.tilesets, gid);
  const className = classOf(own) || classOf(base) || classOf(detailsOf(tile));
  return {
    id: own.id,
    class: className,
    place: { ...place, object: { id: own.id, class: className.trim() } },
    x: own.x,
    y: own.y,
    width: own.width ?? base?.width ?? 0,
    height: own.height ?? base?.height ?? 0,
    rotation: own.rotation ?? base?.rotation ?? 0,
    opacity: own.opacity ?? base?.opacity ?? 1,
    visible: own.visible ?? base?.visible ?? true,
    gid,
    tile,
    points: own.polygon ?? own.polyline ?? base?.polygon ?? base?.polyline,
    shape: SHAPES.find((shape) => own[shape]) ?? SHAPES.find((shape) => base?.[shape]) ?? 'rectangle',
    properties: [detailsOf(tile), base, own].flatMap((owner) => owner?.properties ?? []),
  };
}
