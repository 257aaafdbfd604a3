// What the shortest course asks that a player may not be able to give.
import type { Leg } from './course';
import { warning, type Finding } from './finding';
import type { Survey } from './survey';

export function checkCourse(survey: Survey, shortest: readonly Leg[]): Finding[] {
  const { orders, context } = survey;
  const afterRetry = Math.ceil(context.level.morning.allowance / 2);
  return shortest.flatMap(({ worked, done }) =>
    worked.flatMap(({ place, purse }) => {
      // One who comes poor, with the coins behind him taken, can only begin the morning again.
      if (purse > afterRetry) {
        const why = `the way on needs a purse of ${purse} here, and a retry may leave him with ${afterRetry}.`;
        return warning({ place }, `${why} Give him a way round it.`);
      }
      const ways = survey
        .edgesTo(place)
        .filter(
          (edge) =>
            orders.levers.allows(edge, done) && orders.reachedAt(edge.from).some((state) => state.done === done),
        );
      const why =
        'the way on needs it, and only a batted loaf reaches it. A loaf that misses it still beats the baker.';
      return ways.length > 0 && ways.every(({ move }) => move.act === 'stunt') ? warning({ place }, why) : [];
    }),
  );
}
