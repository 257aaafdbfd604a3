import type { Point } from '../box';
import type { RawLayer } from '../file/schemas';
import { findName } from '../names';

/** What a layer's name or class, or its group's, can make of it. */
const LAYER_ROLES = {
  cover: 'Drawn in front and never solid. It hides a secret passage',
  scenery: 'Only drawn: its tiles are never terrain',
} as const;
type LayerRole = keyof typeof LAYER_ROLES;
export const ROLE_NAMES = Object.keys(LAYER_ROLES) as LayerRole[];

/** Red, green and blue, from 0 to 1. */
type Tint = readonly [number, number, number];

/** A layer with all that its groups add to it. */
export interface FlatLayer {
  raw: RawLayer;
  /** Its groups' names and its own. */
  path: string;
  role: LayerRole | undefined;
  visible: boolean;
  offset: Point;
  parallax: Point;
  opacity: number;
  tint: Tint;
}

type Group = Omit<FlatLayer, 'raw'>;

const TOP: Group = {
  path: '',
  role: undefined,
  visible: true,
  offset: { x: 0, y: 0 },
  parallax: { x: 1, y: 1 },
  opacity: 1,
  tint: [1, 1, 1],
};

/** Every layer in file order, each group just before what it holds. */
export function flattenLayers(layers: readonly RawLayer[], group: Group = TOP): FlatLayer[] {
  return layers.flatMap((raw) => {
    const layer = within(group, raw);
    return [layer, ...flattenLayers(raw.layers, layer)];
  });
}

export function hasParallax({ parallax }: FlatLayer): boolean {
  return parallax.x !== 1 || parallax.y !== 1;
}

export function makesTerrain(layer: FlatLayer): boolean {
  return !layer.role && !hasParallax(layer);
}

function within(group: Group, raw: RawLayer): FlatLayer {
  const argb = (raw.tintcolor ?? '').replace('#', '').padStart(8, 'f');
  const channel = (index: number): number => parseInt(argb.slice(index * 2, index * 2 + 2), 16) / 255;
  return {
    raw,
    path: group.path ? `${group.path}/${raw.name}` : raw.name,
    role: findName(raw.class, ROLE_NAMES) ?? findName(raw.name, ROLE_NAMES) ?? group.role,
    visible: group.visible && raw.visible,
    offset: { x: group.offset.x + raw.offsetx, y: group.offset.y + raw.offsety },
    parallax: { x: group.parallax.x * raw.parallaxx, y: group.parallax.y * raw.parallaxy },
    opacity: group.opacity * raw.opacity * channel(0),
    tint: [group.tint[0] * channel(1), group.tint[1] * channel(2), group.tint[2] * channel(3)],
  };
}
