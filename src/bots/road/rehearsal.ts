// Plays one edge of the survey on a copy of the road, under the full rules.
import { at, sum } from '../../rules/common/lists';
import { kindOf } from '../../rules/road/classes';
import { awakeAt } from '../../rules/road/columns';
import type { RoadEvent } from '../../rules/road/events';
import { NO_INPUT, type RoadInput } from '../../rules/road/knight/body';
import type { Level, Placed } from '../../rules/road/level';
import { placeOfId } from '../../rules/road/links';
import { groundOf, type Road, type RoadContext } from '../../rules/road/road';
import { CELL, TICKS_A_SECOND } from '../../rules/road/space';
import { platformClock, type Platform } from '../../rules/road/things/platform';
import { isWorked } from '../../rules/road/things/worked';
import { duelInput } from './duel';
import { isDoneWith, withHands } from './goals';
import { isWaiting } from './movers';
import { LONGEST_MOVE_TICKS, Pilot } from './pilot';
import { advance, copyOf } from './replay';
import type { Edge } from './spots';
import { isStuntOver, LONGEST_STUNT_TICKS, stuntInput } from './stunts';

const LONGEST_DUEL_TICKS = 300 * TICKS_A_SECOND;

export interface Rehearsal {
  road: Road;
  inputs: RoadInput[];
  /** How many of the goals are behind him. */
  stage: number;
  /** Times that he lost coins. */
  mishaps: number;
  /** He worked a switch, whether he meant to or not. */
  worked: boolean;
  duelTicks: number;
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

/** Gives nothing if he falls, loses a duel or the morning, or runs into a battle that is neither a goal nor in his way. */
export function rehearse(
  before: Pick<Rehearsal, 'road' | 'stage'>,
  edge: Edge,
  goals: readonly number[],
  context: RoadContext,
  onFailure?: (road: Road, events: readonly RoadEvent[]) => void,
): Rehearsal | undefined {
  const { level } = context;
  const { move } = edge;
  const { road, wake } = branch(before.road, level);
  const played: Rehearsal = { road, inputs: [], stage: before.stage, mishaps: 0, worked: false, duelTicks: 0 };
  const play = (input: RoadInput): RoadEvent[] | undefined => {
    wake();
    const events = advance(road, input, context);
    played.inputs.push(input);
    const isLost = events.some((event) => isFatal(event, level.placed[goals[played.stage] ?? -1]?.id, level));
    if (road.knight.purse > 0 && !isLost) return events;
    onFailure?.(road, events);
    return undefined;
  };
  const departure = road.tick + waitBefore(edge, road);
  let pilot: Pilot | undefined;
  while (road.tick < departure + (move.act === 'stunt' ? LONGEST_STUNT_TICKS : LONGEST_MOVE_TICKS)) {
    const { body, purse } = road.knight;
    if (road.tick >= departure) pilot ??= new Pilot(move, edge.from, body, context.content.feel);
    const isFrozen = road.freezeTicks > 0;
    const meant = isFrozen ? undefined : move.act === 'stunt' ? stuntInput(road, move.place) : pilot?.next(body);
    const held = isFrozen ? { ...(played.inputs.at(-1) ?? NO_INPUT), jump: false, attack: false } : NO_INPUT;
    const events = play(withHands(meant ?? held, road, level, goals[played.stage] ?? -1, edge));
    if (!events) return undefined;
    const has = (type: RoadEvent['type']): boolean => events.some((event) => event.type === type);
    if (has('duelBegan')) return fightDuel(played, play, context);

    const paid = sum(events.map((event) => (event.type === 'switchWorked' ? event.coins : 0)));
    if (road.knight.purse < purse - paid || has('coinsStolen')) played.mishaps++;
    played.worked ||= has('switchWorked');
    played.stage = stageOf(road, level, goals, played.stage, events);
    const isThrown = has('sprung') || (move.lean === 'thrust' && has('thrustBounced'));
    const isDone =
      move.act === 'stunt'
        ? isStuntOver(road, move.place, events)
        : !isFrozen && pilot?.isDone(road.knight.body, groundOf(road, level), isThrown);
    if (played.stage === goals.length || has('doorLeft') || isDone) return played;
  }
  return undefined;
}

/** It ends once he is back on his feet. The blows that he takes are the duel's price, and no reason to go another way. */
function fightDuel(
  played: Rehearsal,
  play: (input: RoadInput) => RoadEvent[] | undefined,
  context: RoadContext,
): Rehearsal | undefined {
  const { road } = played;
  while (played.duelTicks++ < LONGEST_DUEL_TICKS) {
    const input = duelInput(road, context);
    if (!input && road.knight.body.grounded) return played;
    if (!play(input ?? NO_INPUT)) break;
  }
  return undefined;
}

function isFatal(event: RoadEvent, sought: number | undefined, { placed }: Level): boolean {
  if (event.type !== 'battleWanted') return event.type === 'fell' || event.type === 'duelLost';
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
