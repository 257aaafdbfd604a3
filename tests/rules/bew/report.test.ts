import { expect, test } from 'vitest';
import { BEW } from '../../../src/content/bew';
import {
  applyEvent,
  biggestEdge,
  oddsOf,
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

test('the report says what types gave and cost', () => {
  const reports = reportOf(fight([{ atk: 20, types: ['EM', 'EM'] }], [{ types: ['RO', 'RO'] }], 3).log);
  expect(reports.map(({ types }) => types)).toEqual([3 * 4, 3 * -2]);
});

test('the report says what cards gave', () => {
  const ours = { bews: [{ item: 'dagger' }, { item: 'bone' }, { item: 'staleLoaf' }], map: 'factory' };
  const reports = reportOf(fight(ours, [{ item: 'potLid' }], 2).log);
  expect(reports.map(({ cards }) => cards)).toEqual([2 * (6 + 5) + 16 + 16, 2 * 6]);
});

test('the winner’s biggest edge is measured against the loser, and a small one is none', () => {
  const side = (types: number, cards: number, luck: number) => ({
    bews: [],
    criticals: 0,
    misses: 0,
    types,
    cards,
    luck,
  });
  expect(biggestEdge([side(13, 37, -65), side(-28, 0, -16)], 0)).toEqual({ gift: 'types', points: 41 });
  expect(biggestEdge([side(13, 37, -65), side(-28, 0, -16)], 1)).toEqual({ gift: 'luck', points: 49 });
  expect(biggestEdge([side(0, 60, 0), side(0, 51, 30)], 0)).toBeNull();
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

test('the odds find a better order, and none when the order is already the best', () => {
  const { teams, content } = setUp([{ ability: 'vovo' }, { rst: 1, atk: 1 }], [{ atk: 12, rst: 120 }], 30);
  const odds = oddsOf(teams, 1, content);
  expect(odds.winPercent).toBeLessThan(20);
  expect(odds.betterOrder).toMatchObject({ slots: [1, 0], winPercent: 100 });
  expect(oddsOf([odds.betterOrder!.team, teams[1]], 1, content).betterOrder).toBeNull();
});

test('the odds show what the cards are worth', () => {
  const { teams, content } = setUp([{ item: 'potLid' }], [{ atk: 12 }], 30);
  const odds = oddsOf(teams, 1, content);
  expect(odds.winPercent - odds.withoutCardsPercent).toBeGreaterThan(70);
});

test('four bews have 24 orders', () => {
  expect(new Set(ordersOf(BEW.startingTeam).map(({ team }) => JSON.stringify(team))).size).toBe(24);
});

test('the win rate is over the 200 seeds that follow the battle’s', () => {
  const { teams, content } = setUp([{ atk: 30 }], [{ atk: 30 }], 30);
  expect(oddsOf(teams, 9, content).winPercent).toBe(winPercent(teams, 9, 200, content));
});
