// Jumps that the way to the bakery asks for and should not: those that are unfair, and those that are blind.
import { isFloor } from '../../rules/road/ground';
import { findCourse, type Leg } from './course';
import { error, tileOf, warning, type Finding } from './finding';
import type { Edge } from './spots';
import { spreadFrom } from './spread';
import { Survey } from './survey';

export const JUMP_TILES = { fair: { across: 4, up: 3 }, hard: { across: 6, up: 3 } };
/** The smallest view shows a floor this far below his feet, when it looks down as far as it ever does. */
const DEEPEST_IN_SIGHT = 10;

/** The edges of a course that are bad, and that have no way round them but by another that is. */
function unavoidable({ orders: { levers } }: Survey, course: readonly Leg[], isBad: (edge: Edge) => boolean): Edge[] {
  const edges = course.flatMap(({ path, done }) =>
    path.filter((edge, step) => {
      if (!isBad(edge)) return false;
      const round = spreadFrom(edge.from, (other) => !isBad(other) && levers.allows(other, done));
      return path.slice(step).every(({ to }) => round.ticks(to) === Infinity);
    }),
  );
  return [...new Set(edges)];
}

function isBlind({ from, to, move: { act } }: Edge): boolean {
  // The view goes with him through a door and down a slide.
  return act !== 'enter' && act !== 'slide' && to.row - from.row > DEEPEST_IN_SIGHT;
}

export function checkDrops(survey: Survey, shortest: readonly Leg[]): Finding[] {
  return unavoidable(survey, shortest, isBlind).map(({ from, to }) =>
    warning(
      { tile: tileOf(from) },
      `the way on drops ${to.row - from.row} tiles from here, so the landing is out of sight: the smallest view ` +
        `shows ${DEEPEST_IN_SIGHT} below him. Raise it, or add a ledge or a ladder on the way down.`,
    ),
  );
}

/** The jumps that keep him from these places only because the map is not `hard`. */
export function blameUnfairJumps({ context, watch }: Survey, places: readonly number[]): Finding[] {
  if (context.level.morning.hard || places.length === 0) return [];
  const survey = new Survey(context, { hard: true, watch });
  const courses = places.flatMap((place) => findCourse(survey, { spot: survey.start, done: 0n }, place) ?? []);
  const { across, up } = JUMP_TILES.fair;
  const limits = `A fair jump crosses ${across} tiles on the level or climbs ${up}, and less of each when it does both.`;
  return unavoidable(survey, courses, ({ unfair }) => unfair).map((edge) =>
    error(
      { tile: tileOf(edge.from) },
      `${describeJump(survey, edge)} than is fair: only a perfect jump makes it. ${limits} ` +
        "Bring it nearer, or turn on the map's `hard`, which allows it.",
    ),
  );
}

function describeJump({ ground }: Survey, { from, to }: Edge): string {
  if (from.kind !== 'ground' || to.kind !== 'ground') return 'the jump from here is longer';
  const way = Math.sign(to.column - from.column);
  let gap = 0;
  for (let column = from.column + way; column !== to.column; column += way) {
    if (!isFloor(ground, column, from.row + 1) && !isFloor(ground, column, to.row + 1)) gap++;
  }
  const rise = from.row - to.row;
  if (rise > 0) return `this ledge, ${rise} up and ${gap} across, is farther`;
  return `this gap of ${gap} tiles${rise < 0 ? `, to ground ${-rise} lower,` : ''} is wider`;
}
