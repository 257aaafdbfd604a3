import { at, sum } from '../../rules/common/lists';
import { cheapestBaskets, type Shop } from '../../rules/morning/basket';
import { anyCell, isFloor, isHazard, isLastingFloor } from '../../rules/road/ground';
import { KNIGHT_SIZE } from '../../rules/road/knight/body';
import { isBlocked } from '../../rules/road/knight/collide';
import { placeKnight, type Talent } from '../../rules/road/knight/knight';
import { refill, spend } from '../../rules/road/purse';
import type { RoadContext } from '../../rules/road/road';
import { cellOf, standing, type Point } from '../../rules/road/space';
import { whereIs } from './feelers';
import { tileOf, type Finding } from './finding';
import { freshRoad, OutOfTime } from './outset';
import { planGoals } from './planner';
import { gatherFor, provenRoute, type Route } from './route';
import type { Spot } from './spots';
import { Survey, withoutCrates } from './survey';
import { findTraps } from './traps';
import { listTreasure, surveyTalents, type Treasure } from './treasure';

interface CheckOptions {
  /** Asked often. Once it says yes, the check ends as "not proved". */
  isOutOfTime?: () => boolean;
  onStage?: (stage: string) => void;
}

export interface Verdict {
  findings: Finding[];
  /** What five stars cost. */
  price: number;
  /** Those that the route's purse buys; 0 with no route. */
  stars: number;
  treasure: Treasure[];
  survey?: Survey;
  route?: Route;
}

export function starsBought(purse: number, shop: Shop): number {
  return cheapestBaskets(shop).findLast(({ cost }) => cost <= purse)?.stars ?? 0;
}

/** Proves that a level can be finished with five stars and no talent, and finds what else is wrong with it. */
export function checkLevel(context: RoadContext, shop: Shop, options: CheckOptions = {}): Verdict {
  const best = cheapestBaskets(shop).at(-1);
  const verdict: Verdict = { findings: [], price: best?.cost ?? 0, stars: 0, treasure: [] };
  if (best?.stars !== 5) verdict.findings.push(error({}, 'five stars need three different items in the order.'));
  let doing = '';
  const begin = (stage: string): void => options.onStage?.((doing = stage));
  const watch = (): void => {
    if (options.isOutOfTime?.()) throw new OutOfTime();
  };
  try {
    begin('finding where the knight can stand');
    inspect(verdict, new Survey(context, { watch }), begin);
  } catch (thrown) {
    if (!(thrown instanceof OutOfTime)) throw thrown;
    verdict.findings.push(error({}, `not proved: time ran out while ${doing}.`));
  }
  if (verdict.route) verdict.stars = starsBought(verdict.route.road.knight.purse, shop);
  return verdict;
}

function error(where: Pick<Finding, 'place' | 'tile'>, message: string): Finding {
  return { severity: 'error', ...where, message };
}

function inspect(verdict: Verdict, survey: Survey, begin: (stage: string) => void): void {
  const { findings, price } = verdict;
  const { context, ground } = survey;
  const { placed } = context.level;
  const placesOf = (kind: string): number[] => placed.flatMap((other, place) => (other.kind === kind ? place : []));
  verdict.survey = survey;
  const misplaced = [...placesOf('Start'), ...placesOf('Fountain')].flatMap((place) => checkFooting(survey, place));
  findings.push(...misplaced);

  begin('trying each talent');
  const talents = surveyTalents(survey);
  verdict.treasure = listTreasure(survey, talents);
  const bakery = placesOf('Bakery').find((place) => survey.edgesTo(place).length > 0);
  if (bakery === undefined) {
    const [door] = placesOf('Bakery');
    findings.push(door === undefined ? error({}, 'there is no Bakery to reach.') : cutOff(survey, door, talents));
    return;
  }
  findings.push(
    ...verdict.treasure.filter(({ needs }) => needs === 'never').map(({ place }) => outOfReach(survey, place)),
  );

  begin('looking for traps');
  const variants = new Map([['', survey]]);
  for (const [talent, other] of talents) variants.set(`with the ${talent} talent, `, other);
  if (placesOf('Crate').length > 0) {
    variants.set('once the crates are broken, ', new Survey(context, { ground: withoutCrates(ground), base: survey }));
  }
  findings.push(...checkTraps(variants));

  begin('playing the route');
  const direct = planGoals(survey, freshRoad(context.level), [bakery]);
  if ('stuckOn' in direct) {
    findings.push(error({ tile: tileOf(direct.nearest) }, `not proved: ${HELD_UP}`));
    return;
  }
  verdict.route = gatherFor(survey, provenRoute(context, [bakery], direct.inputs), verdict.treasure, price);
  findings.push(...checkPurse(verdict, verdict.route));

  begin('playing on from each fountain');
  const sound = placesOf('Fountain').filter((place) => !misplaced.some((finding) => finding.place === place));
  findings.push(...checkFountains(survey, sound, bakery));
}

const HELD_UP =
  'the ground leads on to the bakery, but under the full rules the knight got no farther than this tile without a ' +
  'fall, an optional battle or an empty purse. Look at who stands here and what moves.';

function spotOfObject({ context: { level } }: Survey, place: number): Point {
  return whereIs(at(freshRoad(level).actors, place), at(level.placed, place));
}

function nearestSpot(survey: Survey, { x, y }: Point, kind?: Spot['kind']): Spot {
  const distance = ({ body }: Spot): number => Math.abs(body.x - x) + Math.abs(body.y - y);
  const spots = [...survey.spots.values()].filter((spot) => !kind || spot.kind === kind);
  return spots.reduce((best, spot) => (distance(spot) < distance(best) ? spot : best), survey.start);
}

function cutOff(survey: Survey, bakery: number, talents: ReadonlyMap<Talent, Survey>): Finding {
  const helpful = [...talents].filter(([, other]) => other.edgesTo(bakery).length > 0).map(([talent]) => talent);
  const hint =
    helpful.length > 0 ? ` It takes the ${helpful.join(' or the ')} talent, and the road may need none.` : '';
  return error(
    { tile: tileOf(nearestSpot(survey, spotOfObject(survey, bakery))) },
    `the bakery cannot be reached: this is the farthest tile. A jump may cross 4 tiles or climb 3.${hint}`,
  );
}

function outOfReach(survey: Survey, place: number): Finding {
  const { x, y } = spotOfObject(survey, place);
  const { properties } = at(survey.context.level.placed, place);
  const { column, row } = nearestSpot(survey, { x, y }, 'ground');
  const [across, down] = [column - cellOf(x), row - cellOf(y - 1)];
  const ways = [
    across !== 0 && `${Math.abs(across)} to the ${across < 0 ? 'left' : 'right'}`,
    down !== 0 && `${Math.abs(down)} ${down < 0 ? 'above' : 'below'}`,
  ].filter(Boolean);
  const how = properties.locked ? 'by the one companion who can unlock it' : 'with any talent';
  const message = `it cannot be reached ${how}. In tiles, the nearest footing is ${ways.join(' and ') || 'beside it'}.`;
  return { severity: 'warning', place, message };
}

function checkFooting(survey: Survey, place: number): Finding[] {
  const { ground } = survey;
  const { x, y } = spotOfObject(survey, place);
  const fault = (what: string): Finding[] => [error({ place }, `it ${what}. Move it on to firm ground.`)];
  if (anyCell(ground, standing({ x, y }, KNIGHT_SIZE), isHazard)) return fault('stands on a hazard');
  if (isBlocked(ground, x, y)) return fault('leaves the knight inside a wall');
  if (!isFloor(ground, cellOf(x), cellOf(y))) return fault('hangs over a pit');
  return isLastingFloor(ground, cellOf(x), cellOf(y)) ? [] : fault('stands on a floor that does not last');
}

function checkTraps(variants: ReadonlyMap<string, Survey>): Finding[] {
  const told = new Set<string>();
  return [...variants].flatMap(([when, survey]) =>
    findTraps(survey).flatMap((spots) => {
      if (spots.some(({ key }) => told.has(key))) return [];
      for (const { key } of spots) told.add(key);
      const last = at(spots, spots.length - 1);
      const width = last.column - at(spots, 0).column + 1;
      const why = spots.some(({ falls }) => falls) ? ' A fall only returns him to its safe ground.' : '';
      const what = `the knight can get here and never on to the bakery (a place ${width} wide, ending at this tile).`;
      return error({ tile: tileOf(last) }, `${when}${what}${why} Give it a way out, or shut the way in.`);
    }),
  );
}

function checkPurse({ price, treasure }: Verdict, { road, goals }: Route): Finding[] {
  const { purse } = road.knight;
  const free = treasure.filter(({ needs }) => needs === 'none');
  if (purse < price) {
    const held = sum(free.map(({ coins }) => coins));
    const found = `the richest route found arrives with ${purse}; ${held} lie within reach without a talent`;
    return [error({}, `coins lacking for five stars: ${price - purse}. They cost ${price}, and ${found}.`)];
  }
  const inSecrets = sum(
    free.filter(({ place, inSecret }) => inSecret && goals.includes(place)).map(({ coins }) => coins),
  );
  if (purse - inSecrets >= price) return [];
  return [{ severity: 'warning', message: `the route buys five stars only with ${inSecrets} coins from secrets.` }];
}

/**
 * As after a retry: he stands at the fountain with half the allowance. They are taken from the last to the first, and
 * it is enough to get to one already proved.
 */
function checkFountains(survey: Survey, places: readonly number[], bakery: number): Finding[] {
  const { level } = survey.context;
  const retries = places.map((place) => {
    const road = freshRoad(level);
    placeKnight(road.knight, spotOfObject(survey, place));
    spend(road.knight, Infinity);
    refill(road.knight, level.morning.allowance);
    return { place, road, unused: survey.edgesTo(place).length === 0 };
  });
  const placed = retries.map((retry) => ({ ...retry, spot: survey.include(retry.road.knight.body, 0) }));
  let proved = bakery;
  return placed
    .sort((a, b) => survey.ticksToBakery(a.spot) - survey.ticksToBakery(b.spot))
    .flatMap(({ place, road, unused, spot }): Finding[] => {
      if (survey.ticksToBakery(spot) === Infinity) return [error({ place }, 'the bakery cannot be reached from it.')];
      let plan = planGoals(survey, road, [proved]);
      if ('stuckOn' in plan && proved !== bakery) plan = planGoals(survey, road, [bakery]);
      if ('stuckOn' in plan) {
        const { id } = at(level.placed, place);
        return [error({ tile: tileOf(plan.nearest) }, `not proved from Fountain #${id}: ${HELD_UP}`)];
      }
      if (unused) return [{ severity: 'warning', place, message: 'it cannot be reached without a talent.' }];
      proved = place;
      return [];
    })
    .reverse();
}
