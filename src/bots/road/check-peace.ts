// A fountain is where a player lets go of the keys, and where a retry puts him down.
import { at } from '../../rules/common/lists';
import { awakeAt } from '../../rules/road/columns';
import type { RoadEvent } from '../../rules/road/events';
import { NO_INPUT } from '../../rules/road/knight/body';
import { placeKnight } from '../../rules/road/knight/knight';
import type { Placed } from '../../rules/road/level';
import { earn } from '../../rules/road/purse';
import { stepRoad, type RoadContext } from '../../rules/road/road';
import { TICKS_A_SECOND, type Point } from '../../rules/road/space';
import { listed, nameOf, warning, type Finding } from './finding';
import { freshRoad } from './outset';
import type { Survey } from './survey';
import { isEnemy } from './treasure';

const REST_TICKS = 20 * TICKS_A_SECOND;
/** More than any tax collector waves by. */
const TEMPTING_PURSE = 3000;
const OTHER_PESTS: readonly string[] = ['Wild', 'Trainer', 'Goose', 'Ghost', 'Apprentice', 'Hazard', 'Tavern'];
const TROUBLE: readonly RoadEvent['type'][] = ['coinsStolen', 'shoved', 'battleWanted', 'goodBought', 'drinkBought'];

/** Stands him idle at each fountain under the full rules, and names whoever gets at him there. */
export function checkPeace({ context, feelers, watch }: Survey, fountains: readonly number[]): Finding[] {
  const { level } = context;
  const withAll = among(context, () => true);
  return fountains.flatMap((place) => {
    watch();
    const feet = feelers.whereIs(at(level.placed, place));
    const near = awakeAt(level, feet.x).filter((other) => isPest(at(level.placed, other)));
    if (near.length === 0 || !isTroubled(withAll, feet)) return [];
    const culprits = near.filter((one) =>
      isTroubled(
        among(context, (other) => other === one),
        feet,
      ),
    );
    if (culprits.length === 0) return [];
    const who = listed(culprits.map((culprit) => nameOf(level, culprit)));
    return warning({ place }, `it is within the reach of ${who}, so he cannot rest here. Move them apart.`);
  });
}

function isPest(placed: Placed): boolean {
  return isEnemy(placed) || OTHER_PESTS.includes(placed.kind);
}

/** The level with only some of its pests, and no chase or boss. The others are signs, so that each keeps its place. */
function among(context: RoadContext, stays: (place: number) => boolean): RoadContext {
  const placed = context.level.placed.map((one, place) => {
    const goes = isPest(one) ? !stays(place) : one.kind === 'Chase' || one.kind === 'Boss';
    return goes ? { ...one, kind: 'Sign' } : one;
  });
  return { ...context, level: { ...context.level, placed } };
}

/** He faces each way in turn, since a ghost comes only from behind. */
function isTroubled(context: RoadContext, feet: Point): boolean {
  return ([1, -1] as const).some((facing) => {
    const road = freshRoad(context.level);
    placeKnight(road.knight, feet);
    road.knight.body.facing = facing;
    earn(road.knight, TEMPTING_PURSE);
    for (let tick = 0; tick < REST_TICKS; tick++) {
      if (stepRoad(road, NO_INPUT, context).some(({ type }) => TROUBLE.includes(type))) return true;
    }
    return false;
  });
}
