import { at } from '../../rules/common/lists';
import type { Shop } from '../../rules/morning/basket';
import type { Talent } from '../../rules/road/knight/knight';
import type { RoadContext } from '../../rules/road/road';
import { cellOf, type Point } from '../../rules/road/space';
import { blameLevers } from './blame';
import { checkCourse } from './check-course';
import { checkFountains } from './check-fountains';
import { blameUnfairJumps, checkDrops, JUMP_TILES } from './check-jumps';
import { checkLinks } from './check-links';
import { checkPeace } from './check-peace';
import { checkPlacing } from './check-placing';
import { checkOrder, checkPurse, priceOfStars, starsBought } from './check-stars';
import { checkTraps } from './check-traps';
import { error, nameOf, tileOf, warning, type Finding } from './finding';
import { blameHoldUp } from './hindrance';
import { TooManyOrders } from './orders';
import { OutOfTime } from './outset';
import { withoutCrates } from './prober';
import { coursesTo, findRoute, type Route } from './route';
import type { Spot } from './spots';
import { Survey } from './survey';
import { listTreasure, surveyTalents, type Treasure } from './treasure';

/** What a level is built round, so that it is a mistake if he cannot get to one. */
const WORKS: readonly string[] = ['Switch', 'Key', 'Door'];

interface CheckOptions {
  /** Asked often. Once it says yes, the check ends as "not proved". */
  isOutOfTime?: () => boolean;
  onStage?: (stage: string) => void;
}

export interface Verdict {
  findings: Finding[];
  /** What the map's `stars` cost. */
  price: number;
  /** Those that the route's purse buys; 0 with no route. */
  stars: number;
  treasure: Treasure[];
  survey?: Survey;
  route?: Route;
}

/** Proves that a level can be finished with its `stars` and no talent, and finds what else is wrong with it. */
export function checkLevel(context: RoadContext, shop: Shop, options: CheckOptions = {}): Verdict {
  const { level } = context;
  const placing = checkPlacing(level);
  const findings = [...checkOrder(level, shop), ...placing.findings, ...checkLinks(level)];
  const verdict: Verdict = { findings, price: priceOfStars(level, shop), stars: 0, treasure: [] };
  if (placing.isHopeless) return verdict;
  let doing = '';
  const begin = (stage: string): void => {
    doing = stage;
    options.onStage?.(stage);
  };
  // The survey outlives the check, and its limit must not stop the bots that use it later.
  let isOver = false;
  const watch = (): void => {
    if (!isOver && options.isOutOfTime?.()) throw new OutOfTime();
  };
  try {
    begin('finding where the knight can stand');
    inspect(verdict, shop, new Survey(context, { watch }), placing.misplaced, begin);
  } catch (thrown) {
    if (thrown instanceof OutOfTime) verdict.findings.push(error({}, `not proved: time ran out while ${doing}.`));
    else if (thrown instanceof TooManyOrders) verdict.findings.push(error({}, `not proved: ${thrown.message}`));
    else throw thrown;
  }
  isOver = true;
  if (verdict.route) verdict.stars = starsBought(verdict.route.road.knight.purse, shop);
  return verdict;
}

function inspect(
  verdict: Verdict,
  shop: Shop,
  survey: Survey,
  misplaced: ReadonlySet<number>,
  begin: (stage: string) => void,
): void {
  const { findings, price } = verdict;
  const isWellPlaced = (place: number): boolean => !misplaced.has(place);
  const { context, ground } = survey;
  const { placed } = context.level;
  const placesOf = (kind: string): number[] => placed.flatMap((other, place) => (other.kind === kind ? place : []));
  verdict.survey = survey;

  begin('trying each talent');
  const talents = surveyTalents(survey);
  verdict.treasure = listTreasure(survey, talents);
  const bakery = placesOf('Bakery').find((place) => survey.orders.reaches(place));
  if (bakery === undefined) {
    const [door] = placesOf('Bakery');
    findings.push(
      ...(door === undefined ? [error({}, 'there is no Bakery to reach.')] : cutOff(survey, door, talents)),
    );
    return;
  }
  const isBeyond = (place: number): boolean =>
    ![survey, ...talents.values()].some(({ orders }) => orders.reaches(place));
  const lost = verdict.treasure.filter(({ needs }) => needs === 'never').map(({ place }) => place);
  const beyond = [...lost, ...WORKS.flatMap(placesOf).filter(isBeyond)];
  findings.push(...beyond.filter(isWellPlaced).map((place) => outOfReach(survey, place)));

  begin('looking for traps');
  const variants = new Map([['', survey]]);
  for (const [talent, other] of talents) variants.set(`with the ${talent} talent, `, other);
  if (placesOf('Crate').length > 0) {
    variants.set('once the crates are broken, ', new Survey(context, { ground: withoutCrates(ground), base: survey }));
  }
  findings.push(...checkTraps(variants, placesOf('Bakery')));

  begin('playing the route');
  const courses = coursesTo(survey, bakery);
  if (courses.length === 0) {
    findings.push(error({}, 'not proved: no order was found in which every clock still runs when it is needed.'));
    return;
  }
  const route = findRoute(survey, courses, verdict.treasure, price);
  if ('stuckOn' in route) {
    const towards = route.stuckOn === bakery ? '' : ` on the way to ${nameOf(context.level, route.stuckOn)}`;
    findings.push(blameHoldUp(context.level, route, towards));
    return;
  }
  verdict.route = route;
  findings.push(...checkPurse(context.level, shop, verdict.treasure, route));
  findings.push(...checkCourse(survey, at(courses, 0)), ...checkDrops(survey, at(courses, 0)));

  begin('playing on from each fountain');
  const sound = placesOf('Fountain').filter(isWellPlaced);
  findings.push(...checkFountains(survey, sound, bakery), ...checkPeace(survey, sound));
}

function spotOfObject({ context: { level }, feelers }: Survey, place: number): Point {
  return feelers.whereIs(at(level.placed, place));
}

function nearestSpot(survey: Survey, { x, y }: Point, kind?: Spot['kind']): Spot {
  const distance = ({ body }: Spot): number => Math.abs(body.x - x) + Math.abs(body.y - y);
  const spots = [...survey.spots.values()].filter(
    (spot) => (!kind || spot.kind === kind) && survey.orders.canStand(spot),
  );
  return spots.reduce((best, spot) => (distance(spot) < distance(best) ? spot : best), survey.start);
}

function cutOff(survey: Survey, bakery: number, talents: ReadonlyMap<Talent, Survey>): Finding[] {
  const blamed = blameLevers(survey, bakery);
  const unreached = blamed.flatMap(({ place }) => (place === undefined || survey.orders.reaches(place) ? [] : place));
  const unfair = blameUnfairJumps(survey, blamed.length > 0 ? unreached : [bakery]);
  if (unfair.length > 0) return [...unfair, ...blamed];
  const helpful = [...talents].filter(([, other]) => other.orders.reaches(bakery)).map(([talent]) => talent);
  const hint =
    helpful.length > 0 ? ` It takes the ${helpful.join(' or the ')} talent, and the road may need none.` : '';
  const { across, up } = survey.context.level.morning.hard ? JUMP_TILES.hard : JUMP_TILES.fair;
  const reach = blamed.length > 0 ? '' : ` A jump may cross ${across} tiles or climb ${up}.`;
  const farthest = { tile: tileOf(nearestSpot(survey, spotOfObject(survey, bakery))) };
  return [error(farthest, `the bakery cannot be reached: this is the farthest tile.${reach}${hint}`), ...blamed];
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
  return warning({ place }, message);
}
