import { at } from '../../rules/common/lists';

/** Gives its items back lowest rank first. */
export class Heap<Item> {
  private readonly items: Item[] = [];
  private readonly ranks: number[] = [];

  /** Infinity when it is empty. */
  get lowest(): number {
    return this.ranks[0] ?? Infinity;
  }

  push(item: Item, rank: number): void {
    let hole = this.items.length;
    while (hole > 0 && at(this.ranks, (hole - 1) >> 1) > rank) hole = this.fill(hole, (hole - 1) >> 1);
    this.items[hole] = item;
    this.ranks[hole] = rank;
  }

  pop(): Item | undefined {
    const { items, ranks } = this;
    const first = items[0];
    const last = items.length - 1;
    if (last < 0) return undefined;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      if (child + 1 < last && at(ranks, child + 1) < at(ranks, child)) child++;
      if (at(ranks, child) >= at(ranks, last)) break;
      hole = this.fill(hole, child);
    }
    this.fill(hole, last);
    items.pop();
    ranks.pop();
    return first;
  }

  private fill(hole: number, from: number): number {
    this.items[hole] = at(this.items, from);
    this.ranks[hole] = at(this.ranks, from);
    return from;
  }
}
