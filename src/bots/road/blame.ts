// Why the switches never let him get to a place that the ground alone would.
import { at } from '../../rules/common/lists';
import { error, listed, nameOf, type Finding } from './finding';
import type { Lever } from './levers';
import type { Edge } from './spots';
import { spreadFrom } from './spread';
import type { Survey } from './survey';

/** The levers at fault. None if no setting of the switches would get him there. */
export function blameLevers(survey: Survey, place: number, suspects: readonly number[] = []): Finding[] {
  const { orders, context } = survey;
  const { levers } = orders;
  const name = (other: number): string => nameOf(context.level, other);
  const barred = firstBarred(survey, place);
  if (!barred?.when) return [];
  const states = orders.reachedAt(barred.from);
  const need = levers.needOf(barred);
  const needed = `the way to ${name(place)} needs`;

  const lacking = barred.when.on.filter((_, index) =>
    states.every(({ done }) => (done & (need?.someOfEach[index] ?? 0n)) === 0n),
  );
  const whyNot = (lever: Lever): Finding[] => {
    const fault = (what: string): Finding[] => [
      error({ place: lever.place }, `${what}, and ${needed} its ${name(lever.target)}.`),
    ];
    if (!orders.reaches(lever.place)) return outOfReach(survey, lever, suspects, fault);
    if (lever.purse > orders.purse)
      return fault(`it needs a purse of ${lever.purse} coins, but no more than ${orders.purse} can be had before it`);
    const dash = Math.ceil(levers.dashTicks(lever, barred));
    if (dash > lever.holdTicks)
      return fault(`it works for ${lever.holdTicks} ticks, but the run from it takes ${dash}`);
    if (lever.by !== 'key') return fault('there is no way from it to its target once it is worked');
    const lost = levers.all.filter((key) => key.by === 'take' && !orders.reaches(key.place));
    if (lost.length === 0) return fault('he can never have a Key to spare when he is at it');
    return lost.flatMap((key) =>
      outOfReach(survey, key, suspects, (what) => [
        error({ place: key.place }, `${what}, and ${needed} a Key for ${name(lever.place)}.`),
      ]),
    );
  };
  if (lacking.length > 0) return levers.working(at(lacking, 0)).flatMap(whyNot);

  const shutting = barred.when.off
    .flatMap((target) => levers.working(target))
    .filter(({ bit, holdTicks }) => holdTicks === Infinity && states.every(({ done }) => (done & bit) !== 0n));
  if (shutting.length > 0)
    return shutting.map((lever) =>
      error(
        { place: lever.place },
        `he cannot get by without working it, and ${needed} its ${name(lever.target)} left alone.`,
      ),
    );
  const together = listed([...barred.when.on, ...barred.when.off].map(name));
  return [
    error(
      { place: at([...barred.when.on, ...barred.when.off], 0) },
      `${needed} ${together} set as no order of switches sets them.`,
    ),
  ];
}

/** Blames the lever itself, unless another one is what keeps him from it. */
function outOfReach(
  survey: Survey,
  { place }: Lever,
  suspects: readonly number[],
  fault: (what: string) => Finding[],
): Finding[] {
  if (suspects.includes(place)) return fault('it cannot be reached: it lies beyond what it is needed for');
  const deeper = blameLevers(survey, place, [...suspects, place]);
  return deeper.length > 0 ? deeper : fault('it cannot be reached');
}

/** On the shortest way to a place, the edge after which he never gets any farther. */
function firstBarred(survey: Survey, place: number): Edge | undefined {
  const spread = spreadFrom(survey.start);
  const [last] = survey.edgesTo(place).toSorted((a, b) => spread.ticks(a.from) - spread.ticks(b.from));
  if (!last || spread.ticks(last.from) === Infinity) return undefined;
  const path = spread.pathThrough(last);
  return path.findLast((edge) => survey.orders.canStand(edge.from));
}
