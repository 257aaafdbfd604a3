import type { Button } from '../../platform/input/bindings';
import { clamp } from '../../rules/common/lists';
import type { Point } from '../../rules/road/space';
import type { Settings } from '../../save/settings';
import type { Art } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { clearOf, type Disc } from './touch-spacing';

export type TouchPlaces = Record<Button, Point>;
/** What is dragged as one. */
export type TouchGroup = 'cross' | 'jump' | 'attack' | 'use';
export type TouchChoice = Pick<Settings, 'touchSize' | 'touchShifts'>;
interface Edges {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

const SCALES = [1, 1.2, 1.4] as const;
const USUAL: TouchChoice = { touchSize: 0, touchShifts: {} };
const ARM = 27;
/** As drawn, at the usual size. */
const RADII: Readonly<Record<TouchGroup, number>> = { cross: 45, jump: 22, attack: 19, use: 16 };
const DEAD_ZONE = 3;
/** A thumb counts well outside the drawn button, since nobody looks at their thumbs. */
const CROSS_REACH = 96;
const BUTTON_REACH = 52;
const UPRIGHT = 17;
/** The purse and the pause button are above this. */
const HEADROOM = 64;

export function touchArt(button: string, size: TouchChoice['touchSize'], held = false): Art {
  return artFor(`ui:touch${size || ''}/${button}${held ? '/held' : ''}`);
}

function usualPlace({ left, right, bottom }: Edges, scale: number, group: TouchGroup): Point {
  const [across, up] = { cross: [52, 44], jump: [-30, 38], attack: [-78, 26], use: [-68, 72] }[group] as [
    number,
    number,
  ];
  return { x: (across > 0 ? left : right) + Math.round(across * scale), y: bottom - Math.round(up * scale) };
}

/** However it was dragged, and on whatever view, a button stays in sight. */
function inSight(edges: Edges, scale: number, group: TouchGroup, { x, y }: Point): Point {
  const margin = Math.round((group === 'cross' ? 44 : 22) * scale);
  return {
    x: clamp(Math.round(x), edges.left + margin, edges.right - margin),
    y: clamp(Math.round(y), edges.top + HEADROOM + margin, edges.bottom - margin),
  };
}

/** In sight, and on none of the others. */
function freePlace(edges: Edges, scale: number, group: TouchGroup, wanted: Point, others: readonly Disc[]): Disc {
  const radius = RADII[group] * scale;
  const allowed = (point: Point): Point => inSight(edges, scale, group, point);
  return { ...clearOf(others, { ...allowed(wanted), radius }, allowed), radius };
}

/** A larger size or a smaller view may push buttons together, so each gives way to those before it. */
function groupPlaces(edges: Edges, { touchSize, touchShifts }: TouchChoice): Record<TouchGroup, Disc> {
  const scale = SCALES[touchSize];
  const places = {} as Record<TouchGroup, Disc>;
  for (const group of Object.keys(RADII) as TouchGroup[]) {
    const [usual, shift] = [usualPlace(edges, scale, group), touchShifts[group]];
    const wanted = { x: usual.x + (shift?.x ?? 0), y: usual.y + (shift?.y ?? 0) };
    places[group] = freePlace(edges, scale, group, wanted, Object.values(places));
  }
  return places;
}

export function touchPlaces(edges: Edges, choice: TouchChoice = USUAL): TouchPlaces {
  const scale = SCALES[choice.touchSize];
  const groups = groupPlaces(edges, choice);
  const place = (group: TouchGroup): Point => ({ x: groups[group].x, y: groups[group].y });
  const [cross, arm] = [place('cross'), Math.round(ARM * scale)];
  return {
    left: { x: cross.x - arm, y: cross.y },
    right: { x: cross.x + arm, y: cross.y },
    up: { x: cross.x, y: cross.y - arm },
    down: { x: cross.x, y: cross.y + arm },
    jump: place('jump'),
    attack: place('attack'),
    use: place('use'),
  };
}

/** The shift that puts a group at a point, or as near it as the other buttons leave room for. */
export function shiftedTo(edges: Edges, choice: TouchChoice, group: TouchGroup, point: Point): Point {
  const scale = SCALES[choice.touchSize];
  const others = Object.entries(groupPlaces(edges, choice)).flatMap(([other, disc]) => (other === group ? [] : disc));
  const [usual, wanted] = [usualPlace(edges, scale, group), freePlace(edges, scale, group, point, others)];
  return { x: wanted.x - usual.x, y: wanted.y - usual.y };
}

/** The group of the nearest button within a thumb's reach. */
export function groupAt(places: TouchPlaces, { x, y }: Point, canUse = true): TouchGroup | undefined {
  const distance = (point: Point): number => Math.hypot(x - point.x, y - point.y);
  const scale = (places.right.x - places.up.x) / ARM;
  const cross = distance({ x: places.up.x, y: places.left.y });
  const reached: [TouchGroup, number][] = cross < CROSS_REACH * scale ? [['cross', cross - ARM * scale]] : [];
  for (const group of ['jump', 'attack', 'use'] as const) {
    const far = distance(places[group]);
    if (far < BUTTON_REACH * scale && (canUse || group !== 'use')) reached.push([group, far]);
  }
  return reached.sort((a, b) => a[1] - b[1])[0]?.[0];
}

/** The buttons under a thumb. The cross gives diagonals, and a thumb may slide from one button to the next. */
export function buttonsAt(places: TouchPlaces, x: number, y: number, canUse: boolean): Button[] {
  const group = groupAt(places, { x, y }, canUse);
  if (group !== 'cross') return group ? [group] : [];
  const [across, down] = [x - places.up.x, y - places.left.y];
  const upright = Math.abs(down) > UPRIGHT && Math.abs(down) > Math.abs(across) * 0.8;
  const sideways = Math.abs(across) > DEAD_ZONE && (!upright || Math.abs(across) > Math.abs(down) * 0.6);
  return [
    ...(sideways ? [across < 0 ? 'left' : 'right'] : []),
    ...(upright ? [down < 0 ? 'up' : 'down'] : []),
  ] as Button[];
}
