import { clamp, sum } from '../../rules/common/lists';
import type { RoadEvent } from '../../rules/road/events';
import type { RoadInput } from '../../rules/road/knight/body';
import { resume, winChallenge } from '../../rules/road/returns';
import { stepRoad, type Road, type RoadContext } from '../../rules/road/road';
import { pointOf, type Point } from '../../rules/road/space';

/** A deep copy of plain data. A search makes thousands, and `structuredClone` takes ten times as long. */
export function copyOf<Data extends object>(data: Data): Data {
  const copy = (Array.isArray(data) ? [...data] : { ...data }) as Data;
  for (const key in copy) {
    const value = copy[key];
    if (typeof value === 'object' && value !== null) copy[key] = copyOf(value);
  }
  return copy;
}

/** One tick of the full rules, in which a battle is won and a tavern is left at once. */
export function advance(road: Road, input: RoadInput, context: RoadContext): RoadEvent[] {
  const events = stepRoad(road, input, context);
  for (const event of events) {
    if (event.type === 'battleWanted') winChallenge(road, context.level, event.id);
    else if (event.type !== 'bewWanted') continue;
    resume(road, context.content.mishap.safetyTicks);
  }
  return events;
}

export interface Replay {
  /** As it is after the last input. */
  road: Road;
  /** Where his feet are after each input. */
  trail: Point[];
  /** Each with the number of inputs played before it. */
  events: { index: number; event: RoadEvent }[];
}

/** Plays inputs on a copy of the road. */
export function replay(from: Road, inputs: readonly RoadInput[], context: RoadContext): Replay {
  const played: Replay = { road: structuredClone(from), trail: [], events: [] };
  inputs.forEach((input, index) => {
    played.events.push(...advance(played.road, input, context).map((event) => ({ index, event })));
    played.trail.push(pointOf(played.road.knight.body));
  });
  return played;
}

/** As if each duel, like a battle, took no time and happened off the road. */
export function withoutDuels({ road, trail, events }: Replay): Replay {
  const ticksOf = (type: RoadEvent['type']): number[] =>
    events.flatMap(({ index, event }) => (event.type === type ? index : []));
  const ends = ticksOf('duelWon');
  const duels = ticksOf('duelBegan').map((from, nth) => ({ from, to: ends[nth] ?? trail.length }));
  const spentBy = (tick: number): number => sum(duels.map(({ from, to }) => clamp(tick, from, to) - from));
  return {
    road,
    trail: trail.filter((_, tick) => !duels.some(({ from, to }) => tick >= from && tick < to)),
    events: events.map(({ index, event }) => ({ index: index - spentBy(index), event })),
  };
}
