import { at } from '../../rules/common/lists';
import { kindOf, type Actor } from '../../rules/road/classes';
import type { RoadEvent } from '../../rules/road/events';
import { KNIGHT_SIZE, NO_INPUT, type Body } from '../../rules/road/knight/body';
import type { Talent } from '../../rules/road/knight/knight';
import type { Placed } from '../../rules/road/level';
import { refill } from '../../rules/road/purse';
import { worldOf, type RoadContext } from '../../rules/road/road';
import {
  areaOf,
  around,
  CELL,
  cellOf,
  centreOf,
  isWithin,
  overlaps,
  pointOf,
  standing,
  SUB,
  type Area,
  type Point,
} from '../../rules/road/space';
import type { World } from '../../rules/road/world';
import { freshRoad } from './outset';
import { copyBody } from './spots';

/** The event by which each kind of thing says that the knight has got to it, and from how many pixels across it may. */
const SIGNALS: Readonly<Record<string, { event: RoadEvent['type']; across: number; talent?: Talent }>> = {
  Coin: { event: 'coinsGained', across: 14 },
  Chest: { event: 'chestOpened', across: 32, talent: 'lockpick' },
  Secret: { event: 'secretFound', across: 16 },
  Target: { event: 'arrowShot', across: 144, talent: 'aim' },
  Fountain: { event: 'fountainReached', across: 32 },
  Tavern: { event: 'bewWanted', across: 32 },
  Nest: { event: 'nestEmptied', across: 24 },
  Key: { event: 'keyTaken', across: 14 },
  Switch: { event: 'switchWorked', across: 36 },
  Bakery: { event: 'bakeryEntered', across: 32 },
};
/** Whether he has the coins or the key for a switch is not asked here. */
const BOTTOMLESS_PURSE = 10_000;
const BESIDE_PIXELS = 14;
const AGAINST = { width: KNIGHT_SIZE.width + 2, height: KNIGHT_SIZE.height + 2 };

export function whereIs(actor: Actor, placed: Placed): Point {
  return 'x' in actor ? actor : centreOf(placed);
}

export function isBeside(point: Point, body: Body): boolean {
  return isWithin(point, body, BESIDE_PIXELS, BESIDE_PIXELS);
}

/** One object, with the room outside which the knight's feet cannot have got to it. */
interface Feeler extends Area {
  place: number;
  touches: (body: Body) => boolean;
}

/** Tells which of a level's objects a body has got to, by asking each thing's own rule. People stay where they start. */
export class Feelers {
  private readonly columns: Feeler[][];
  private readonly world: World;
  private readonly homes = new Map<number, Point>();

  constructor(context: RoadContext) {
    const { level } = context;
    const road = freshRoad(level);
    this.world = worldOf(road, context, { ...NO_INPUT, use: true });
    this.columns = Array.from({ length: level.width }, () => []);
    level.placed.forEach((placed, place) => {
      const actor = at(road.actors, place);
      this.homes.set(placed.id, pointOf(whereIs(actor, placed)));
      const isArea = placed.kind === 'Secret' || placed.kind === 'Crate';
      const { left, right, top, bottom } = isArea ? areaOf(placed) : around(whereIs(actor, placed), 0);
      const across = (SIGNALS[placed.kind]?.across ?? BESIDE_PIXELS) * SUB;
      const feeler = {
        left: left - across,
        right: right + across,
        top: top - Math.max(across, CELL),
        bottom: bottom + Math.max(across, 2 * CELL),
        place,
        touches: this.testFor(placed, actor),
      };
      const last = Math.min(level.width - 1, cellOf(feeler.right));
      for (let column = Math.max(0, cellOf(feeler.left)); column <= last; column++) this.columns[column]?.push(feeler);
    });
  }

  /** When the road starts. */
  whereIs(placed: Placed): Point {
    return this.homes.get(placed.id) ?? centreOf(placed);
  }

  /** Adds to `touched` the places in `level.placed` of what the body has got to. */
  feel(body: Body, touched: number[]): void {
    const { x, y } = body;
    for (const near of this.columns[cellOf(x)] ?? []) {
      if (y < near.top || y > near.bottom || x < near.left || x > near.right || touched.includes(near.place)) continue;
      if (near.touches(body)) touched.push(near.place);
    }
  }

  private testFor(placed: Placed, actor: Actor): Feeler['touches'] {
    const { world } = this;
    const signal = SIGNALS[placed.kind];
    const [area, point] = [areaOf(placed), pointOf(whereIs(actor, placed))];
    if (placed.kind === 'Crate') return ({ x, y }) => overlaps(area, standing({ x, y: y + 1 }, AGAINST));
    if (!signal) return (body) => isBeside(point, body);
    // With no target, a switch leaves the ground alone.
    const unlinked = { ...placed, properties: { ...placed.properties, target: 0 } };
    return (body) => {
      const { knight } = world;
      knight.body = body.thrust === 'none' ? body : copyBody(body);
      knight.talent = signal.talent ?? null;
      knight.swingTicks = placed.kind === 'Switch' ? world.content.sword.swingTicks : 0;
      knight.keys = 1;
      refill(knight, BOTTOMLESS_PURSE);
      world.road.offer = null;
      kindOf(placed).step?.({ ...actor }, unlinked, world);
      if (world.events.length === 0) return false;
      world.road.loose.length = 0;
      return world.events.splice(0).some(({ type }) => type === signal.event);
    };
  }
}
