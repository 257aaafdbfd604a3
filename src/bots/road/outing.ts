import type { RoadEvent } from '../../rules/road/events';
import type { RoadInput } from '../../rules/road/knight/body';
import { hasLost } from '../../rules/road/purse';
import type { Road, RoadContext } from '../../rules/road/road';
import { freshRoad } from './outset';
import { advance } from './replay';

/** One bot's go at a morning, with no talent and no retry. */
export class Outing {
  readonly road: Road;
  ticks = 0;
  /** Thefts and tolls. */
  mishaps = 0;
  private hasArrived = false;

  constructor(private readonly context: RoadContext) {
    this.road = freshRoad(context.level);
  }

  /** A bot that stops while he is on the road is stuck. */
  get state(): 'arrived' | 'lost' | 'onTheRoad' {
    if (this.hasArrived) return 'arrived';
    return hasLost(this.road) ? 'lost' : 'onTheRoad';
  }

  play(input: RoadInput): RoadEvent[] {
    // A bot lets go after a fall, or it would wait at the edge.
    const events = advance(this.road, this.road.knight.wary ? { ...input, x: 0 } : input, this.context);
    this.ticks++;
    this.mishaps += events.filter(({ type }) => type === 'coinsStolen').length;
    this.hasArrived ||= events.some(({ type }) => type === 'bakeryEntered');
    return events;
  }
}
