import { at } from '../../rules/common/lists';
import { error, listed, nameOf, tileOf, type Finding } from './finding';
import type { Lever } from './levers';
import type { State } from './orders';
import type { Survey } from './survey';
import { findTraps, type Trap } from './traps';

/** Each survey comes with the words that say when it holds. */
export function checkTraps(variants: ReadonlyMap<string, Survey>, bakeries: readonly number[]): Finding[] {
  const told = new Set<string>();
  return [...variants].flatMap(([when, survey]) => {
    const traps = findTraps(survey, bakeries).filter(({ spots }) => {
      const isNew = !spots.some(({ key }) => told.has(key));
      for (const { key } of spots) told.add(key);
      return isNew;
    });
    return traps
      .sort((a, b) => at(a.spots, 0).column - at(b.spots, 0).column)
      .map((trap) => {
        const { spots } = trap;
        const last = at(spots, spots.length - 1);
        const width = last.column - at(spots, 0).column + 1;
        const why = spots.some(({ falls }) => falls) ? ' A fall only returns him to its safe ground.' : '';
        const what = `the knight can get here and never on to the bakery (a place ${width} wide, ending at this tile).`;
        const order = orderOf(survey, trap, bakeries);
        return error({ tile: tileOf(last) }, `${when}${order}${what}${why} Give it a way out, or shut the way in.`);
      });
  });
}

/** What he did on the way in, and what he left undone that would have got him out. Nothing if neither matters. */
function orderOf(survey: Survey, { spots, state }: Trap, bakeries: readonly number[]): string {
  const { orders, context } = survey;
  const { levers } = orders;
  const name = ({ place }: Lever): string => nameOf(context.level, place);
  const deeds: string[] = [];
  for (let now: State = state; now.index > 0; now = at(now.entries, 0)) {
    const before = at(now.entries, 0).done;
    deeds.unshift(
      ...levers.among(before & ~now.done).map((lever) => `lets ${name(lever)} run out`),
      ...levers.among(now.done & ~before).map((lever) => `${lever.by === 'take' ? 'takes' : 'works'} ${name(lever)}`),
    );
  }
  const [undone = []] = orders
    .reachedAt(at(spots, 0))
    .filter((other) => (other.done & state.done) === state.done && orders.costOf(other, bakeries) < Infinity)
    .map((other) => levers.among(other.done & ~state.done).filter(({ holdTicks }) => holdTicks === Infinity));
  const clauses = [
    ...(deeds.length > 0 ? [deeds.join(', then ')] : []),
    ...(undone.length > 0 ? [`leaves out ${listed(undone.map(name))}`] : []),
  ];
  return clauses.length > 0 ? `if he ${clauses.join(', and ')}, ` : '';
}
