// The merged group's children, with their plans, and its objectives.
import { at } from '../../common/lists';
import type { TableContent } from '../content';
import type { Plan } from '../plan';
import { type Child, MAX_CHILDREN, type Objective } from '../state';
import { type Both, onBoth, SIDES } from './copy';
import { undouble, verdictsOn } from './games';
import type { Judge } from './judge';

function mergedPlan(judge: Judge, child: string, plans: Both<Plan | undefined>): Plan {
  const goalFor = (objective: string): Plan['goals'] => {
    const goal = judge.settle('goal', { child, objective });
    return goal ? [{ objective, ...goal }] : [];
  };
  const lineWith = (item: string): Plan['lines'] => [judge.settle('line', { child, item }) ?? []].flat();
  return {
    goals: judge.settledList((side) => plans[side]?.goals.map(({ objective }) => objective) ?? [], goalFor),
    lines: judge.settledList((side) => plans[side]?.lines.map(({ id }) => id) ?? [], lineWith),
    conclusion: judge.settle('conclusion', { child }) ?? '',
  };
}

/** Their counts of sittings are the larger of the two, until the sittings have been merged. */
export function mergedChildren(judge: Judge, content: TableContent): Child[] {
  const playersOf = onBoth((side) => judge.copies[side].dossier.group.players);
  const ids = judge.settledList(
    (side) => playersOf[side].map(({ id }) => id),
    (child) => (judge.survives('child', { child }) ? [child] : []),
  );
  const verdicts = verdictsOn(judge, ids);
  const children = ids.map((child): Child => {
    const own = onBoth((side) => playersOf[side].find(({ id }) => id === child));
    const most = (count: 'sittings' | 'joined'): number => Math.max(...SIDES.map((side) => own[side]?.[count] ?? 0));
    const games = judge.values('game', { child });
    const game = structuredClone(at([games[verdicts.get(child)?.side ?? 'here'] ?? []].flat(), 0));
    const plans = onBoth((side) => own[side]?.plan);
    const isArchived = game.moved?.away !== undefined || judge.settle('archived', { child });
    const pictures = judge.settle('pictures', { child });
    return {
      id: child,
      ...judge.settled('look', { child }),
      ...game,
      sittings: most('sittings'),
      joined: most('joined'),
      ...(pictures !== undefined && { pictures }),
      ...(isArchived && { archived: true }),
      ...((plans.here ?? plans.file) && { plan: mergedPlan(judge, child, plans) }),
    };
  });
  const isFixed = ({ id }: Child): number => Number(verdicts.get(id)?.isFixed);
  undouble(
    [...children].sort((a, b) => isFixed(b) - isFixed(a)),
    content,
  );
  return children;
}

/** Archives the last to join, where two devices have filled the same places. Gives their ids. */
export function archiveOverflow(children: readonly Child[]): string[] {
  const overflow = children.filter(({ archived }) => !archived).slice(MAX_CHILDREN);
  for (const child of overflow) child.archived = true;
  return overflow.map(({ id }) => id);
}

export function mergedObjectives(judge: Judge, children: readonly Child[]): Objective[] {
  const listOf = onBoth((side) => judge.copies[side].dossier.group.objectives);
  const owners = new Map([...listOf.here, ...listOf.file].map(({ id, child }) => [id, child]));
  return judge.settledList(
    (side) => listOf[side].map(({ id }) => id),
    (id) => {
      const child = owners.get(id) ?? null;
      const place = { child, objective: id };
      const words = (child === null || children.some((one) => one.id === child)) && judge.settle('objective', place);
      return words ? [{ id, child, ...words, active: judge.settled('ticked', place) }] : [];
    },
  );
}
