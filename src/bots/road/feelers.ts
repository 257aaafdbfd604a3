import { at } from '../../rules/common/lists';
import { kindOf, type Actor } from '../../rules/road/classes';
import type { RoadEvent } from '../../rules/road/events';
import { KNIGHT_SIZE, NO_INPUT, type Body } from '../../rules/road/knight/body';
import type { Talent } from '../../rules/road/knight/knight';
import type { Placed } from '../../rules/road/level';
import { worldOf, type RoadContext } from '../../rules/road/road';
import { areaOf, CELL, cellOf, centreOf, isWithin, overlaps, standing, type Point } from '../../rules/road/space';
import type { World } from '../../rules/road/world';
import { freshRoad } from './outset';

/** The event by which each kind of thing says that the knight has got to it, and from how many tiles it may. */
const SIGNALS: Readonly<Record<string, { event: RoadEvent['type']; tiles: number; talent?: Talent }>> = {
  Coin: { event: 'coinsGained', tiles: 2 },
  Chest: { event: 'chestOpened', tiles: 2, talent: 'lockpick' },
  Secret: { event: 'secretFound', tiles: 2 },
  Target: { event: 'arrowShot', tiles: 9, talent: 'aim' },
  Fountain: { event: 'fountainReached', tiles: 2 },
  Tavern: { event: 'bewWanted', tiles: 2 },
  Bakery: { event: 'bakeryEntered', tiles: 2 },
};
const BESIDE_PIXELS = 14;
const AGAINST = { width: KNIGHT_SIZE.width + 2, height: KNIGHT_SIZE.height + 2 };

export function whereIs(actor: Actor, placed: Placed): Point {
  return 'x' in actor ? actor : centreOf(placed);
}

export function isBeside(point: Point, body: Body): boolean {
  return isWithin(point, body, BESIDE_PIXELS, BESIDE_PIXELS);
}

/** Tells which of a level's objects a body has got to, by asking each thing's own rule. People stay where they start. */
export class Feelers {
  private readonly near = new Map<number, number[]>();
  private readonly actors: Actor[];
  private readonly world: World;

  constructor(context: RoadContext) {
    const { level } = context;
    const road = freshRoad(level);
    this.actors = road.actors;
    this.world = worldOf(road, context, { ...NO_INPUT, use: true });
    level.placed.forEach((placed, place) => {
      const actor = at(road.actors, place);
      const { x, y } = whereIs(actor, placed);
      const { left, right, top, bottom } = 'x' in actor ? { left: x, right: x, top: y, bottom: y } : areaOf(placed);
      const reach = (SIGNALS[placed.kind]?.tiles ?? 2) * CELL;
      for (let row = cellOf(top - reach); row <= cellOf(bottom + reach); row++) {
        for (let column = cellOf(left - reach); column <= cellOf(right + reach); column++) {
          const cell = row * level.width + column;
          this.near.set(cell, [...(this.near.get(cell) ?? []), place]);
        }
      }
    });
  }

  /** Adds to `touched` the places in `level.placed` of what the body has got to. */
  feel(body: Body, touched: number[]): void {
    const near = this.near.get(cellOf(body.y) * this.world.level.width + cellOf(body.x));
    if (!near) return;
    for (const place of near) if (!touched.includes(place) && this.touches(body, place)) touched.push(place);
  }

  private touches(body: Body, place: number): boolean {
    const { world } = this;
    const [placed, actor] = [at(world.level.placed, place), at(this.actors, place)];
    const signal = SIGNALS[placed.kind];
    if (placed.kind === 'Crate') return overlaps(areaOf(placed), standing({ x: body.x, y: body.y + 1 }, AGAINST));
    if (!signal) return isBeside(whereIs(actor, placed), body);
    world.knight.body = body;
    world.knight.talent = signal.talent ?? null;
    world.road.offer = null;
    kindOf(placed).step?.({ ...actor }, placed, world);
    if (world.events.length === 0) return false;
    world.road.loose.length = 0;
    return world.events.splice(0).some(({ type }) => type === signal.event);
  }
}
