import { Heap } from './heap';
import type { Edge, Spot } from './spots';

/** The shortest times from some spots, or to them, worked out only as far as they are asked for. */
export class Spread {
  /** The edge by which each spot was found. */
  readonly via = new Map<Spot, Edge>();
  private readonly best = new Map<Spot, number>();
  private readonly queue = new Heap<Spot>();

  constructor(private readonly direction: 'from' | 'to') {}

  seed(spot: Spot, ticks: number): boolean {
    if (ticks >= (this.best.get(spot) ?? Infinity)) return false;
    this.best.set(spot, ticks);
    this.queue.push(spot, ticks);
    return true;
  }

  /** The nearest spot that has not been given yet. */
  next(): Spot | undefined {
    for (;;) {
      const ticks = this.queue.lowest;
      const spot = this.queue.pop();
      if (!spot) return undefined;
      if (ticks > (this.best.get(spot) ?? Infinity)) continue;
      const forward = this.direction === 'from';
      for (const edge of forward ? spot.exits : spot.entries) {
        const other = forward ? edge.to : edge.from;
        if (this.seed(other, ticks + edge.ticks)) this.via.set(other, edge);
      }
      return spot;
    }
  }

  /** Infinity when there is no way, or none is known within the limit. */
  ticks(spot: Spot, limit = Infinity): number {
    while (this.queue.lowest < Math.min(limit, this.best.get(spot) ?? Infinity)) this.next();
    return this.best.get(spot) ?? Infinity;
  }
}

export function spreadFrom(spot: Spot): Spread {
  const spread = new Spread('from');
  spread.seed(spot, 0);
  return spread;
}

/** How long it takes from any spot to have played one of the edges. */
export function spreadTo(edges: readonly Edge[]): Spread {
  const spread = new Spread('to');
  for (const edge of edges) spread.seed(edge.from, edge.ticks);
  return spread;
}
