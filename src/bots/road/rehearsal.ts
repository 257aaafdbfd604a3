// Plays one edge of the survey on a copy of the road, under the full rules.
import { at, sum } from '../../rules/common/lists';
import { kindOf } from '../../rules/road/classes';
import { awakeAt } from '../../rules/road/columns';
import type { RoadEvent } from '../../rules/road/events';
import { NO_INPUT, type RoadInput } from '../../rules/road/knight/body';
import type { Level, Placed } from '../../rules/road/level';
import { placeOfId } from '../../rules/road/links';
import { groundOf, type Road, type RoadContext } from '../../rules/road/road';
import { CELL } from '../../rules/road/space';
import { platformClock, type Platform } from '../../rules/road/things/platform';
import { isWorked } from '../../rules/road/things/worked';
import { isDoneWith, wantsSword, wantsUse } from './goals';
import { isWaiting } from './movers';
import { LONGEST_MOVE_TICKS, Pilot } from './pilot';
import { advance, copyOf } from './replay';
import type { Edge } from './spots';

export interface Rehearsal {
  road: Road;
  inputs: RoadInput[];
  /** How many of the goals are behind him. */
  stage: number;
  /** Times that he lost coins. */
  mishaps: number;
  /** He worked a switch, whether he meant to or not. */
  worked: boolean;
}

/** How long he stands before an edge that a platform decides. Only firm ground can be waited on. */
export function waitBefore({ from, timing }: Edge, road: Road): number {
  if (!timing || from.kind === 'air') return 0;
  const tick = timing.clock ? platformClock(timing.clock, road, road.tick) : road.tick;
  return (timing.phase + timing.cycle - (tick % timing.cycle)) % timing.cycle;
}

/** Whether the switches are now as an edge needs them. */
export function isOpen({ when }: Edge, road: Road, { placed }: Level): boolean {
  const isOn = (place: number): boolean => {
    const target = at(placed, place);
    return target.kind === 'Platform' ? !isWaiting(target as Platform, road) : isWorked(target, road);
  };
  return !when || (when.on.every(isOn) && !when.off.some(isOn));
}

/** The first goal from `stage` on that is not yet met. */
export function stageOf(
  road: Road,
  level: Level,
  goals: readonly number[],
  stage: number,
  events: RoadEvent[],
): number {
  let next = stage;
  while (next < goals.length && isDoneWith(road, level, at(goals, next), events)) next++;
  return next;
}

/** Gives nothing if he falls, loses the morning or runs into a battle that is neither a goal nor in his way. */
export function rehearse(
  before: Pick<Rehearsal, 'road' | 'stage'>,
  edge: Edge,
  goals: readonly number[],
  context: RoadContext,
): Rehearsal | undefined {
  const { level } = context;
  const { road, wake } = branch(before.road, level);
  const played: Rehearsal = { road, inputs: [], stage: before.stage, mishaps: 0, worked: false };
  const departure = road.tick + waitBefore(edge, road);
  const door = level.placed[edge.move.place]?.id;
  let pilot: Pilot | undefined;
  while (road.tick < departure + LONGEST_MOVE_TICKS) {
    const { body, purse } = road.knight;
    const goal = goals[played.stage] ?? -1;
    if (road.tick >= departure) pilot ??= new Pilot(edge.move, edge.from, body, context.content.feel);
    const isFrozen = road.freezeTicks > 0;
    const input = isFrozen
      ? { ...(played.inputs.at(-1) ?? NO_INPUT), jump: false }
      : { ...(pilot?.next(body) ?? NO_INPUT) };
    input.attack = !isFrozen && (input.attack || wantsSword(road, level, goal, edge.breaks));
    input.use = wantsUse(road, level, goal) || (!isFrozen && door !== undefined && road.offer?.id === door);
    wake();
    const events = advance(road, input, context);
    played.inputs.push(input);

    if (road.knight.purse === 0 || events.some((event) => isFatal(event, level.placed[goal]?.id, level)))
      return undefined;
    const paid = sum(events.map((event) => (event.type === 'switchWorked' ? event.coins : 0)));
    played.worked ||= events.some(({ type }) => type === 'switchWorked');
    if (road.knight.purse < purse - paid || events.some(({ type }) => type === 'coinsStolen')) played.mishaps++;
    played.stage = stageOf(road, level, goals, played.stage, events);
    const sprung = events.some(({ type }) => type === 'sprung' || type === 'thrustBounced');
    if (
      played.stage === goals.length ||
      events.some(({ type }) => type === 'doorLeft') ||
      (!isFrozen && pilot?.isDone(road.knight.body, groundOf(road, level), sprung))
    )
      return played;
  }
  return undefined;
}

function isFatal(event: RoadEvent, sought: number | undefined, { placed }: Level): boolean {
  if (event.type !== 'battleWanted') return event.type === 'fell';
  const barsTheWay = event.challenge.kind === 'boss' || at(placed, placeOfId(placed, event.id)).properties.blocks;
  return event.id !== sought && !barsTheWay;
}

function changesCells(placed: Placed): boolean {
  return kindOf(placed).cells !== undefined || placed.switched === true || ['Switch', 'Boss'].includes(placed.kind);
}

/** A copy of the road that shares its sleepers and its cells. `wake` copies what the next tick may change. */
function branch({ actors, changedCells, ...rest }: Road, level: Level): { road: Road; wake: () => void } {
  const road = { ...copyOf(rest), changedCells, actors: actors.slice() };
  const copied = new Set<readonly number[]>();
  const copyAt = (x: number): void => {
    const awake = awakeAt(level, x);
    if (copied.has(awake)) return;
    copied.add(awake);
    for (const place of awake) if (road.actors[place] === actors[place]) road.actors[place] = copyOf(at(actors, place));
    const mayChange = road.knight.talent !== null || awake.some((place) => changesCells(at(level.placed, place)));
    if (mayChange && road.changedCells === changedCells) road.changedCells = { ...changedCells };
  };
  return {
    road,
    wake: () => {
      copyAt(road.knight.body.x - CELL);
      copyAt(road.knight.body.x + CELL);
    },
  };
}
