// A child who stops coming, comes back, or goes on in another group. Past sittings stay with the group that held them.
import { at } from '../common/lists';
import { done, refuse } from '../common/outcome';
import { newPlayer } from '../monstrinhomon';
import { monsterIdOf } from '../monstrinhomon/player';
import type { Stepped, TableRefusal } from './actions';
import type { TableContent } from './content';
import { leaveShelf } from './corrections';
import { Copy } from './merge/copy';
import { keyOf } from './merge/facts';
import { longerId } from './merge/namesakes';
import { withIds } from './merge/renaming';
import { digest } from './merge/versions';
import { copyObjectives, removeObjective } from './objectives';
import { Plan } from './plan';
import { hasPlace, nextColour } from './roster';
import {
  attendanceOf,
  type Child,
  type Dossier,
  enrolled,
  type Group,
  MAX_CHILDREN,
  MAX_OBJECTIVES,
  type Objective,
} from './state';
import { allMonsters } from './trade';

/** An id of the first release, or one that is made from it. Another group may have the same. */
const GROUPS_OWN_ID = /^[co]\d{1,6}(x[a-z\d]{1,7})?(-|$)/;

/** The child's records in another group, if she has been in it. */
export function recordIn({ players }: Group, { moved }: Child): Child | undefined {
  return moved && players.find((other) => other.moved?.self === moved.self);
}

/** The same on every device, so that a move that is made on two of them makes one child. */
function lastingId(dossier: Dossier, { id, moved }: Child): string {
  if (moved || !GROUPS_OWN_ID.test(id)) return moved?.self ?? id;
  const [origin = ''] = new Copy({ ...dossier, sittings: [] }).pasts(keyOf('look', { child: id }));
  return `m${digest(dossier.group.id)}${digest(id.includes('x') ? id : longerId(id, origin))}`;
}

export function leavingRefusal({ currentSession }: Group, child: Child): TableRefusal | null {
  return currentSession && attendanceOf(currentSession, child.id) ? 'sittingOpen' : null;
}

export function archiveChild(group: Group, id: string): Stepped {
  const child = enrolled(group).find((one) => one.id === id);
  const refusal = child ? leavingRefusal(group, child) : 'unknownChild';
  if (!child || refusal) return refuse(refusal ?? 'unknownChild');
  child.archived = true;
  return done([]);
}

function returning({ lastDate }: Group, { returns = [] }: Child): Pick<Child, 'returns'> {
  return lastDate ? { returns: [...new Set([...returns, lastDate])] } : {};
}

/** One whose game has gone to another group begins again with a first monstrinho. `moveChild` brings the game too. */
export function bringBack(group: Group, id: string): Stepped {
  const child = group.players.find((one) => one.id === id && one.archived);
  if (!child) return refuse('unknownChild');
  if (enrolled(group).length >= MAX_CHILDREN) return refuse('groupFull');
  delete child.archived;
  Object.assign(child, returning(group, child));
  if (child.moved?.away) {
    child.moved = { self: child.moved.self, times: child.moved.times };
    child.companion = at(child.team, 0).id = monsterIdOf(child, ++child.joined);
  }
  return done([]);
}

/** Her own objectives, and those of the whole group for which her plan has a goal. */
function objectivesOfChild({ objectives }: Group, { id, plan }: Child): Objective[] {
  const hasGoal = (objective: string): boolean => plan?.goals.some((goal) => goal.objective === objective) ?? false;
  return objectives.filter(
    (objective) => objective.child === id || (objective.child === null && hasGoal(objective.id)),
  );
}

/** The objective that the new group already has in these words, for everyone or for her. */
function counterpart(to: Group, objective: Objective, owner: string | undefined): Objective | undefined {
  return to.objectives.find(
    ({ text, child }) => text === objective.text && (child === owner || (child === null && objective.child === null)),
  );
}

export function moveRefusal(from: Group, to: Group, child: Child): TableRefusal | null {
  const earlier = recordIn(to, child);
  if (from.id === to.id || child.moved?.away) return 'noEffect';
  if (earlier && !earlier.moved?.away) return 'sameChild';
  const added = objectivesOfChild(from, child).filter((objective) => !counterpart(to, objective, earlier?.id));
  const hasRoom = earlier ? enrolled(to).length < MAX_CHILDREN : hasPlace(to);
  if (!hasRoom || (added.length > 0 && to.objectives.length + added.length > MAX_OBJECTIVES)) return 'groupFull';
  return leavingRefusal(from, child);
}

/** Adds them to the new group, and gives the id that each has there. */
function carryObjectives(from: Group, to: Group, child: Child, owner: string): Map<string, string> {
  const ids = new Map<string, string>();
  for (const objective of objectivesOfChild(from, child)) {
    const there = counterpart(to, objective, owner);
    const id = there?.id ?? `m${digest(`${from.id} ${objective.id}`)}${digest(owner + objective.text)}`;
    if (!to.objectives.some((other) => other.id === id)) to.objectives.push({ ...objective, id, child: owner });
    ids.set(objective.id, id);
  }
  copyObjectives(to);
  return ids;
}

/** Over what she had in the group before, if she is going back to it. */
function carriedPlan(plan: Plan, ids: ReadonlyMap<string, string>, earlier: Plan | undefined): Plan {
  const goals = plan.goals.flatMap((goal) => {
    const objective = ids.get(goal.objective);
    return objective ? [{ ...goal, objective }] : [];
  });
  const byObjective = new Map([...(earlier?.goals ?? []), ...goals].map((goal) => [goal.objective, goal]));
  const byId = new Map([...(earlier?.lines ?? []), ...plan.lines].map((line) => [line.id, line]));
  // What she concluded of the earlier sittings is kept with them, unless the newer conclusion has grown from it.
  const conclusions = [earlier?.conclusion ?? '', plan.conclusion];
  const both = plan.conclusion.includes(at(conclusions, 0))
    ? plan.conclusion
    : conclusions.filter(Boolean).join('\n\n');
  const conclusion = Plan.shape.conclusion.safeParse(both).data ?? at(conclusions, 0);
  return { goals: [...byObjective.values()], lines: [...byId.values()], conclusion };
}

/** What stays for the history. A team is never empty, so a first monstrinho stands in for those that have gone. */
function leaveBehind(
  from: Group,
  child: Child,
  moved: NonNullable<Child['moved']>,
  to: string,
  content: TableContent,
): void {
  const took = allMonsters(child).map(({ id, monsterId }) => ({ id, monsterId }));
  const { id, name, joined, album } = child;
  const fresh = newPlayer(child.class, content.monstrinhomon, { id, name });
  fresh.companion = at(fresh.team, 0).id = monsterIdOf(child, 0);
  Object.assign(child, fresh, {
    joined,
    // The group's album keeps what she found.
    album,
    bag: {},
    keepsakes: [],
    archived: true,
    moved: { ...moved, away: { group: to, took } },
  });
  delete child.dyes;
  leaveShelf(from, id);
  for (const objective of from.objectives.filter((one) => one.child === id))
    removeObjective(from, { type: 'removeObjective', id: objective.id });
}

/** Changes both in place. A refusal changes nothing. */
export function moveChild(source: Dossier, to: Group, id: string, content: TableContent): Stepped {
  const from = source.group;
  const child = from.players.find((one) => one.id === id);
  const refusal = child ? moveRefusal(from, to, child) : 'unknownChild';
  if (!child || refusal) return refuse(refusal ?? 'unknownChild');
  const self = lastingId(source, child);
  const earlier = recordIn(to, child);
  const owner = earlier?.id ?? self;
  if (!earlier && to.players.some((other) => other.id === owner)) return refuse('sameChild');

  const moved = { self, times: Math.max(child.moved?.times ?? 0, earlier?.moved?.times ?? 0) + 1 };
  const taken = new Set(to.players.flatMap(allMonsters).map((monster) => monster.id));
  const clashing = allMonsters(child).filter((monster) => GROUPS_OWN_ID.test(monster.id) || taken.has(monster.id));
  const arrival = withIds(
    child,
    new Map(clashing.map((monster) => [monster.id, `${self}-${moved.times}-${monster.id}`])),
  );
  for (const monster of allMonsters(arrival)) monster.ownerId = owner;
  const worn = enrolled(to).map(({ colour }) => colour);
  const ids = carryObjectives(from, to, child, owner);
  const plan = child.plan ? carriedPlan(child.plan, ids, earlier?.plan) : earlier?.plan;
  // Her turns and her mission were counted among other children, on another journey.
  for (const field of ['archived', 'mission', 'opened', 'returns'] as const) Reflect.deleteProperty(arrival, field);
  Object.assign(arrival, plan && { plan }, earlier && returning(to, earlier), {
    id: owner,
    colour: worn.includes(child.colour) ? nextColour(worn) : child.colour,
    sittings: earlier?.sittings ?? 0,
    joined: Math.max(child.joined, earlier?.joined ?? 0),
    lastWild: 0,
    moved,
  });
  to.players = earlier ? to.players.map((other) => (other === earlier ? arrival : other)) : [...to.players, arrival];
  // One that left this group with another child is back in it.
  for (const away of to.players.flatMap((other) => other.moved?.away ?? []))
    away.took = away.took.filter((gone) => !allMonsters(arrival).some((monster) => monster.id === gone.id));
  leaveBehind(from, child, moved, to.id, content);
  return done([]);
}
