import { starsInWords } from '../../bots/road/check-stars';
import { withoutDuels, type Replay } from '../../bots/road/replay';
import { countCoins, isEnemy } from '../../bots/road/treasure';
import { at } from '../../rules/common/lists';
import { CELL, cellOf, TICKS_A_SECOND } from '../../rules/road/space';
import { describeProblem, type Problem } from '../../tiled/problem';
import type { Checked, CheckedMap } from './check-map';
import { percentOf, shapeOf, type Shape } from './route-shape';

const POINTS_A_SECOND = 4;

export interface Summary {
  file: string;
  ok: boolean;
  problems: Problem[];
  /** Both are 0 when there is no route. Duels take no time. */
  seconds: number;
  stars: number;
  /** His feet, in the tiles that Tiled shows, four times a second. */
  route: [x: number, y: number][];
}

export function secondsOf(ticks: number): number {
  return Number((ticks / TICKS_A_SECOND).toFixed(1));
}

export function summaryOf({ file, ok, problems, checked }: CheckedMap): Summary {
  if (!checked?.verdict.route) return { file, ok, problems, seconds: 0, stars: 0, route: [] };
  const { trail } = withoutDuels(checked.verdict.route);
  const { origin } = checked.picture;
  const inTiles = (subPixels: number, first: number): number => Number((subPixels / CELL + first).toFixed(2));
  const route = trail
    .filter((_, tick) => tick % (TICKS_A_SECOND / POINTS_A_SECOND) === 0)
    .map(({ x, y }): [number, number] => [inTiles(x, origin.x), inTiles(y, origin.y)]);
  return { file, ok, problems, seconds: secondsOf(trail.length), stars: checked.verdict.stars, route };
}

/** The verdict, the problems, and the figures that a designer tunes a morning by. */
export function reportOf(map: CheckedMap): string[] {
  const { file, ok, problems, checked, note } = map;
  const figures = checked?.verdict.route
    ? [...routeLines(checked, checked.verdict.route), ...treasureLines(checked), peopleLine(checked)]
    : [];
  const told = problems.map((problem) => `${problem.severity}: ${describeProblem(problem)}`);
  return [
    `${file}: ${ok ? 'ok' : 'FAILED'}`,
    ...[...told, ...figures, ...(note ? [note] : [])].map((line) => `  ${line}`),
  ];
}

function routeLines({ level, verdict, picture }: Checked, route: Replay): string[] {
  const { road, events, trail } = withoutDuels(route);
  const columnAt = (index: number): number => cellOf(at(trail, index).x) + picture.origin.x;
  const mishaps = events.flatMap(({ index, event }) => {
    if (event.type === 'coinsStolen') return `${event.coins} (${event.by}) at column ${columnAt(index)}`;
    const isSale = event.type === 'goodBought' || event.type === 'drinkBought';
    return isSale ? `${event.coins} (a sale) at column ${columnAt(index)}` : [];
  });
  const fountains = events.filter(({ event }) => event.type === 'fountainReached').map(({ index }) => index);
  const stops = [0, ...fountains, trail.length - 1];
  const stretches = stops.slice(1).map((to, index) => ({ from: at(stops, index), to }));
  const { from, to } = stretches.reduce((a, b) => (b.to - b.from > a.to - a.from ? b : a));
  return [
    `route: ${secondsOf(trail.length)} s, ${verdict.stars} stars, ${road.knight.purse} coins at the bakery (${starsInWords(level.morning.stars)} cost ${verdict.price})`,
    ...(mishaps.length > 0 ? [`coins that the route could not keep: ${mishaps.join(', ')}`] : []),
    shapeLine(shapeOf(trail)),
    `longest between fountains: ${secondsOf(to - from)} s, columns ${columnAt(from)} to ${columnAt(to)}`,
  ];
}

function shapeLine({ all, runningRight, goingLeft, waiting, height }: Shape): string {
  const [right, left, still] = [runningRight, goingLeft, waiting].map((ticks) => percentOf(ticks, all));
  return `shape: running right ${right}% of the time, going left ${left}%, waiting ${still}%; ${height} tiles high`;
}

function treasureLines({ level, verdict: { treasure }, placeOf }: Checked): string[] {
  const { highPrice, allowance, theft } = level.morning;
  const { onRoad, inSecrets, behindTalents } = countCoins(treasure);
  const secrets = level.placed.filter(({ kind }) => kind === 'Secret').length;
  return [
    `coins: ${onRoad} on the road, drops included (3 H = ${3 * highPrice}); ${inSecrets} in ${secrets} secrets (H = ${highPrice}); ` +
      `${behindTalents} behind talents`,
    `allowance: ${allowance} (1.25 H = ${1.25 * highPrice}); theft: ${theft} (H/5 = ${highPrice / 5})`,
    ...treasure.flatMap(({ place, needs }) => {
      if (!Array.isArray(needs)) return [];
      return describeProblem({ ...placeOf(place), severity: 'warning', message: `needs ${needs.join(' or ')}` });
    }),
  ];
}

function peopleLine({ level }: Checked): string {
  const enemies = level.placed.filter(isEnemy).map(({ kind }) => kind);
  const counts = [...new Set(enemies)].sort().map((kind) => `${enemies.filter((one) => one === kind).length} ${kind}`);
  return `enemies: ${enemies.length}${counts.length > 0 ? ` (${counts.join(', ')})` : ''}`;
}
