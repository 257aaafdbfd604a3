// The ways between the stops of one sheet.
import { at } from '../../../rules/common/lists';
import { PAINTED_ROAD } from './picture';
import type { Position } from './places';
import { distance, nearness, type Spot } from './spot';

export interface Path {
  from: Position;
  to: Position;
  /** About two pixels apart, from the earlier stop to the later. */
  points: readonly Spot[];
  /** The picture shows it already. */
  painted: boolean;
}

const ON_THE_ROAD = 6;
const POINT_EVERY = 2;
/** How far aside a path may swing to pass the other stops, the gentlest first. */
const BOWS = [7, -7, 20, -20, 36, -36, 56, -56];
const CLEARANCE = 20;
/** A path to another sheet leaves by the side. */
const SIDES = { left: 40, right: 600 };

function alongPaintedRoad(from: Spot, to: Spot): Spot[] | undefined {
  const [start = -1, end = -1] = [from, to].map((spot) => {
    const least = nearness(PAINTED_ROAD, spot);
    return least > ON_THE_ROAD ? -1 : PAINTED_ROAD.findIndex((point) => distance(point, spot) === least);
  });
  if (start < 0 || end < 0) return undefined;
  const stretch = PAINTED_ROAD.slice(Math.min(start, end) + 1, Math.max(start, end));
  return [from, ...(start < end ? stretch : stretch.reverse()), to];
}

function bowed(from: Spot, to: Spot, bow: number): Spot[] {
  const length = distance(from, to);
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.ceil((length + Math.abs(bow)) / POINT_EVERY);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / steps;
    const aside = (4 * share * (1 - share) * bow) / length;
    return [Math.round(from[0] + across * share - down * aside), Math.round(from[1] + down * share + across * aside)];
  });
}

function roundOthers(from: Spot, to: Spot, others: readonly Spot[]): Spot[] {
  const room = (points: Spot[]): number => Math.min(CLEARANCE, ...others.map((other) => nearness(points, other)));
  return BOWS.map((bow) => bowed(from, to, bow)).reduce((best, points) => (room(points) > room(best) ? points : best));
}

/** One for each stop and each that it comes after, if either is on the sheet. */
export function pathsOn(sheet: number, positions: readonly Position[], isKingdom: boolean): Path[] {
  const here = positions.filter((position) => position.sheet === sheet);
  const links = positions.flatMap((to) =>
    positions.filter(({ stop }) => to.stop.after.includes(stop.id)).map((from) => ({ from, to })),
  );
  return links.flatMap(({ from, to }) => {
    const inside = [from, to].find((end) => end.sheet === sheet);
    if (!inside) return [];
    const spotOf = (end: Position): Spot =>
      end.sheet === sheet ? end.spot : [end.sheet < sheet ? SIDES.left : SIDES.right, inside.spot[1]];
    const others = here.filter((other) => other !== from && other !== to).map(({ spot }) => spot);
    const road = isKingdom ? alongPaintedRoad(spotOf(from), spotOf(to)) : undefined;
    // A short cut between two stops on the road is a path of its own.
    const painted = road !== undefined && others.every((other) => nearness(road, other) > ON_THE_ROAD);
    return { from, to, painted, points: painted ? road : roundOthers(spotOf(from), spotOf(to), others) };
  });
}

/** The fewest paths from one stop to another, each turned the way that it is walked. Nothing if none joins them. */
export function wayBetween(start: Position, goal: Position, paths: readonly Path[]): Path[] | undefined {
  const bothWays = paths.flatMap((path) => [path, turned(path)]).filter(({ to }) => to.sheet === start.sheet);
  const ways = new Map<Position, Path[]>([[start, []]]);
  for (const [reached, way] of ways) {
    for (const path of bothWays) if (path.from === reached && !ways.has(path.to)) ways.set(path.to, [...way, path]);
  }
  return ways.get(goal);
}

export function turned(path: Path): Path {
  return { ...path, from: path.to, to: path.from, points: path.points.toReversed() };
}

export function pointAlong({ points }: Path, share: number): Spot {
  return at(points, Math.round(Math.max(0, Math.min(1, share)) * (points.length - 1)));
}
