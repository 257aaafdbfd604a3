// The children's games. Two cannot be added up, so one device's is kept, and no monstrinho may end up in two places.
import { sum } from '../../common/lists';
import { adopt, type Monster, newMonster } from '../../monstrinhomon';
import { monsterIdOf } from '../../monstrinhomon/player';
import type { TableContent } from '../content';
import type { Child } from '../state';
import { allMonsters, fieldFighter } from '../trade';
import { type Both, onBoth, opposite, type Side, SIDES } from './copy';
import { type Game, jsonOf, keyOf } from './facts';
import { higher, type Judge } from './judge';
import { isStamped } from './versions';

/** Two devices may give one id to two catches, which their species then tells apart. */
function identityOf({ id, monsterId }: Pick<Monster, 'id' | 'monsterId'>): string {
  return `${id} ${monsterId}`;
}

/** With those that the child has taken to another group. */
function heldIn(game: Game | undefined): string[] {
  return game ? [...game.team, ...game.box, ...(game.moved?.away?.took ?? [])].map(identityOf) : [];
}

export function levelsIn(games: readonly Game[]): number {
  return sum(games.flatMap(({ team, box }) => [...team, ...box]).map(({ level }) => level));
}

/** The first release kept no versions. A game of its time is behind if the other has seen all its sittings, and more. */
function leaderOf(judge: Judge, child: string): Side | undefined {
  const isBehind = (side: Side): boolean => {
    const [own, other] = [judge.copies[side], judge.copies[opposite(side)]];
    if (isStamped(own.version(keyOf('game', { child })))) return false;
    const visitsOf = (copy: typeof own): string[] =>
      copy.addresses('came').flatMap((visit) => (visit.child === child ? keyOf('came', visit) : []));
    return visitsOf(own).every((key) => other.knows(key)) && visitsOf(other).some((key) => !own.knows(key));
  };
  return judge.leader('game', { child }) ?? SIDES.find((side) => isBehind(opposite(side)));
}

/** Children between whom a monstrinho has passed on one device and not on the other. */
function circlesOf(children: readonly string[], held: (child: string) => string[]): string[][] {
  return children.reduce<string[][]>((circles, child) => {
    const own = new Set(held(child));
    const linked = circles.filter((circle) => circle.flatMap(held).some((monster) => own.has(monster)));
    return [...circles.filter((circle) => !linked.includes(circle)), [...linked.flat(), child].sort()];
  }, []);
}

/** A game that only one device has, or that has moved to another group on one, leaves no choice. */
function fixedSide(judge: Judge, child: string): Side | undefined {
  const { here, file } = judge.values('game', { child });
  if (!here || !file) return here ? 'here' : 'file';
  const gap = (here.moved?.times ?? 0) - (file.moved?.times ?? 0);
  if (gap === 0) return undefined;
  const side = gap > 0 ? 'here' : 'file';
  if (leaderOf(judge, child) === side) return side;
  const dispute = { type: 'move' as const, children: [child], games: { here: [here], file: [file] } };
  return judge.docket.ask(keyOf('game', { child }), dispute, [side], side);
}

function sideOfCircle(judge: Judge, children: string[], fixed: readonly Side[]): Side {
  const games = onBoth((side) => children.flatMap((child) => judge.copies[side].value('game', { child }) ?? []));
  const differing = children.filter((_, place) => jsonOf(games.here[place]) !== jsonOf(games.file[place]));
  const leaders = new Set(differing.map((child) => leaderOf(judge, child)));
  const [leader] = leaders;
  if (leaders.size === 0 || (leaders.size === 1 && leader)) return leader ?? 'here';
  // A trade with a child whose game is fixed holds only if both keep the same device's.
  const ranks: Both<number[]> = onBoth((side) => [
    Number(fixed.includes(side)),
    levelsIn(games[side]),
    sum(games[side].flatMap(({ team }) => team).map(({ xp }) => xp)),
  ]);
  const key = keyOf('game', { child: children[0] });
  return judge.docket.ask(key, { type: 'games', children, games }, SIDES, higher(ranks, games));
}

export interface Verdict {
  side: Side;
  isFixed: boolean;
}

/** For each child, the device whose game she keeps. */
export function verdictsOn(judge: Judge, children: readonly string[]): Map<string, Verdict> {
  const held = new Map(
    children.map((child) => [child, Object.values(judge.values('game', { child })).flatMap(heldIn)]),
  );
  const verdicts = new Map<string, Verdict>();
  for (const circle of circlesOf(children, (child) => held.get(child) ?? [])) {
    const fixed = circle.map((child) => fixedSide(judge, child));
    const free = circle.filter((_, place) => !fixed[place]);
    const side = sideOfCircle(
      judge,
      free,
      fixed.flatMap((one) => one ?? []),
    );
    circle.forEach((child, place) => verdicts.set(child, { side: fixed[place] ?? side, isFixed: !!fixed[place] }));
  }
  return verdicts;
}

function restock(child: Child, { monstrinhomon }: TableContent): void {
  const { classes, tuning } = monstrinhomon;
  if (child.team.length === 0) child.team.push(...child.box.splice(0, 1));
  if (child.team.length === 0)
    adopt(child, newMonster(classes[child.class].starter, tuning.start.level, monstrinhomon));
  fieldFighter(child);
}

/** A monstrinho that two children hold stays with the first of them, or in the group that it has gone to. */
export function undouble(children: readonly Child[], content: TableContent): void {
  const placed = new Set(children.flatMap(({ moved }) => moved?.away?.took ?? []).map(identityOf));
  const ids = new Set<string>();
  for (const child of children) {
    const [count, companion] = [allMonsters(child).length, allMonsters(child).find(({ id }) => id === child.companion)];
    const isHers = (monster: Monster): boolean => child.moved?.away !== undefined || !placed.has(identityOf(monster));
    Object.assign(child, { team: child.team.filter(isHers), box: child.box.filter(isHers) });
    if (allMonsters(child).length < count) restock(child, content);
    for (const monster of allMonsters(child)) {
      placed.add(identityOf(monster));
      if (ids.has(monster.id)) monster.id = monsterIdOf(child, ++child.joined);
      ids.add(monster.id);
    }
    if (companion) child.companion = (allMonsters(child).includes(companion) ? companion : child.team[0])?.id ?? null;
  }
}
