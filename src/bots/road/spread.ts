import { Heap } from './heap';
import type { Edge, Spot } from './spots';

export type EdgeTest = (edge: Edge) => boolean;

/** The shortest times from some spots, or to them, worked out only as far as they are asked for. */
export class Spread {
  /** The edge by which each spot was found. */
  private readonly via = new Map<Spot, Edge>();
  private readonly best = new Map<Spot, number>();
  private readonly queue = new Heap<Spot>();

  constructor(
    private readonly direction: 'from' | 'to',
    private readonly allows?: EdgeTest,
  ) {}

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
        if (this.allows?.(edge) === false) continue;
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

  /** Of a spread from some spots: the edges from one of them, up to and with this one. */
  pathThrough(last: Edge): Edge[] {
    const path = [last];
    for (let via = this.via.get(last.from); via; via = this.via.get(via.from)) path.push(via);
    return path.reverse();
  }
}

export function spreadFrom(spot: Spot, allows?: EdgeTest): Spread {
  const spread = new Spread('from', allows);
  spread.seed(spot, 0);
  return spread;
}

/** How long it takes from any spot to have played one of the edges. */
export function spreadTo(edges: readonly Edge[], allows?: EdgeTest): Spread {
  const spread = new Spread('to', allows);
  for (const edge of edges) spread.seed(edge.from, edge.ticks);
  return spread;
}
