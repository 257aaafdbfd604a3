import type { Spot } from './spots';
import type { EdgeTest } from './spread';

/** Numbers the spots, so that two share a number if he can go to and fro between them by such edges (Kosaraju). */
export function findParts(spots: Iterable<Spot>, isFree: EdgeTest): Map<Spot, number> {
  const seen = new Set<Spot>();
  const finished: Spot[] = [];
  for (const root of spots) {
    const stack = seen.has(root) ? [] : [{ spot: root, tried: 0 }];
    seen.add(root);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const edge = top.spot.exits[top.tried++];
      if (!edge) {
        finished.push(top.spot);
        stack.pop();
      } else if (!seen.has(edge.to) && isFree(edge)) {
        seen.add(edge.to);
        stack.push({ spot: edge.to, tried: 0 });
      }
    }
  }

  const parts = new Map<Spot, number>();
  let count = 0;
  for (const root of finished.reverse()) {
    if (parts.has(root)) continue;
    const members = [root];
    parts.set(root, count);
    for (const { entries } of members) {
      for (const edge of entries) {
        if (parts.has(edge.from) || !isFree(edge)) continue;
        parts.set(edge.from, count);
        members.push(edge.from);
      }
    }
    count++;
  }
  return parts;
}
