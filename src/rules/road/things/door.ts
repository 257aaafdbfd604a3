import { z } from 'zod';
import { isLastingFloor, settled } from '../ground';
import { defineKind } from '../kind';
import { HALF_WIDTH } from '../knight/body';
import { isBlocked } from '../knight/collide';
import { hazardAt } from '../knight/hazards';
import { placeKnight } from '../knight/knight';
import { placeOfId } from '../links';
import { spareKnight } from '../people/challengers';
import { callOffChases } from '../people/chase';
import { isAbout } from '../people/person';
import { link } from '../properties';
import { cellOf, feetOf, isWithin, type Point } from '../space';
import { offerUse, type World } from '../world';
import { moveGatesAt } from './gate';
import { hazardAt as placeOfHazard, hazardsNear } from './hazard-paths';

const state = z.strictObject({ kind: z.literal('Door'), x: z.int(), y: z.int() });
type Door = z.infer<typeof state>;

/** He is at the other door when half of them are gone. */
export const DOOR_TICKS = 48;
const REACH = { across: 16, down: 8 };
const AMBUSH_PIXELS = 40;

export function isAtDoor(spot: Door, feet: Point): boolean {
  return isWithin(spot, feet, REACH.across, REACH.down);
}

/** Nothing while a wall, a crate or a gate fills it. */
function freeDoor(id: number, world: World): Door | undefined {
  const { level, actors, ground } = world;
  const other = actors[placeOfId(level.placed, id)] as Door | undefined;
  if (other?.kind !== 'Door') return undefined;
  moveGatesAt(other.x, world);
  return isBlocked(ground, other.x, other.y) ? undefined : other;
}

/** Whether someone or something that he could not see is too near a door to be answered. */
function isAmbushed(spot: Door, { road, level, actors, ground }: World): boolean {
  const isNear = (one: Point): boolean => isWithin(spot, one, AMBUSH_PIXELS, AMBUSH_PIXELS);
  return (
    actors.some((one) => isAbout(one) && isNear(one)) ||
    road.loose.some(isNear) ||
    hazardsNear(level, spot.x).some((hazard) => isNear(placeOfHazard(hazard, ground.tick)))
  );
}

export const door = defineKind({
  template: { art: 'works:door/meadow/0' },
  schema: z
    .strictObject({ to: link('Door', 'Where it leads. For a way back, link that one to this') })
    .describe('Use takes the knight to another Door'),
  state,
  wakeTiles: () => 2,
  spawn: (placed, { ground }) => ({ kind: 'Door' as const, ...settled(ground, feetOf(placed), HALF_WIDTH) }),
  step(self, { id, properties: { to } }, world) {
    const { road, knight, events } = world;
    if (!isAtDoor(self, knight.body) || !freeDoor(to, world)) return;
    if (!offerUse(world, id, 'enter')) return;
    road.pause = { for: 'door', id: to };
    events.push({ type: 'doorEntered', id });
  },
});

/** One tick of the way to a door. */
export function passDoor(id: number, world: World): void {
  const { road, knight, actors, ground, content, events } = world;
  const other = road.freezeTicks === DOOR_TICKS / 2 && freeDoor(id, world);
  if (!other) return;
  const { safeGround } = knight;
  placeKnight(knight, other);
  // A fall must not return him to a door that stands in thorns, or on a floor that goes.
  if (hazardAt(ground, other) || !isLastingFloor(ground, cellOf(other.x), cellOf(other.y)))
    knight.safeGround = safeGround;
  callOffChases(actors);
  spareKnight(actors, other);
  if (isAmbushed(other, world)) knight.safeTicks = content.mishap.safetyTicks;
  events.push({ type: 'doorLeft', id });
}
