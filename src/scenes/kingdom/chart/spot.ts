export type Spot = readonly [x: number, y: number];

export function distance([x, y]: Spot, [u, v]: Spot): number {
  return Math.hypot(x - u, y - v);
}

/** How near a line of points comes to a spot. */
export function nearness(line: readonly Spot[], spot: Spot): number {
  return line.reduce((least, point) => Math.min(least, distance(point, spot)), Infinity);
}
