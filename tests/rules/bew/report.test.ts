import { expect, test } from 'vitest';
import { BEW } from '../../../src/content/bew';
import {
  allAtOnce,
  applyEvent,
  findBetterOrder,
  ordersOf,
  playBattle,
  reportOf,
  teamsOf,
  viewAt,
  winPercent,
} from '../../../src/rules/bew';
import { fight, marking, setUp } from './lab';

test('the view follows the log one event at a time, and earlier views stay as they were', () => {
  const { event_log } = playBattle([BEW.startingTeam, BEW.keepers[11]!.team], 3, BEW);
  const logBefore = JSON.stringify(event_log);
  const views = [viewAt(event_log, 0)];
  for (const event of event_log.slice(1)) views.push(applyEvent(views.at(-1)!, event));
  for (const index of [0, 20, 60, event_log.length - 1]) expect(views[index]).toEqual(viewAt(event_log, index));
  expect(views[0]!.sides[0].bews[0]).toMatchObject({ race: 'psytal', life: 88, stats: { atk: 32, crit: 5 } });
  expect(JSON.stringify(event_log)).toBe(logBefore);
});

test('the log holds both teams in full', () => {
  const teams = [BEW.startingTeam, BEW.keepers[11]!.team] as const;
  expect(teamsOf(playBattle(teams, 1, BEW).event_log, 1)).toEqual([teams[1], teams[0]]);
});

test('damage is credited to the bew behind it, poison included, and overkill is not counted', () => {
  const [ours, theirs] = reportOf(
    fight([{ ability: marking('poison'), rst: 1 }, { spd: 12 }], [{ rst: 35, spd: 11 }], 5).log,
  );
  expect(ours.bews).toEqual([
    { dealt: 20, taken: 1, healed: 0, knockouts: 0 },
    { dealt: 15, taken: 10, healed: 0, knockouts: 1 },
  ]);
  expect(theirs.bews).toEqual([{ dealt: 11, taken: 35, healed: 0, knockouts: 1 }]);
});

test('luck is the damage done less the average of the rolls', () => {
  const battle = fight(
    [{ atk: 40, acc: 50 }],
    [{ atk: 40, acc: 50 }],
    1,
    (one) => one.only(/misses/).join() === 'B1 misses',
  );
  expect(reportOf(battle.log)).toMatchObject([
    { luck: 40 - 21, misses: 0 },
    { luck: -21, misses: 1 },
  ]);
});

test('a better order is found, and none when the order is already the best', () => {
  const { teams, content } = setUp([{ ability: 'vovo' }, { rst: 1, atk: 1 }], [{ atk: 12, rst: 120 }], 30);
  const betterThan = (team) =>
    allAtOnce(findBetterOrder([team, teams[1]], winPercent([team, teams[1]], 0, 200, content), content));
  expect(winPercent(teams, 0, 200, content)).toBeLessThan(20);
  expect(betterThan(teams[0])).toMatchObject({ slots: [1, 0], winPercent: 100 });
  expect(betterThan(betterThan(teams[0])!.team)).toBeNull();
});

test('four bews have 24 orders', () => {
  expect(new Set(ordersOf(BEW.startingTeam).map(({ team }) => JSON.stringify(team))).size).toBe(24);
});
