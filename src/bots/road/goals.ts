// What it is to have got to each kind of object, and when the hands press Attack and Use by themselves.
import { at } from '../../rules/common/lists';
import type { Actor } from '../../rules/road/classes';
import { awakeAt } from '../../rules/road/columns';
import type { RoadEvent } from '../../rules/road/events';
import type { Body, RoadInput } from '../../rules/road/knight/body';
import type { Level } from '../../rules/road/level';
import { BEATEN_MODES } from '../../rules/road/people/person';
import type { Road } from '../../rules/road/road';
import { CELL, isWithin, SUB, type Point } from '../../rules/road/space';
import { hazardsNear } from '../../rules/road/things/hazard-paths';
import { platformsNear } from '../../rules/road/things/platform';
import { FOR_GOOD } from '../../rules/road/things/worked';
import { isBeside, whereIs } from './feelers';
import type { Edge } from './spots';

const STRIKE = { ahead: 34 * SUB, behind: 6 * SUB, upOrDown: 26 * SUB };
const THRUST = { across: 20, down: 40 };
/** A clock wound up this lately need not be wound again. */
const FRESH_TICKS = 10;
const HAZARD_AHEAD = 4 * CELL;
const STIR_PIXELS = 10 * 16;
const OUT_OF_PLAY: readonly string[] = [...BEATEN_MODES, 'beaten', 'point'];
const HARMLESS_LOOSE: readonly string[] = ['coin', 'frog', 'spell', 'returnedSpell', 'battedSpell'];

export function isInPlay(actor: Actor): boolean {
  return 'mode' in actor && !OUT_OF_PLAY.includes(actor.mode);
}

/** `events` are those of the tick just played. */
export function isDoneWith(road: Road, level: Level, place: number, events: readonly RoadEvent[]): boolean {
  const [actor, placed] = [at(road.actors, place), at(level.placed, place)];
  switch (actor.kind) {
    case 'Coin':
      return actor.taken;
    case 'Chest':
      return actor.open;
    case 'Crate':
      return actor.broken;
    case 'Secret':
      return actor.found;
    case 'Fountain':
      return actor.flowing;
    case 'Nest':
      return actor.coins === 0;
    case 'Key':
      return actor.taken;
    case 'Switch':
      return (
        actor.used && actor.until - road.tick >= Math.max(1, (placed.properties.holdTicks as number) - FRESH_TICKS)
      );
    case 'Bakery':
      return events.some(({ type }) => type === 'bakeryEntered');
    case 'Tavern':
      return events.some((event) => event.type === 'bewWanted' && event.id === placed.id);
    default:
      if ('foes' in actor || 'drop' in placed.properties) return !isInPlay(actor);
      return isBeside(whereIs(actor, placed), road.knight.body);
  }
}

function isInReach({ x, y }: Point, body: Body): boolean {
  const ahead = (x - body.x) * body.facing;
  return ahead < STRIKE.ahead && ahead > -STRIKE.behind && Math.abs(y - body.y) < STRIKE.upOrDown;
}

/** The input of a move, with what the sword and the Use button add to it. */
export function withHands(input: RoadInput, road: Road, level: Level, goal: number, { move, breaks }: Edge): RoadInput {
  const isFrozen = road.freezeTicks > 0;
  const enters = !isFrozen && move.act === 'enter' && road.offer?.id === level.placed[move.place]?.id;
  const thrusts = !isFrozen && wantsThrust(road, goal);
  const swings = !isFrozen && move.act !== 'stunt' && wantsSword(road, level, goal, breaks);
  return {
    ...input,
    y: thrusts ? 1 : input.y,
    attack: input.attack || thrusts || swings,
    use: enters || wantsUse(road, level, goal),
  };
}

function wantsThrust({ actors, knight: { body } }: Road, goal: number): boolean {
  const actor = actors[goal];
  if (actor?.kind !== 'PiggyBank' || body.grounded || body.vy <= 0 || body.thrust !== 'none') return false;
  return isWithin(actor, body, THRUST.across, THRUST.down);
}

function wantsSword(road: Road, level: Level, goal: number, breaksCrates: boolean): boolean {
  const { body, swingTicks } = road.knight;
  if (swingTicks > 0) return false;
  if (road.loose.some((loose) => !HARMLESS_LOOSE.includes(loose.kind) && isInReach(loose, body))) return true;
  return awakeAt(level, body.x).some((place) => {
    const [actor, placed] = [at(road.actors, place), at(level.placed, place)];
    const isTarget =
      actor.kind === 'Crate'
        ? !actor.broken && (breaksCrates || place === goal)
        : (isInPlay(actor) && 'drop' in placed.properties && actor.kind !== 'PiggyBank') ||
          (place === goal && placed.properties.by === 'strike');
    return isTarget && isInReach(whereIs(actor, placed), body);
  });
}

/** He lets the coins that are flying to him arrive before he goes in at a door. */
export function wantsUse({ offer, loose }: Road, level: Level, goal: number): boolean {
  const placed = level.placed[goal];
  if (!offer || offer.id !== placed?.id) return false;
  if (offer.verb === 'enter') return !loose.some(({ kind }) => kind === 'coin');
  return placed.kind === 'Chest' || placed.kind === 'Switch';
}

/** Whether being here a moment later might turn out otherwise. */
export function isAstir(road: Road, level: Level): boolean {
  const { body } = road.knight;
  if (road.loose.length > 0 || !body.grounded || platformsNear(level, body.x).length > 0) return true;
  if (
    [-HAZARD_AHEAD, 0, HAZARD_AHEAD].some((aside) => hazardsNear(level, body.x + aside).length > 0) ||
    Object.values(road.worked).some(({ until }) => until > road.tick && until < FOR_GOOD)
  )
    return true;
  return awakeAt(level, body.x).some((place) => {
    const actor = at(road.actors, place);
    return isInPlay(actor) && isWithin(whereIs(actor, at(level.placed, place)), body, STIR_PIXELS, STIR_PIXELS);
  });
}
